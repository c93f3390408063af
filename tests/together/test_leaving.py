"""Resigning, going on without someone, and rematches: every phone ends with the same."""

import random

import pytest

from tests.together.phones import (
    CRYPTO,
    NOW,
    agreed,
    codec_of,
    guest_of,
    hosted,
    is_to_play,
    played_out,
    shared_record,
    started,
    stepped,
    told,
    turn_played,
)
from yams import Position
from yams.coach.teach.review import Review
from yams.together import lobby, rematch, stored
from yams.together.room import Change

PACES = pytest.mark.parametrize("in_turns", [True, False])


def boxes(rooms):
    """How many each seat has written in the finished game, on which all must agree."""
    [record] = {shared_record(room) for room in rooms}
    assert len({tuple(it.left.items()) for it in rooms}) == 1
    return [len(scorecard.points) for scorecard in record.replay().scorecards]


@PACES
@pytest.mark.parametrize("seat", [0, 1])
def test_anyone_resigns_and_the_others_are_told_and_play_on(seat, in_turns):
    rooms = started(seats=3, in_turns=in_turns)
    rooms[seat] = lobby.resigning(rooms[seat])
    rooms = agreed(rooms)
    assert rooms[2].news == {rooms[seat].me: Change.RESIGNED}
    rooms = played_out(rooms)
    assert boxes(rooms) == [0 if it == seat else 13 for it in range(3)]
    record = shared_record(rooms[0])
    assert Review.of(record).expected(seat) == 0
    last = Position.parse(str(Position.of(list(record.positions())[-2])))
    assert last.game().scorecards[seat].locked


@PACES
def test_the_guests_go_on_without_a_host_who_is_told_on_coming_back(in_turns):
    ana, bo, cy = started(seats=3, in_turns=in_turns)
    guests = played_out(agreed([bo, lobby.going_on_without(cy, ana.me)]))
    ana = told(turn_played(ana), *guests)
    assert (boxes(agreed([ana, *guests])), ana.news) == ([0, 13, 13], {ana.me: Change.LEFT})


@PACES
def test_going_on_without_someone_who_has_just_played_is_taken_back(in_turns):
    ana, bo, cy = started(seats=3, in_turns=in_turns)
    ana = turn_played(ana)
    bo = turn_played(told(bo, ana))
    cy = turn_played(told(cy, ana, bo))  # Ana has heard neither.
    rooms = agreed([lobby.going_on_without(ana, bo.me), bo, cy])
    assert rooms[0].news == {bo.me: Change.RETURNED}
    assert boxes(played_out(rooms)) == [13] * 3


@PACES
def test_a_game_that_was_played_to_its_end_stands_against_a_late_going_on(in_turns):
    ana, bo = started(in_turns=in_turns)
    while ana.is_playing(ana.me):
        ana = turn_played(told(ana, bo))
        bo = turn_played(told(bo, ana)) if ana.is_playing(ana.me) else told(bo, ana)
    ana, bo = lobby.going_on_without(ana, bo.me), turn_played(bo)
    assert shared_record(ana) != shared_record(bo)
    rooms = agreed([ana, bo])
    assert boxes(rooms) == [13, 13]
    assert rematch.players(rooms[0]) == rematch.players(rooms[1]) == [bo.me, ana.me]


@PACES
def test_of_two_who_go_on_without_each_other_the_one_who_got_further_stands(in_turns):
    ana, bo = started(in_turns=in_turns)
    ana, [bo] = (
        turn_played(lobby.going_on_without(ana, bo.me)),
        played_out([lobby.going_on_without(bo, ana.me)]),
    )
    assert boxes(agreed([ana, bo])) == [0, 13]


@PACES
@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_decided_out_of_reach_all_end_with_one_game(seed, in_turns):
    chance, rooms = random.Random(seed), started(seats=2 + seed % 3, in_turns=in_turns)
    for _ in range(400):
        at, other, luck = chance.randrange(len(rooms)), chance.choice(rooms), chance.random()
        if luck < 0.012:
            rooms[at] = lobby.going_on_without(rooms[at], other.me)
        elif luck < 0.014:
            rooms[at] = lobby.resigning(rooms[at])
        elif luck < 0.03:
            rooms[at] = stored.from_data(stored.to_data(rooms[at]))
        elif luck < 0.5:
            rooms[at] = told(rooms[at], other)
        elif is_to_play(rooms[at]):
            rooms[at] = stepped(rooms[at], chance)
    assert boxes(agreed(played_out(agreed(rooms))))


def test_a_guest_who_leaves_the_lobby_frees_the_seat_and_a_host_calls_the_game_off():
    host = hosted()
    bo, cy = guest_of(host, "Bo"), guest_of(host, "Cy")
    host = told(host, bo, cy, lobby.deleting(bo, NOW))
    assert (host.names, told(cy, host).is_called_off) == (("Ana", "Cy"), False)
    assert told(cy, lobby.deleting(host, NOW)).is_called_off


def test_a_rematch_begins_once_all_have_come_with_new_keys_and_the_next_player_first():
    old = played_out(started(seats=3))
    asking, cy = rematch.taken_up(CRYPTO, old[2], NOW)
    ana, bo = (rematch.taken_up(CRYPTO, told(room, asking), NOW)[1] for room in old[:2])
    assert not told(cy, ana).has_begun
    new = agreed([ana, bo, cy])
    assert ([room.seat for room in new], ana.id) == ([2, 0, 1], cy.id)
    assert not {*old[0].keys, old[0].invitation.key} & {*new[0].keys, new[0].invitation.key}
    assert shared_record(played_out(new)[0]).players == ("Bo", "Cy", "Ana")


def test_neither_the_first_invitation_nor_a_player_who_has_left_can_open_the_rematch():
    ana, bo, cy = started(seats=3)
    stranger = guest_of(ana, "Eve")
    ana, bo, cy = played_out(agreed([ana, bo, lobby.resigning(cy)]))
    asking, new = rematch.taken_up(CRYPTO, ana, NOW)
    for outsider in (stranger, cy):
        event = codec_of(asking).sealed(asking.post, 0)
        sealed = codec_of(outsider).open(event).post.rematch
        keys = [outsider.invitation.key, CRYPTO.shared_key(outsider.secret, ana.me)]
        assert set(sealed) == {ana.me, bo.me}
        assert not [it for it in sealed.values() for key in keys if CRYPTO.decrypt(it, key)]
        assert not rematch.offered_by(told(outsider, asking))
    assert new.setup.invited == ("Bo", "Ana")


def test_no_one_is_said_to_be_back_who_has_not_played():
    ana, bo, cy, di = started(seats=4)
    rooms = agreed([lobby.going_on_without(ana, cy.me), lobby.going_on_without(bo, di.me)])
    assert (rooms[0].left, rooms[0].news) == (rooms[1].left, {di.me: Change.LEFT})
