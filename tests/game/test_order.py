"""The score pad out of turn: who is next, who is behind, and who joins or leaves."""

import pytest

from yams import Game, IllegalMove
from yams.coach.play.endgame import endgame_of
from yams.coach.teach.review import Review
from yams.formats.position import BadPosition, Position
from yams.match import Match
from yams.moves import GiveTurn, Write
from yams.pad import come_back, join, step_out, write
from yams.record import Record
from yams.rules import rules_for

FOUR = ("Ana", "Bo", "Cy", "Di")


def pad(*moves, players=FOUR, rules="yams", **options):
    return Match.of(Record(rules_for(rules, options), players, moves))


def entered(match, *seats):
    """Write the least that the first open box can hold, at each seat. None is the one to play."""
    for given in seats:
        seat = match.game.seat if given is None else given
        turn = match.game.turn_of(seat)
        cell = turn.cells[0]
        match = write(match, seat, Write(cell.name, *turn.possible_entries(cell)[0]))
    return match


def coming(match, count):
    """The initials of those who play the next turns."""
    names = ""
    for _ in range(count):
        names += match.game.players[match.game.seat][0]
        match = entered(match, None)
    return names


def behind(match):
    return [match.game.behind(seat) for seat in range(len(match.game.players))]


@pytest.mark.parametrize(
    ("seats", "lags", "then"),
    [
        ([0, 1], [0, 0, 0, 0], "CDABCD"),
        ([1], [1, 0, 0, 0], "ACDABC"),
        ([0, 1, 3, 0], [0, 0, 1, 0], "CBCDAB"),
        ([1, 2, 3, 1, 2, 3], [2, 0, 0, 0], "AAABCD"),
        ([0, 0], [0, 1, 1, 1], "BCDBCD"),
    ],
)
def test_whoever_was_passed_over_is_next_and_nobody_plays_a_round_twice(seats, lags, then):
    match = entered(pad(), *seats)
    assert (behind(match), coming(match, 6)) == (lags, then)


@pytest.mark.parametrize(
    ("turns", "catches_up", "then"),
    [(10, True, "EECDEAB"), (10, False, "CDEABCD"), (8, False, "ABCDEAB"), (0, False, "ABCDEAB")],
)
def test_a_latecomer_catches_up_or_waits_for_their_place(turns, catches_up, then):
    match = join(entered(pad(), *[None] * turns), "Eve", catches_up=catches_up)
    assert coming(match, 7) == then


def test_a_latecomer_who_catches_up_after_all_loses_no_turn_for_it():
    match = entered(join(entered(pad(), *[None] * 8), "Eve", catches_up=False), 4, 4, 4)
    assert (behind(match), coming(match, 10)) == ([1, 1, 1, 1, 0], "ABCDABCDEA")


def test_whoever_left_does_not_win_and_is_not_in_the_rematch():
    match = entered(step_out(pad("write yams 50", players=FOUR[:3]), 0), *[None] * 26)
    assert (match.game.over, match.game.totals, match.game.places) == (True, (50, 5, 5), (3, 1, 1))
    assert str(match.game).endswith("Ana: 50 (left)\nBo: 5\nCy: 5\nA tie: Bo, Cy.")
    assert match.record.rematch("").players == ("Bo", "Cy")
    assert coming(come_back(match, 0, catches_up=False), 2) == "AA"


def test_whoever_only_stopped_to_end_the_game_is_in_the_rematch():
    match = step_out(entered(pad(players=FOUR[:2]), *[0] * 13), 1)
    assert (match.game.over, match.record.rematch("").players) == (True, ("Bo", "Ana"))


def test_an_entry_beside_dice_under_way_goes_before_their_turn():
    before = pad("roll 6 6 6 1 2").hold(0)
    match = write(before, 2, Write("fives", 15))
    assert match.record.moves == ("seat 3", "write fives 15", "roll 6 6 6 1 2")
    assert (match.game.seat, match.held, match.undo().record) == (0, {0}, before.record)


def test_a_direction_waits_for_its_seat_and_passes_an_empty_one():
    match = pad("write nominated/sixes 12", rules="yamb-classic", directed=True)
    assert match.game.turn.directed.name == "directed/sixes"
    assert entered(match, 2).game.turn == match.game.turn
    assert entered(step_out(match, 3), 2, 1).game.turn_of(1).directed is None
    match = write(step_out(match, 3), 2, Write("nominated/ones", 3))
    assert match.game.turn_of(0).directed.name == "directed/ones"


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["seat 5"], "there is no seat 5"),
        (["leave 0"], "there is no seat 0"),
        (["seat two"], "there is no seat"),
        (["leave 1", "seat 1"], "Ana has no turn left"),
        (["join 4", "join 4"], "Di is already at the table"),
        (["join 2"], 'must be the last of "players"'),
        (["roll 1 2 3 4 5", "seat 2"], "the turn under way must end first"),
        (["leave 1", "leave 2", "leave 3", "leave 4"], "only a game of several players"),
    ],
)
def test_a_record_with_an_impossible_seat_says_why(moves, why):
    with pytest.raises(IllegalMove, match=why):
        pad(*moves)


@pytest.mark.parametrize("move", ["seat 2", "leave 2", "join 2"])
def test_seeded_dice_are_played_in_turns(move):
    with pytest.raises(IllegalMove, match="only on a score pad"):
        Match.of(Record("yams", FOUR, seed="pips")).play(move)
    with pytest.raises(IllegalMove, match="move 1: only on a score pad"):
        Record("yams", FOUR, (move,), seed="pips").replay()


def test_only_a_record_with_such_a_move_has_the_new_format():
    match = entered(pad(), 0, 2)
    assert [it.record.to_data()["format"] for it in (match, match.undo())] == [2, 1]


def test_a_position_names_the_seat_that_plain_turns_would_not_give():
    line = str(Position.of(Game.new("yams", FOUR[:2]).play(GiveTurn(1))))
    assert line.endswith(" - 0 seat=2")
    with pytest.raises(BadPosition, match="there is no seat 3"):
        Position.parse(line.replace("seat=2", "Seat = 3")).game()


def test_the_review_gives_each_turn_to_its_player_and_no_chance_to_one_who_left():
    moves = "write yams 50", "leave 1", "seat 3", "roll 1 1 6 6 6", "score full_house"
    review = Review.of(pad(*moves).record)
    assert [(step.number, step.before.seat) for step in review.steps] == [(0, 0), (1, 2), (2, 2)]
    assert (review.over(0), list(review.chances())[-1][0] < 0.001) == (False, True)


def test_the_coach_plays_for_the_win_only_once_nobody_is_far_behind():
    ahead = entered(pad(players=FOUR[:3]), *[0, 1] * 12)
    assert endgame_of(ahead.play("seat 1").game) is None
    assert endgame_of(step_out(ahead, 2).game)
