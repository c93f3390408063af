"""Each level's style, seen in what it does with the same throws on every sheet."""

from functools import cache
from itertools import combinations_with_replacement, pairwise
from statistics import mean

import pytest

from tests.long import with_long
from tests.positions import played
from tools.styles import measure
from yams.coach.play.levels import AVERAGES, LEVELS
from yams.coach.play.opponent import choose
from yams.coach.turns.solver import Solver
from yams.moves import Keep, Roll, Score
from yams.rules import FACES, GAMES

SLOW = {"yamb", "yamb-classic", "yams-columns", "yams-triple", "maxi-yatzy", "yamb-long"}
SHEETS = with_long(GAMES, *SLOW)


@cache
def choices(rules, level, throw):
    """Turns at this throw, with a third of all the dice it can give, and the level's moves."""
    game = played(rules, until=lambda game: len(game.turn.cells) > 1).game
    for _ in range(1, throw):
        game = game.play(Roll((1,) * game.rules.dice)).play(Keep(()))
    throws = [*combinations_with_replacement(FACES, game.rules.dice)][::3]
    games = [game.play(Roll(dice)) for dice in throws]
    return [(game.turn, choose(game, level)) for game in games]


@cache
def solver_for_making(scorecard, kind):
    """A solver whose values are the chance of making a kind of box in this turn."""

    def payoff(_scorecard, cell, entries):
        return [getattr(cell.box, kind) and entry.points > 0 for entry in entries]

    return Solver(scorecard, payoff)


def writes_at_once(_turn, move):
    return isinstance(move, Score)


def throws_no_six_again(turn, move):
    return not isinstance(move, Keep) or turn.dice.count(6) == move.dice.count(6)


def chance_of_five_alike(turn, move):
    return solver_for_making(turn.scorecard, "is_five_alike").options(turn)[move]


def chance_of_a_straight(turn, move):
    return solver_for_making(turn.scorecard, "is_straight").options(turn)[move]


def writes_above_just_with_three_alike(turn, move):
    if face := turn.scorecard.rules.cells[move.cell].box.face:
        return turn.dice.count(face) >= 3
    return max(map(turn.dice.count, turn.dice)) < 3


@pytest.mark.parametrize("rules", SHEETS)
@pytest.mark.parametrize(
    ("level", "throws", "trait"),
    [
        ("beginner", [1], writes_at_once),
        ("stubborn", [1, 2], throws_no_six_again),
        ("reckless", [1, 2], chance_of_five_alike),
        ("orderly", [1, 2], chance_of_a_straight),
        ("thrifty", [3], writes_above_just_with_three_alike),
    ],
)
def test_a_level_shows_its_trait_more_than_the_others_on_average(rules, level, throws, trait):
    shown = {
        it: sum(trait(*choice) for throw in throws for choice in choices(rules, it, throw))
        for it in LEVELS
    }
    assert shown.pop(level) > mean(shown.values())


@pytest.mark.long
def test_in_whole_games_each_style_has_the_extreme_of_its_measure():
    means = {
        level: {name: it.mean for name, it in measure(GAMES["yams"], level, 200).items()}
        for level in LEVELS
    }

    def ranked(name):
        return sorted(LEVELS, key=lambda level: means[level][name])

    assert ranked("throws")[0] == "beginner"
    assert ranked("sixes thrown again")[0] == "stubborn"
    assert ranked("five alike")[-1] == "reckless"
    assert ranked("early straights")[-1] == "orderly"
    assert ranked("bonuses")[-1] == "thrifty"


TIED = pytest.mark.xfail(strict=True, reason="in Generala, the two weakest levels score alike")


@pytest.mark.parametrize(
    "rules", [pytest.param(name, marks=[TIED] * (name == "generala")) for name in AVERAGES]
)
def test_the_measured_averages_rise_with_the_level(rules):
    averages = [AVERAGES[rules][level] for level in LEVELS]
    assert all(lower < higher for lower, higher in pairwise(averages))
