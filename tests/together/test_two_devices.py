"""One seat on two devices, or restored from an old export, settles on one line of play."""

import asyncio

import pytest

from tests.together.fakes import true_time
from tests.together.phones import (
    RELAYS,
    Phone,
    agreed,
    guest_of,
    hosted,
    in_a_loop,
    phones,
    played_out,
    started,
    told,
    turn_played,
)
from yams.match import ThrowDice
from yams.moves import parse_move
from yams.together import inbox, lobby, stored
from yams.together.room import Change


def writing(box):
    return lambda room: room.playing(ThrowDice()).playing(parse_move(f"score {box}"))


def delivered(room):
    return inbox.served(room, room.post)


@pytest.mark.parametrize(("first", "second"), [("ones", "chance"), ("chance", "ones")])
def test_the_move_that_went_out_stands_against_one_that_has_not(first, second):
    ana, bo = started()
    seen, unseen = delivered(writing(first)(ana)), writing(second)(ana)
    restored = told(unseen, seen)
    assert (restored.match, restored.news) == (seen.match, {ana.me: Change.FORKED})
    assert told(bo, seen, restored).match.record.moves == seen.match.record.moves
    assert not told(bo, seen, restored).news
    imported = stored.merged(seen, stored.to_data(unseen))
    assert (imported.match, imported.news) == (seen.match, {ana.me: Change.FORKED})


def test_a_move_that_a_friend_has_seen_cannot_be_replaced_without_their_being_told():
    ana, bo = started()
    one, other = (delivered(writing(box)(ana)) for box in ("ones", "chance"))
    bo = turn_played(told(bo, one))
    one, other, bo = agreed([one, other, bo])
    assert one.match == other.match
    assert one.match.record.moves == bo.match.record.moves
    assert [room.news for room in (one, other, bo)] == [{ana.me: Change.FORKED}] * 3


@pytest.mark.parametrize("in_turns", [True, False])
@pytest.mark.parametrize("is_offline", [True, False])
@in_a_loop
async def test_two_devices_that_play_at_once_settle_say_so_and_fall_quiet(is_offline, in_turns):
    internet, ana, bo = await phones(in_turns=in_turns)
    twin = Phone(stored.from_data(stored.to_data(ana.room)), internet)
    await asyncio.sleep(2)
    twin.transport.in_tunnel = is_offline
    ana.change(writing("ones"))
    twin.change(writing("chance"))
    await asyncio.sleep(20)
    twin.transport.in_tunnel = False
    await asyncio.sleep(20)
    assert ana.room.post == twin.room.post
    assert ana.room.match.game.totals == bo.room.match.game.totals
    assert {ana.room.me: Change.FORKED} in (ana.room.news, twin.room.news)
    await asyncio.sleep(60)
    recent = [when for when, _, _ in internet[RELAYS[0]].offered if when > true_time() - 60]
    assert len(recent) <= 6


@in_a_loop
async def test_a_second_device_that_only_follows_is_no_fork():
    internet, ana, bo = await phones()
    twin = Phone(stored.from_data(stored.to_data(ana.room)), internet)
    await asyncio.sleep(2)
    for phone in (ana, bo, twin, bo):
        phone.change(turn_played)
        await asyncio.sleep(2)
    assert (ana.moves, ana.room.news, twin.room.news) == (twin.moves, {}, {})


def test_a_whole_turn_stands_against_more_throws_on_a_phone_that_died():
    ana, bo = started()
    bo = told(bo, ana.playing(ThrowDice()).playing(ThrowDice()).playing(ThrowDice()))
    assert told(bo, writing("chance")(ana)).match.is_own_turn


def test_a_friends_answer_does_not_count_for_another_move_of_the_same_length():
    ana, bo = started()
    seen, unseen = delivered(writing("ones")(ana)), writing("chance")(ana)
    assert told(unseen, turn_played(told(bo, seen)), seen).post.steps == seen.post.steps


def test_resigning_an_old_copy_takes_back_no_move_and_playing_on_one_no_resignation():
    ana, bo = started()
    over = played_out([ana, bo])
    rooms = agreed([lobby.resigning(ana), *over])
    assert {room.match.record.moves for room in rooms} == {over[0].match.record.moves}
    resigned = delivered(lobby.resigning(ana))
    assert told(turn_played(ana), resigned).post.resigned


def test_a_start_that_has_not_gone_out_gives_way_to_one_that_has():
    host = hosted()
    host = told(host, guest_of(host, "Bo"))
    real = told(host, guest_of(host, "Cy")).starting()
    room = told(host.starting(), real)
    assert (room.names, room.news) == (("Ana", "Bo", "Cy"), {host.me: Change.FORKED})
