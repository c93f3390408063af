"""What a room makes of the messages that reach it, in whatever order."""

import json
import random
from dataclasses import replace

import pytest

from tests.together.phones import (
    CRYPTO,
    codec_of,
    guest_of,
    heard,
    hosted,
    played_out,
    shared_record,
    started,
    stepped,
    told,
    turn_played,
)
from yams import IllegalMove
from yams.coach.teach.review import Review
from yams.formats.links import can_challenge
from yams.match import HoldDice, LockScorecard, Match, Revise, TakeBack, ThrowDice
from yams.moves import parse_move
from yams.record import Record
from yams.rules import rules_for
from yams.together import inbox, lobby, stored
from yams.together.chain import last_link_of
from yams.together.messages import MOST_STEPS, Setup
from yams.together.room import MOST_AUTHORS
from yams.together.steps import LOCK, NOMINATE, SCORE, ZERO


def posted(room, **fields):
    """An event that this seat has signed, whatever it says."""
    link = room.chain[last_link_of(1)]
    return codec_of(room).sealed(replace(room.post, serial=999, link=link, **fields), 0)


@pytest.mark.parametrize("in_turns", [True, False])
def test_a_finished_game_is_an_ordinary_record_with_a_review(in_turns):
    rooms = played_out(started(seats=3, in_turns=in_turns))
    record = shared_record(rooms[0])
    assert [shared_record(room) for room in rooms] == [record] * 3
    match = Match.of(Record.from_data(record.to_data()))
    assert match.game.over
    assert not match.can_undo
    assert Review.of(record).expected(1) > 0
    assert can_challenge(match) == (not in_turns)  # Only then has one seed dealt it.


def test_nominations_direct_the_next_phone_and_such_a_sheet_is_played_only_in_turns():
    ana, bo = started(rules_for("yamb-classic", {"directed": True}), in_turns=False)
    assert ana.setup.in_turns
    ana = ana.playing(ThrowDice())
    ana = ana.playing(parse_move("nominate kare"))
    assert told(bo, ana).match.game.turn.nominated.name == "nominated/kare"
    bo = told(bo, ana.playing(parse_move("score nominated/kare")))
    assert [cell.name for cell in bo.match.game.turn.cells] == ["directed/kare"]
    bo = bo.playing(ThrowDice())
    with pytest.raises(IllegalMove):
        bo.match.play("score free/ones")


def test_at_their_own_pace_one_may_finish_before_the_other_begins_and_then_watches():
    ana, bo = started(in_turns=False)
    [ana] = played_out([ana])
    bo = told(bo, ana)
    assert (bo.match.is_own_turn, bo.match.game.totals) == (True, (ana.match.game.total(0), 0))
    bo = bo.playing(ThrowDice())
    watching = told(ana, bo).match
    assert (watching.is_own_turn, watching.game.turn.dice) == (False, bo.match.game.turn.dice)


def test_holds_are_seen():
    ana, bo = started()
    ana = ana.playing(ThrowDice())
    assert told(bo, ana.playing(HoldDice(frozenset({3})))).match.held == {3}


def test_a_missed_nomination_locks_the_sheet_on_every_phone():
    rooms = started("yamb", in_turns=False)
    ana = rooms[0]
    while not ana.match.game.turn.nominations:
        ana = stepped(ana, random.Random(0))
    assert told(rooms[1], ana.playing(LockScorecard())).replay.scorecards[0].locked


def test_a_step_out_of_turn_or_one_that_is_never_sent_is_not_taken():
    ana, bo = started(in_turns=True)
    assert bo.playing(ThrowDice()) is bo
    assert ana.playing(ThrowDice((6, 6, 6, 6, 6))) is ana
    assert ana.playing(Revise({"helped": True})) is ana
    with pytest.raises(IllegalMove):
        ana.playing(parse_move("score ones"))
    bo = told(bo, turn_played(ana))
    assert bo.playing(TakeBack()) is bo


def test_repeated_and_reordered_events_change_nothing():
    ana, bo = started()
    chance, versions = random.Random(1), [ana]
    while versions[-1].match.is_own_turn:
        versions.append(stepped(versions[-1], chance))
    latest = told(bo, versions[-1])
    assert told(latest, *versions, *reversed(versions)) is latest
    assert told(bo, *chance.sample(versions, len(versions))).match == latest.match


def test_moves_that_come_before_the_setup_or_before_those_they_answer_wait():
    host = hosted()
    bo, cy = guest_of(host, "Bo"), guest_of(host, "Cy")
    ana = turn_played(told(host, bo, cy).starting("Player"))
    bo = turn_played(told(bo, ana))
    assert told(cy, bo, ana).match.record.moves == bo.match.record.moves


