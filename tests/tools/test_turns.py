"""The NumPy turn solver, against the plain Python one that the coach uses."""

import numpy as np
import pytest

from tools.train.turns import turn_player
from yams import Game
from yams.coach.solve.turns import turn_solver
from yams.coach.turns.keeps import keep_graph
from yams.coach.turns.solver import Solver
from yams.turn import Turn

TURNS = [
    ("yams", ["sixes", "full_house", "large_straight"]),
    ("yamb", ["free/twos", "free/kenta", "free/kare"]),  # Kenta is worth less after each throw.
]


def points(_sheet, _cell, entries):
    return [entry.points for entry in entries]


def set_up(rules, names):
    """A turn for the most points in these cells, its solver, and the same as `stops` for NumPy."""
    scorecard = Game.new(rules).turn.scorecard
    cells = tuple(scorecard.rules.cells[name] for name in names)
    rolls = keep_graph(scorecard.rules.dice).rolls
    stops = [
        np.array([[max(it.box.score(roll, throw) for it in cells)] for roll in rolls], np.float32)
        for throw in (1, 2, 3)
    ]
    return Turn(scorecard, cells), Solver(scorecard, points), stops


@pytest.mark.parametrize(
    ("rules", "names", "face"), [*((*turn, 0) for turn in TURNS), ("yamb", ["free/fours"], 4)]
)
def test_every_first_roll_is_worth_what_the_coach_says(rules, names, face):
    turn, coach, stops = set_up(rules, names)
    dice = turn.scorecard.rules.dice
    expected = [coach.value(turn.roll(roll)) for roll in keep_graph(dice).rolls]
    assert turn_solver(dice, face).first_rolls(stops)[:, 0] == pytest.approx(expected, abs=1e-4)


def test_with_one_throw_a_roll_is_worth_what_it_scores():
    _, _, stops = set_up(*TURNS[0])
    assert np.array_equal(turn_solver(5).first_rolls(stops[:1]), stops[0])


def test_the_columns_of_an_array_are_separate_turns():
    one, other = (set_up("yams", [name])[2] for name in ("ones", "chance"))
    solve = turn_solver(5).first_rolls
    together = solve([np.hstack(pair) for pair in zip(one, other, strict=True)])
    assert together == pytest.approx(np.hstack([solve(one), solve(other)]))


@pytest.mark.parametrize(("rules", "names"), TURNS)
def test_a_plan_expects_what_the_coach_does_and_averages_it_on_random_dice(rules, names):
    turn, coach, stops = set_up(rules, names)
    player, count = turn_player(turn.scorecard.rules.dice), 4000
    repeated = [stop.repeat(count, axis=1) for stop in stops]
    expected, roll, throw, _ = player.play(repeated, [], np.random.default_rng(0))
    assert expected == pytest.approx(coach.value(turn), abs=1e-3)

    scored = np.array(stops)[throw, roll, 0].astype(float)
    assert scored.mean() == pytest.approx(coach.value(turn), abs=3 * scored.std() / count**0.5)


def test_the_odds_of_a_box_are_those_of_playing_for_it_alone():
    turn, coach, stops = set_up("yams", ["yams"])
    player = turn_player(5)
    made = [(stop[:, 0] > 0).astype(np.intp) for stop in stops]
    odds = player.odds(made, np.array([0, 50], np.float32))
    assert odds[player.rolls.index((1, 6, 6, 6, 6))] == pytest.approx([25 / 36, 11 / 36])
    expected = [coach.value(turn.roll(roll)) / 50 for roll in player.rolls]
    assert odds[:, 1] == pytest.approx(expected, abs=1e-6)
