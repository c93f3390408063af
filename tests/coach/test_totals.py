"""The distribution of perfect play's totals."""

import xml.etree.ElementTree as ET
from statistics import fmean, pstdev

import pytest

from tests.coach.short_sheets import solved
from yams import BadSetup, Game, perfect_totals, simulate
from yams.coach import valuation_for
from yams.coach.solve.totals import work_out_totals
from yams.coach.values.distribution import Distribution, distribution_of
from yams.coach.values.exact import BUILT_IN
from yams.errors import Refusal
from yams.rules import GAMES, rules_for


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
    assert work_out_totals(rules).mean == pytest.approx(expectation(rules), abs=0.002)


def test_its_shape_is_that_of_games_played_by_the_coach():
    rules = solved(GAMES["yams"], "sixes chance")
    totals, games = work_out_totals(rules), simulate(rules=rules, games=300, seed="pips")
    made = games.scores("perfect")
    for total in range(20, 90, 5):
        assert fmean(it < total for it in made) == pytest.approx(totals.below(total), abs=0.07)


def test_a_sheet_that_is_not_solved_has_none():
    assert distribution_of(GAMES["yamb-classic"]) is None
    with pytest.raises(Refusal, match="cannot be worked out"):
        work_out_totals(GAMES["yamb-classic"])
    with pytest.raises(BadSetup, match="not known on this sheet; it is for yams, yamb, generala"):
        perfect_totals("yamb-classic")


def test_a_distribution_has_the_figures_of_its_games():
    totals = Distribution(10, (0.25, 0, 0.25, 0.5))
    assert [totals.chance(total) for total in range(9, 15)] == [0, 0.25, 0, 0.25, 0.5, 0]
    assert totals.deviation == pytest.approx(pstdev([10, 12, 13, 13]))
    with pytest.raises(ValueError, match="from 0 to 1, not 90"):
        totals.quantile(90)


def test_it_draws_a_bar_as_high_as_each_chance():
    totals = perfect_totals("yatzy")
    bars = ET.fromstring(totals._repr_svg_()).findall("{*}rect[{*}title]")
    heights = {int(bar[0].text.split(":")[0]): float(bar.get("height")) for bar in bars}
    assert sum(map(totals.chance, heights)) > 0.999
    scale = heights[250] / totals.chance(250)
    assert heights == pytest.approx({it: scale * totals.chance(it) for it in heights}, abs=0.02)
