"""The distribution of perfect play's totals."""

from statistics import fmean

import pytest

from yams import Game, simulate
from yams.coach import use_table, valuation_for
from yams.coach.solve.table_file import solve_table
from yams.coach.solve.totals import perfect_totals
from yams.coach.values.distribution import distribution_of
from yams.coach.values.exact import BUILT_IN
from yams.errors import Refusal
from yams.rules import GAMES, Rules, rules_for


def solved(game, boxes, **changes):
    """A sheet of a few of a game's boxes, with its value table in use."""
    sheet = game.to_dict() | {"name": "Short", "options": None, "passes": False, **changes}
    sheet["boxes"] = [box for box in sheet["boxes"] if box["name"] in boxes.split()]
    rules = Rules.from_dict(sheet | {"bonus": {"points": 30, "target": 20}})
    use_table(solve_table(rules).data, rules)
    return rules


def expectation(rules):
    return valuation_for(rules).of(Game.new(rules).turn.scorecard)


@pytest.mark.parametrize("rules", BUILT_IN, ids=lambda rules: BUILT_IN[rules].name)
def test_a_shipped_distribution_has_the_mean_of_its_value_tables(rules):
    totals = distribution_of(rules)
    assert sum(totals.chances) == pytest.approx(1, abs=1e-5)
    assert totals.mean == pytest.approx(expectation(rules), abs=0.01)


@pytest.mark.parametrize(
    ("game", "boxes", "columns"),
    [
        (rules_for("yams", {"later_yams": "bonus"}), "sixes full_house yams", [{"name": "free"}]),
        (GAMES["yamb"], "ones maximum minimum kenta", GAMES["yamb"].to_dict()["columns"][3:]),
    ],
    ids=["jokers", "nominations"],
)
def test_a_distribution_worked_out_now_has_it_too(game, boxes, columns):
    rules = solved(game, boxes, columns=columns)
    assert perfect_totals(rules).mean == pytest.approx(expectation(rules), abs=0.002)


def test_its_shape_is_that_of_games_played_by_the_coach():
    rules = solved(GAMES["yams"], "sixes chance")
    totals, games = perfect_totals(rules), simulate(rules=rules, games=300, seed="pips")
    made = [result.scorecard.total for result in games.results["perfect"]]
    for total in range(20, 90, 5):
        assert fmean(it < total for it in made) == pytest.approx(totals.below(total), abs=0.07)


def test_a_sheet_that_is_not_solved_has_none():
    assert distribution_of(GAMES["yamb-classic"]) is None
    with pytest.raises(Refusal, match="cannot be worked out"):
        perfect_totals(GAMES["yamb-classic"])
