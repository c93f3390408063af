"""A box that wins the game when a first throw makes it."""

from dataclasses import replace

import pytest

from tests.positions import after, fill, seeded
from yams import BadPosition, Game, IllegalMove, Position
from yams.formats.links import can_challenge
from yams.match import Match
from yams.moves import Write
from yams.pad import correct, join, lines, write
from yams.record import Record

FIVES = "roll 5 5 5 5 5"
AHEAD = (
    "write sixes 30",
    "write ones 0",
    "write four_of_a_kind 45",
)  # Ana has 75, and Bo is to play.


def pad(*moves, players=("Ana", "Bo")):
    return Match.of(Record("generala", players, moves))


@pytest.mark.parametrize("turn", [(FIVES, "score generala"), ("write generala 50 in 1",)])
def test_it_ends_the_game_and_beats_a_higher_total(turn):
    game = pad(*AHEAD, *turn).game
    assert (game.over, game.totals, game.places) == (True, (75, 50), (2, 1))
    assert str(game).endswith("Bo wins with a served hand.")
    assert Position.parse(str(Position.of(game))).game(game.players) == game
    assert not game.turn_of(0).cells


@pytest.mark.parametrize(
    "turn",
    [
        (FIVES, "keep", FIVES, "score generala"),
        (FIVES, "score fives"),
        ("roll 1 5 5 5 5", "score generala"),
        ("write generala 50",),
    ],
)
def test_nothing_else_does(turn):
    assert not pad(*AHEAD, *turn).game.over


def test_the_others_are_placed_by_their_totals():
    game = after(Game.new("generala", list("ABC")), "write ones 1", "write twos 2")
    assert game.play("write generala 50 in 1").places == (3, 2, 1)


def test_alone_it_only_scores_even_if_someone_joins_later():
    match = pad(FIVES, "score generala", players=("Ana",))
    game = join(match, "Bo", catches_up=True).game
    assert (match.game.over, game.over, game.totals) == (False, False, (50, 0))


def test_it_wins_in_the_very_last_turn():
    game = fill(Game.new("generala", ["Ana", "Bo"]), 16)
    game = after(game, "write four_of_a_kind 45", "write four_of_a_kind 0", "write generala 50")
    assert (game.play("write generala 50").places, game.play("write generala 50 in 1").places) == (
        (1, 2),
        (2, 1),
    )


def test_out_of_turn_it_drops_the_dice_on_the_table_until_it_is_undone():
    before = pad("roll 1 2 3 4 6")
    match = write(before, 1, Write("generala", 50, throws=1))
    assert (match.game.served, match.undo().game) == (1, before.game)
    with pytest.raises(IllegalMove, match="the game is over"):
        join(match, "Cy", catches_up=True)


def test_a_correction_makes_or_unmakes_it_but_not_before_later_turns():
    plain, served = pad("write generala 50"), pad("write generala 50 in 1")
    moves = lines(plain)[0].moves
    assert correct(plain, {moves: Write("generala", 50, throws=1)}).game == served.game
    assert correct(served, {moves: Write("generala", 50)}).game == plain.game
    with pytest.raises(IllegalMove, match="this one has gone on"):
        correct(plain.play("write ones 2"), {moves: Write("generala", 50, throws=1)})


def test_served_points_need_the_first_throw():
    with pytest.raises(IllegalMove, match="straight cannot hold 25 after throw 2"):
        pad("write straight 25 in 2")


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"served": 0}, "seat 1 has nothing that wins"),
        ({"served": 2}, "no seat 3"),
        ({"dice": (1, 2, 3, 4, 5), "throw": 1}, "the game is over"),
    ],
)
def test_a_position_must_bear_it_out(change, why):
    position = Position.of(pad(*AHEAD, "write generala 50 in 1").game)
    with pytest.raises(BadPosition, match=why):
        replace(position, **change).game()


def test_a_game_so_cut_short_is_no_challenge():
    match = Match.of(seeded("generala")[0])
    assert (match.game.over, can_challenge(match)) == (True, False)
