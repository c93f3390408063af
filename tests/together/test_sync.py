"""Phones keeping in step through relays that fail. The loop's clock does not wait."""

import asyncio
import json
import random

import pytest

from tests.together.fakes import Internet, true_time
from tests.together.phones import (
    RELAYS,
    Phone,
    codec_of,
    in_a_loop,
    is_to_play,
    phones,
    shared_record,
    started,
    stepped,
    turn_played,
)
from yams.match import ThrowDice
from yams.together.events import DAY, LIFETIME, MOST_CHARACTERS, STORED
from yams.together.sync.health import Health
from yams.together.sync.pool import LINGER
from yams.together.sync.relay import REFRESH
from yams.together.sync.session import AWAY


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
    assert ana.healths == (Health.DOWN, Health.WORKING)
    internet[RELAYS[0]].is_down = False
    await asyncio.sleep(5)
    assert ana.healths == (Health.WORKING, Health.WORKING)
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
    junk = codec_of(ana.room).seal(" " * MOST_CHARACTERS, int(true_time()) + 600).to_data()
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
async def test_all_that_is_sent_expires_and_a_game_over_months_is_renewed():
    internet, ana, bo = await phones()
    ana.change(turn_played)
    await asyncio.sleep(1)
    bo.close()
    for _ in range(3):  # Bo is away, and Ana looks in now and then.
        ana.close()
        await asyncio.sleep(LIFETIME - 2 * DAY)
        ana.open()
        await asyncio.sleep(2)
    relay = internet[RELAYS[0]]
    [expiry] = (it["tags"][1][1] for it in relay.events.values() if it["pubkey"] == ana.room.me)
    assert int(expiry) > true_time() + 50 * DAY
    assert {event["tags"][1][0] for _, event, _ in relay.offered} == {"expiration"}
    assert {event["kind"] for event in relay.events.values()} == {STORED}


@in_a_loop
async def test_rooms_share_one_socket_and_one_subscription_which_close_after_the_last():
    internet, ana, bo = await phones()
    bo.close()
    other = Phone(started()[0], Internet())
    other.close()
    other.session = ana.pool.session(other, lambda _status: None)
    syncing = asyncio.ensure_future(ana.pool.keep_in_step(other.session))
    await asyncio.sleep(REFRESH + 5)
    relay = internet[RELAYS[0]]
    assert (other.room.is_delivered, ana.transport.contacted) == (True, list(RELAYS))
    assert (len(relay.sockets), len(relay.subscriptions)) == (1, 1)
    syncing.cancel()
    ana.close()
    await asyncio.sleep(LINGER + 1)
    assert not relay.sockets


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
    assert (bo.moves, bo.healths) == (ana.moves, (Health.WORKING,) * 2)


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
