"""Phones behind one router, on relays that limit, refuse or swallow their events."""

import asyncio
from functools import partial
from itertools import pairwise
from statistics import median

import pytest

from tests.together.fakes import Internet, Transport, true_time
from tests.together.phones import (
    CRYPTO,
    NAMES,
    RELAYS,
    Phone,
    guest_of,
    hosted,
    in_a_loop,
    is_to_play,
    phones,
    shared_record,
    started,
    turn_played,
)
from tests.together.relay import Bucket, Window
from yams.match import HoldDice, ThrowDice
from yams.moves import Score
from yams.together import stored
from yams.together.events import LIVE
from yams.together.sync.health import Health
from yams.together.sync.pool import Pool

ONE = RELAYS[:1]
LIMITS = {
    "a window": Window,
    "a bucket": Bucket,
    "a window that counts refusals": partial(Window, counts_refused=True),
    "17 that counts refusals": partial(Window, 17, counts_refused=True),
}


async def until(is_so, within=600):
    """How many seconds it takes."""
    began = true_time()
    while not is_so():
        assert true_time() - began < within
        await asyncio.sleep(0.1)
    return true_time() - began


async def gathered(limit, seats, *, in_turns=True, relays=ONE):
    """The relays and each seat's phone, once a game has begun from its lobby."""
    internet = Internet()
    for url in relays:
        internet[url].limit_by(limit)
    host = Phone(hosted(relays=relays).arranging(in_turns=in_turns), internet)
    everyone = [host]
    for name in NAMES[1:seats]:
        await asyncio.sleep(3)
        everyone.append(Phone(guest_of(host.room, name), internet))
    await until(lambda: len(host.room.keys) == seats)
    await asyncio.sleep(2)
    host.change(lambda room: room.starting("Player"))
    return internet, everyone


async def take_turn(phone, seconds=15):
    """Three throws, four holds and a box, evenly spread."""
    holds = [HoldDice(frozenset(range(count))) for count in (1, 2, 3, 4)]
    for step in (ThrowDice(), *holds[:2], ThrowDice(), *holds[2:], ThrowDice(), None):
        await asyncio.sleep(seconds / 8)
        taken = step or Score(next(iter(phone.room.match.game.turn.entries)).name)
        phone.change(lambda room, taken=taken: room.playing(taken))


async def waits_in_turns(everyone, turns, seconds=15):
    """How long each turn takes to pass to the next phone."""
    waits = []
    await until(lambda: everyone[0].room.has_begun)
    for turn in range(turns):
        mover, following = (everyone[(turn + it) % len(everyone)] for it in (0, 1))
        await take_turn(mover, seconds)
        waits.append(await until(lambda a=mover, b=following: a.moves == b.moves))
    return waits


@pytest.mark.parametrize("seconds", [14, 15, 16])
@pytest.mark.parametrize("limit", LIMITS)
@in_a_loop
async def test_two_phones_pass_a_turn_within_3_seconds_and_are_seldom_refused(limit, seconds):
    internet, everyone = await gathered(LIMITS[limit], seats=2)
    waits = await waits_in_turns(everyone, 10, seconds)
    assert median(waits) < 3
    assert sorted(waits)[-2] < 3  # Only finding the limit holds a turn up.
    assert len(internet[ONE[0]].refused) <= 15


@pytest.mark.parametrize(("seats", "seconds"), [(2, 15), (4, 15), (4, 3)])
@pytest.mark.parametrize("limit", LIMITS)
@in_a_loop
async def test_a_game_in_turns_is_finished(limit, seats, seconds):
    _, everyone = await gathered(LIMITS[limit], seats)
    await waits_in_turns(everyone, 13 * seats, seconds)
    await until(lambda: all(phone.room.over for phone in everyone), within=5)
    assert len({shared_record(phone.room) for phone in everyone}) == 1


@pytest.mark.parametrize("limit", LIMITS)
@in_a_loop
async def test_so_is_one_that_four_play_at_once(limit):
    async def play(phone):
        await until(lambda: phone.room.has_begun)
        while is_to_play(phone.room):
            await take_turn(phone, seconds=8)

    _, everyone = await gathered(LIMITS[limit], seats=4, in_turns=False)
    await asyncio.gather(*map(play, everyone))
    await until(lambda: all(phone.room.over for phone in everyone), within=120)
    assert len({shared_record(phone.room) for phone in everyone}) == 1


@pytest.mark.parametrize("limit", LIMITS)
@in_a_loop
async def test_with_a_second_strict_relay_no_turn_is_held_up(limit):
    _, everyone = await gathered(LIMITS[limit], seats=2, relays=RELAYS)
    waits = await waits_in_turns(everyone, 10)
    assert max(waits) < 1


@in_a_loop
async def test_a_limit_is_found_once_for_all_phones_and_is_known_after_a_reload():
    internet, everyone = await gathered(Window, seats=2)
    await waits_in_turns(everyone, 2)
    relay = internet[ONE[0]]
    refused = len(relay.refused)
    for phone in everyone:
        phone.close()
        phone.room = stored.from_data(stored.to_data(phone.room))
        phone.open()
    await waits_in_turns(everyone, 10)
    assert len(relay.refused) == refused > 0