@pytest.mark.parametrize(
    "steps",
    [
        chr(ZERO + SCORE),  # A box before any throw.
        "1",  # A die held before any throw.
        "0000",  # A fourth throw.
        "0" + chr(ZERO + 31),  # Every die held.
        "0" + chr(ZERO + 32),  # A sixth die.
        "0" + chr(ZERO + LOCK),
        "0" + chr(ZERO + NOMINATE),
        "0" + chr(ZERO + SCORE + 13),
        "0\0",
        "0" * (MOST_STEPS + 1),
    ],
    ids=lambda steps: repr(steps[:4]),
)
def test_an_illegal_post_changes_nothing_and_the_game_goes_on(steps):
    ana, bo = started()
    assert heard(bo, posted(ana, steps=steps)) is bo
    assert told(bo, turn_played(ana)).match.is_own_turn


def test_an_illegal_step_sent_ahead_is_never_played_and_can_be_replaced():
    ana, bo = started()
    ana = turn_played(heard(ana, posted(bo, steps=chr(ZERO + SCORE))))
    assert (ana.match.game.seat, ana.match.game.scorecards[1].points) == (1, {})
    assert told(ana, turn_played(told(bo, ana))).match.is_own_turn


def test_only_a_seats_own_key_moves_it_and_only_the_hosts_arranges():
    ana, bo, cy = started(seats=3)
    stranger = guest_of(ana, "Eve")
    assert heard(bo, posted(stranger, steps="0")) is bo
    assert heard(bo, posted(ana, steps="0")._replace(author=cy.me)) is bo
    assert heard(bo, posted(ana, steps="0")._replace(signature="0" * 128)) is bo
    assert heard(bo, posted(cy, setup=cy.setup)) is bo
    assert heard(bo, posted(ana, setup=replace(ana.setup, in_turns=False))) is bo


def test_a_copy_signed_by_someone_without_the_key_and_another_games_event_are_not_read():
    host = hosted()
    event = posted(guest_of(host, "Bo"))
    copy = type(event).from_data(json.loads(CRYPTO.sign(json.dumps(event.to_data()), "thief")))
    assert heard(host, event) is not host
    assert heard(host, copy) is host
    assert heard(host, posted(guest_of(hosted(), "Bo"))) is host


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"name": 3}', "[" * 5000, '{"steps": [0]}'])
def test_a_damaged_message_changes_nothing(text):
    ana, bo = started()
    assert heard(bo, codec_of(ana).seal(text, 0)) is bo


def test_a_newer_format_is_noted_and_changes_no_move():
    ana, bo = started()
    newer = heard(bo, codec_of(ana).seal('{"format": 3, "steps": "0"}', 0))
    assert (newer.newer, newer.match) == ({ana.me}, bo.match)


def test_of_two_guests_after_the_last_seat_the_first_heard_has_it_and_the_other_is_told():
    host = lobby.with_seats(hosted(), 2)
    bo, cy = guest_of(host, "Bo"), guest_of(host, "Cy")
    host = told(host, cy, bo)
    assert (told(cy, host).seat, told(bo, host).is_shut_out) == (1, True)
    host = lobby.refusing(host, cy.me)
    assert (told(bo, host).seat, told(cy, host).is_shut_out) == (1, True)


def test_a_game_does_not_begin_without_a_guest_and_a_crowd_is_not_kept():
    host = hosted()
    assert host.starting("Player") is host
    crowd = told(host, *(guest_of(host, "Bo") for _ in range(50)))
    assert (len(crowd.posts), len(crowd.keys)) == (MOST_AUTHORS, 8)
    assert len(set(crowd.starting("Player").names)) == 8


def test_a_stored_room_comes_back_whole_and_a_second_tabs_copy_merges():
    ana, bo = started()
    ana = turn_played(ana)
    before, bo = bo, inbox.served(turn_played(told(bo, ana)), bo.post)
    data = json.loads(json.dumps(stored.to_data(bo)))
    for room in (stored.from_data(data), stored.merged(before, data)):
        assert (room.match, stored.to_data(room)) == (bo.match, data)
    assert stored.merged(bo, stored.to_data(before)) is bo


@pytest.mark.parametrize("fields", [{"seats": 9}, {"names": []}, {"keys": ["a"]}, {"seats": 1}])
def test_an_impossible_setup_is_refused(fields):
    with pytest.raises(ValueError, match="damaged"):
        Setup.from_data({"seats": 2, "keys": ["a" * 64, "b" * 64], "names": ["", ""]} | fields)
