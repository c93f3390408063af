"""Phones keeping in step through relays that fail. The loop's clock does not wait."""

import asyncio
import functools
import json
import random

import pytest

from tests.together.fakes import Internet, true_time
from tests.together.phones import (
    RELAYS,
    Phone,
    codec_of,
    is_to_play,
    phones,
    run,
    shared_record,
    started,
    stepped,
    turn_played,
)
from yams.match import HoldDice, ThrowDice
from yams.together.events import MOST_CHARACTERS
from yams.together.session import AWAY, Health
from yams.together.sync import REFRESH

DAY = 86400


def in_a_loop(test):
    """Make a test of a coroutine function with the same parameters."""
    return functools.wraps(test)(lambda **arguments: run(test(**arguments)))


def roll(room):
    return room.playing(ThrowDice())


@in_a_loop
async def test_each_hold_and_move_is_seen_within_half_a_second():
    _, ana, bo = await phones()
    chance = random.Random(3)
    while is_to_play(ana.room):
        ana.change(lambda room: stepped(room, chance))
        await asyncio.sleep(0.5)
        assert (bo.moves, bo.room.match.held) == (ana.moves, ana.room.match.held)
        assert ana.room.is_delivered


@in_a_loop
async def test_two_phones_need_never_be_open_together():
    _, ana, bo = await phones()
    bo.close()
    for mover, other in [(ana, bo), (bo, ana)] * 2:
        mover.change(turn_played)
        await asyncio.sleep(1)
        mover.close()
        await asyncio.sleep(DAY)
        other.open()
        await asyncio.sleep(1)
        assert other.moves == mover.moves


@in_a_loop
async def test_one_relay_is_enough_and_the_other_is_caught_up_when_it_is_back():
    internet, ana, bo = await phones()
    internet[RELAYS[0]].stop()
    ana.change(turn_played)
    await asyncio.sleep(1)
    assert bo.moves == ana.moves
    assert ana.session.status.relays == (Health.DOWN, Health.WORKING)
    internet[RELAYS[0]].is_down = False
    await asyncio.sleep(5)
    assert ana.session.status.relays == (Health.WORKING, Health.WORKING)
    internet[RELAYS[1]].stop()
    bo.change(turn_played)
    await asyncio.sleep(1)
    assert ana.moves == bo.moves


@pytest.mark.parametrize("restarts", [True, False])
@in_a_loop
async def test_a_wiped_relay_is_given_an_absent_players_moves_too(restarts):
    internet, ana, bo, cy = await phones(seats=3)
    cy.close()
    ana.change(turn_played)
    await asyncio.sleep(1)
    ana.close()
    for relay in internet.values():
        if restarts:
            relay.stop()
        relay.events, relay.is_down = {}, False
    await asyncio.sleep(3 if restarts else REFRESH + 3)
    bo.close()
    cy.open()
    await asyncio.sleep(1)
    assert cy.moves == ana.moves != ()


@in_a_loop
async def test_a_tunnel_is_noticed_and_the_move_made_in_it_goes_out_afterwards():
    _, ana, bo = await phones()
    ana.transport.in_tunnel = True
    ana.change(turn_played)
    await asyncio.sleep(10)
    assert (ana.session.status.health, ana.room.is_delivered, bo.moves) == (Health.DOWN, False, ())
    await asyncio.sleep(600)
    ana.transport.in_tunnel = False
    await asyncio.sleep(6)
    assert (bo.moves, ana.room.is_delivered) == (ana.moves, True)


@in_a_loop
async def test_relays_that_take_ten_seconds_each_way_still_serve():
    internet, ana, bo = await phones()
    for relay in internet.values():
        relay.delay = 10
    ana.change(turn_played)
    await asyncio.sleep(180)
    assert bo.moves == ana.moves


@in_a_loop
async def test_a_rate_limit_slows_a_phone_down_and_loses_nothing():
    internet, ana, bo = await phones()
    for relay in internet.values():
        relay.per_minute = 10
    ana.change(roll)
    for tap in range(201):
        ana.change(lambda room: room.playing(HoldDice(room.match.held ^ {0})))
        await asyncio.sleep(0.1)
        assert ana.session.status.health is Health.WORKING, tap
    await asyncio.sleep(60)
    assert bo.room.match.held == {0}
    assert sum(event["pubkey"] == ana.room.me for _, event in internet[RELAYS[0]].offered) < 45


