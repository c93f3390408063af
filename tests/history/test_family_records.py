"""The records of people who play together."""

import pytest

from tests.history.tables import evening, summary
from yams.history.records import Kind, broken_by, records
from yams.history.results import results
from yams.rules import GAMES


def test_a_record_stays_with_the_first_game_that_reached_it():
    games = evening({"Ana": 250, "Bo": 0}, {"Ana": 300, "Bo": 300}, {"Cy": 300, "Bo": 0})
    found = records(games)
    assert found[Kind.HIGHEST] == (300, ("Ana", "Bo"), games[1])
    assert found[Kind.LOWEST] == (0, ("Bo",), games[0])
    assert broken_by(games[2], games) == {}


def test_a_run_lasts_through_a_tie_and_an_absence_and_ends_with_a_loss():
    won, lost = {"Ana": 2, "Bo": 1}, {"Ana": 1, "Bo": 2}
    games = evening(won, {"Ana": 1, "Bo": 1}, {"Bo": 1, "Cy": 2}, won, lost, won)
    assert records(games)[Kind.RUN] == (3, ("Ana",), games[3])


def test_one_win_is_no_run_and_the_first_game_breaks_nothing():
    games = evening({"Ana": 2, "Bo": 1})
    assert set(records(games)) == {Kind.HIGHEST, Kind.LOWEST}
    assert (broken_by(games[0], games), records([])) == ({}, {})


def test_a_game_is_measured_against_the_earlier_ones_on_its_sheet():
    first, yamb, this, later = evening(*({"Ana": n, "Bo": 100} for n in (200, 900, 250, 300)))
    broken = broken_by(this, [first, yamb._replace(rules=GAMES["yamb"]), this, later])
    assert broken == {Kind.HIGHEST: ((250, ("Ana",), this), (200, ("Ana",), first))}


@pytest.mark.parametrize(
    ("boxes", "extra", "count"),
    [
        ({"sixes": 24, "chance": 30}, 0, 0),
        ({"yams": 50}, 0, 1),
        ({"yams": 50, "twos": 10}, 0, 2),
        ({"yams": 50, "twos": 10, "chance": 20}, 200, 3),
    ],
)
def test_yams_are_counted_from_the_boxes_and_their_bonus(boxes, extra, count):
    points = [[boxes.get(cell, 0) for cell in GAMES["yams"].cells], [0] * 13]
    totals = {"Ana": sum(boxes.values()) + extra, "Bo": 0}
    games = results([summary(totals, points=points, options={"later_yams": "bonus"})])
    assert games[0].yams == {"Ana": count, "Bo": 0}
    assert (Kind.YAMS in records(games)) == bool(count)