@in_a_loop
async def test_what_is_left_of_a_limit_shows_a_slow_players_throws():
    _, (ana, bo) = await gathered(Window, seats=2)
    await waits_in_turns([ana, bo], 2)
    await asyncio.sleep(120)
    ana.change(lambda room: room.playing(ThrowDice()))
    assert await until(lambda: bo.moves == ana.moves) < 12


@pytest.mark.parametrize(
    ("refusal", "health"),
    [
        ("rate-limited: slow down", Health.BUSY),
        ("blocked: you are banned", Health.BLOCKED),
        ("restricted: members only, all the time", Health.RESTRICTED),
        ("auth-required: who are you?", Health.NEEDS_SIGN_IN),
        ("pow: difficulty 28", Health.NEEDS_WORK),
        ("invalid: too large", Health.REFUSING),
        ("invalid: created_at too early", Health.REFUSING),  # The clock is known to be right.
        ("no", Health.REFUSING),
    ],
)
@in_a_loop
async def test_a_refusal_is_told_by_its_cause_and_retried_ever_more_seldom(refusal, health):
    internet, ana, bo = await phones(relays=ONE)
    relay = internet[ONE[0]]
    relay.refusal, relay.offered = refusal, []
    ana.change(turn_played)
    await asyncio.sleep(300)
    assert (ana.session.status.relays, ana.room.has_unsent_turn) == (((health, refusal),), True)
    times = [when for when, event, _ in relay.offered if event["pubkey"] == ana.room.me]
    pauses = [round(after - before, 1) for before, after in pairwise(times)]
    assert (len(pauses) < 10, pauses[0] < 5, min(pauses[4:]) > 40) == (True, True, True)
    assert len(set(pauses[4:])) > 1
    relay.refusal = ""
    await asyncio.sleep(62)
    assert (ana.healths, bo.moves) == ((Health.WORKING,), ana.moves)


@in_a_loop
async def test_the_clock_is_blamed_only_when_no_other_can_be_had():
    ana = Phone(started(relays=ONE)[0], Internet())
    ana.transport.clock_error, ana.transport.has_site = 7200, False
    await asyncio.sleep(3)
    assert ana.healths == (Health.WRONG_CLOCK,)


@in_a_loop
async def test_a_relay_that_will_not_be_read_is_told_by_its_cause_and_seldom_asked():
    internet = Internet()
    internet[ONE[0]].closed = "auth-required: sign in"
    ana = Phone(started(relays=ONE)[0], internet)
    await asyncio.sleep(300)
    assert (ana.healths, len(ana.transport.contacted) < 12) == ((Health.NEEDS_SIGN_IN,), True)


@in_a_loop
async def test_a_relay_that_says_ok_and_serves_nothing_has_delivered_nothing():
    internet, ana, _ = await phones(relays=ONE)
    internet[ONE[0]].is_silent = True
    ana.change(turn_played)
    await asyncio.sleep(5)
    assert (ana.healths, ana.room.has_unsent_turn) == ((Health.SILENT,), True)
    assert not ana.session.status.health.can_be_read


@in_a_loop
async def test_a_relay_that_refuses_only_ephemeral_events_still_carries_turns():
    internet, ana, bo = await phones()
    internet[RELAYS[0]].takes_live = False
    await waits_in_turns([ana, bo], 2)
    ana.change(lambda room: room.playing(ThrowDice()))
    await asyncio.sleep(1)
    assert (ana.healths, bo.moves) == ((Health.WORKING,) * 2, ana.moves)
    assert [event["kind"] for event in internet[RELAYS[0]].refused] == [LIVE] * 4


@in_a_loop
async def test_an_invitation_names_only_the_relays_that_took_its_post_and_served_it():
    internet = Internet()
    urls = tuple(f"wss://{name}.example" for name in ("down", "silent", "good", "paid", "hung"))
    down, silent, _good, paid, hung = (internet[url] for url in urls)
    down.is_down, silent.is_silent, paid.refusal, hung.delay = True, True, "restricted: pay", 60
    began, pool = true_time(), Pool(Transport(internet), CRYPTO)
    assert await pool.working_relays(hosted(relays=urls)) == urls[2:3]
    assert true_time() - began < 2


@pytest.mark.parametrize("hangs_up", [True, False])
@in_a_loop
async def test_a_relay_that_hangs_up_on_events_or_never_answers_them_is_not_flooded(hangs_up):
    internet, ana, _ = await phones(relays=ONE)
    relay, times = internet[ONE[0]], []
    handle = relay.handle

    def ignore_events(socket, text):
        if not text.startswith('["EVENT"'):
            return handle(socket, text)
        times.append(true_time())
        return socket.receive(None) if hangs_up else None

    relay.handle = ignore_events
    ana.change(turn_played)
    await asyncio.sleep(300)
    assert 0 < sum(when > true_time() - 120 for when in times) <= 16


@in_a_loop
async def test_a_room_that_is_refused_does_not_hold_up_another():
    internet, ana, _ = await phones(relays=ONE)
    other, friend = (Phone(room, internet) for room in started(relays=ONE))
    other.close()
    other.session = ana.pool.session(other, lambda _status: None)
    syncing = asyncio.ensure_future(ana.pool.keep_in_step(other.session))
    internet[ONE[0]].banned.add(ana.room.me)
    for phone in (ana, other):
        phone.change(turn_played)
    assert await until(lambda: friend.moves == other.moves) < 5
    syncing.cancel()