@pytest.mark.parametrize("error", [2 * 3600, 400 * DAY, -400 * DAY])
@pytest.mark.parametrize("has_site", [True, False])
@in_a_loop
async def test_a_wrong_clock_is_made_up_for_and_so_is_its_correction(error, has_site):
    internet = Internet()
    ana, bo = (Phone(room, internet) for room in started())
    ana.transport.clock_error, ana.transport.has_site = error, has_site
    await asyncio.sleep(3)
    ana.change(roll)
    await asyncio.sleep(1)
    assert bo.moves == ana.moves
    ana.transport.clock_error = 0
    ana.change(turn_played)
    await asyncio.sleep(2)
    assert bo.moves == ana.moves


@in_a_loop
async def test_a_clock_that_is_put_back_a_little_does_not_leave_an_old_event_in_place():
    _, ana, bo = await phones()
    bo.close()
    ana.transport.clock_error = -3600
    ana.change(turn_played)
    await asyncio.sleep(1)
    bo.open()
    await asyncio.sleep(1)
    assert bo.moves == ana.moves


@in_a_loop
async def test_an_unreadable_event_under_a_seats_own_key_is_replaced():
    internet, ana, bo = await phones()
    bo.close()
    junk = codec_of(ana.room).seal("post", " " * MOST_CHARACTERS, int(true_time()) + 600).to_data()
    for relay in internet.values():
        relay.events[junk["pubkey"], junk["tags"][0][1]] = junk
        relay.broadcast(junk)
    await asyncio.sleep(1)
    ana.change(turn_played)
    await asyncio.sleep(1)
    bo.open()
    await asyncio.sleep(1)
    assert bo.moves == ana.moves


@in_a_loop
async def test_relays_that_refuse_are_reported_seldom_asked_and_still_read():
    internet, ana, bo = await phones()
    for relay in internet.values():
        relay.refusal, relay.offered = "blocked: pay first", []
    ana.change(roll)
    await asyncio.sleep(300)
    assert (ana.session.status.health, ana.room.is_delivered) == (Health.REFUSING, False)
    assert sum(event["pubkey"] == ana.room.me for _, event in internet[RELAYS[0]].offered) < 40
    internet[RELAYS[0]].refusal = ""
    await asyncio.sleep(REFRESH + 5)
    assert (ana.session.status.health, bo.moves) == (Health.WORKING, ana.moves)


@in_a_loop
async def test_a_player_is_away_at_once_when_they_say_so_and_after_a_silence_otherwise():
    _, ana, bo = await phones()
    await asyncio.sleep(300)
    assert ana.session.status.present == {bo.room.me}
    bo.session.be_here(False)
    await asyncio.sleep(1)
    assert not ana.session.status.present
    bo.session.be_here(True)
    await asyncio.sleep(1)
    assert ana.session.status.present == {bo.room.me}
    bo.close()
    await asyncio.sleep(AWAY + 2)
    assert not ana.session.status.present


@in_a_loop
async def test_nonsense_from_a_relay_changes_nothing():
    internet, ana, bo = await phones()
    relay, before = internet[RELAYS[0]], bo.room
    event = next(iter(relay.events.values()))
    events = [
        None,
        event | {"created_at": "soon"},
        event | {"created_at": 10**30},
        event | {"tags": []},
        event | {"content": "x" * MOST_CHARACTERS},
        event | {"pubkey": "\ud800"},
    ]
    texts = ["", "{", "[" * 5000, "[]", '["OK"]', '["OK", [], {}]', '["AUTH", "x"]', '"EOSE"']
    for socket in relay.sockets:
        for text in [*texts, *(json.dumps(["EVENT", "yams", it]) for it in events)]:
            socket.receive(text)
    await asyncio.sleep(1)
    assert bo.room is before
    ana.change(turn_played)
    await asyncio.sleep(1)
    assert (bo.moves, bo.session.status.relays) == (ana.moves, (Health.WORKING,) * 2)


@pytest.mark.parametrize(("seed", "in_turns"), [(1, True), (2, False)])
@in_a_loop
async def test_eight_seats_under_loss_delay_and_repeats_end_with_equal_records(seed, in_turns):
    internet, *seats = await phones(seats=8, in_turns=in_turns)
    chance = random.Random(seed)
    for relay in internet.values():
        relay.chance, relay.loss, relay.jitter, relay.repeats = chance, 0.1, 2, 0.2
    for _second in range(3 * 3600):
        for phone in seats:
            while is_to_play(phone.room) and chance.random() < 0.7:
                phone.change(lambda room: stepped(room, chance))
        if chance.random() < 0.01:
            internet[chance.choice(RELAYS)].events = {}
        if all(phone.room.over for phone in seats):
            break
        await asyncio.sleep(1)
    record = shared_record(seats[0].room)
    assert [shared_record(phone.room) for phone in seats] == [record] * 8
    assert [len(sheet.points) for sheet in record.replay().scorecards] == [13] * 8
