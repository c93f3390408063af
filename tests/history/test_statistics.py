"""The statistics of finished games."""

import pytest

from tests.positions import played
from yams.history.statistics import HeadToHead, careers, chance_of_so_uneven
from yams.history.summary import Summary

MATCH = played(id="a")
GAME = Summary.of(MATCH)


def scored(*totals, **changes):
    return [
        GAME._replace(seed=f"{total}", totals=[total], started=f"{index:03}")._replace(**changes)
        for index, total in enumerate(totals)
    ]


def test_best_average_and_trend():
    [career] = careers(reversed(scored(*range(200, 220))))
    assert (career.best.total, career.average, career.trend) == (219, 209.5, 10)
    assert careers(scored(*range(19)))[0].trend is None


@pytest.mark.parametrize("changes", [{"helped": True}, {"seen": True}, {"seed": "200"}])
def test_help_and_dice_already_seen_set_no_record(changes):
    [career] = careers([*scored(200), *scored(300, started="later", **changes)])
    assert (career.best.total, career.average) == (200, 250)


def test_each_person_and_set_of_rules_has_its_own_figures():
    games = [
        *scored(1, started="1"),
        *scored(2, started="2", options={"later_yams": "bonus"}),
        *scored(3, started="3", players=["Bo"]),
        *scored(4, started="4", players=["ANA "]),
        *scored(5, started="5", over=False),
        *scored(6, started="6", levels=["perfect"]),
    ]
    assert [career.totals for career in careers(games)] == [[1, 4], [3], [2]]


def test_boxes_bonuses_and_faces_add_up():
    [career] = careers([GAME, GAME._replace(bonuses=[1], points=[[0] * 13])])
    sheet = MATCH.game.scorecards[0]
    assert career.cell_averages == {cell.name: won / 2 for cell, won in sheet.points.items()}
    assert (career.bonus_rate, career.faces) == (0.5, [2 * count for count in GAME.faces[0]])


def test_wins_are_counted_against_each_level():
    table = played(players=["Ana", "B", "C"], levels=(None, "beginner", "perfect"))
    games = [Summary.of(table)._replace(totals=it) for it in ([200, 150, 250], [200, 100, 200])]
    assert careers(games)[0].against == {
        "beginner": HeadToHead(2, 0, 0),
        "perfect": HeadToHead(0, 1, 1),
    }


def test_even_faces_are_no_surprise_and_loaded_ones_are():
    assert chance_of_so_uneven([100] * 6) == 1
    assert chance_of_so_uneven([100] * 5 + [200]) < 1e-9
