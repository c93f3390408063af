"""The NumPy solver, against the turn solver tried on every scorecard and against known figures."""

from functools import cache

import pytest

from yams.coach.solve.table_file import solve_table
from yams.coach.turns.solver import Solver
from yams.rules import GAMES, Rules
from yams.scorecard import Scorecard
from yams.turn import Turn

FREE_JOKER = {"points": 100, "joker": "free"}


def changed(game, boxes=None, **changes):
    sheet = GAMES[game].to_dict() | {"name": "Ours", "options": None, **changes}
    sheet["boxes"] = [box for box in sheet["boxes"] if not boxes or box["name"] in boxes.split()]
    return Rules.from_dict(sheet)


@cache
def to_come(scorecard):
    """The points that perfect play adds to a scorecard."""

    def payoff(before, cell, entries):
        afters = (before.write(cell, entry) for entry in entries)
        return [it.total - before.total + to_come(Scorecard(it.rules, it.points)) for it in afters]

    turn = Turn(scorecard, scorecard.due)
    return 0 if scorecard.finished else Solver(scorecard, payoff).value(turn)


@pytest.mark.parametrize(
    "changes",
    [
        {"later_yams": FREE_JOKER},
        {"later_yams": {"points": 50, "paid": "upper"}},
        {"columns": [{"name": "nominated", "access": "nominated", "or_all_thrown": True}]},
    ],
    ids=["free joker", "paid in the upper box", "or all thrown"],
)
def test_it_agrees_with_trying_every_scorecard(changes):
    boxes, bonus = "sixes full_house large_straight yams", {"points": 30, "target": 18}
    rules = changed("yams", boxes, bonus=bonus, **changes)
    assert solve_table(rules).average == pytest.approx(to_come(Scorecard(rules)), abs=0.0001)


@pytest.mark.long
def test_it_finds_the_published_figure_for_the_free_joker():
    assert solve_table(changed("yams", later_yams=FREE_JOKER)).average == 254.5896
