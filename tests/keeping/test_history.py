"""What is made of kept games: merging, the daily game and statistics."""

import asyncio
from dataclasses import replace
from datetime import date

import pytest

from tests.positions import played
from yams.history.daily import attempts, daily_seed, day_of, streak
from yams.history.merge import place
from yams.history.statistics import HeadToHead, careers, chance_of_so_uneven
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record

MATCH = played(id="a")
GAME = Summary.of(MATCH)


def merged(*records):
    kept = {}

    async def find(game_id):
        return kept.get(game_id)

    for record in records:
        if placed := asyncio.run(place(record, find)):
            kept[placed.id] = placed
    return list(kept.values())


def test_a_game_imported_again_is_kept_once_with_or_without_an_id():
    assert merged(MATCH.record, MATCH.record) == [MATCH.record]
    assert len(merged(*[replace(MATCH.record, id="")] * 2)) == 1


def test_the_further_state_of_a_game_wins_and_help_is_not_forgotten():
    early = MATCH.rewound(5).record
    assert merged(early, MATCH.record) == merged(MATCH.record, early) == [MATCH.record]
    assert merged(replace(early, helped=True), MATCH.record)[0].helped


def test_a_game_that_went_two_ways_is_kept_both_ways_however_often_it_comes():
    other = played(id="a", style=1).record
    kept = merged(MATCH.record, other, other, MATCH.record)
    assert [record.moves for record in kept] == [MATCH.record.moves, other.moves]


def test_a_kept_die_is_not_counted_as_thrown_again():
    moves = ("roll 1 1 6 6 6", "keep 6 6 6", "roll 2 6 6 6 6", "score sixes", "roll 3 3 3 4 5")
    summary = Summary.of(Match.of(Record("yams", ("Ana", "Bo"), moves)))
    assert summary.faces == [[2, 1, 0, 0, 0, 4], [0, 0, 3, 1, 1, 0]]


@pytest.mark.parametrize(("was", "now"), [("[1,", "[2,"), ("]", ""), ('"yams"', '"poker"')])
def test_a_summary_that_is_damaged_or_of_another_release_is_not_used(was, now):
    assert Summary.from_text(GAME.to_text().replace(was, now, 1)) is None


def daily(day, hour=9, **changes):
    started = f"2026-03-{day:02}T{hour:02}:00:00-11:00"
    return GAME._replace(**{"seed": daily_seed(date(2026, 3, day)), "started": started} | changes)


@pytest.mark.parametrize("seed", [None, "daily-", "daily-20260314", "daily-2026-02-30", "pips"])
def test_other_seeds_are_no_days(seed):
    assert day_of(seed) is None


def test_the_first_attempt_counts_by_its_local_date_even_if_it_is_not_finished():
    first = daily(14, 22, over=False)
    assert attempts([daily(14, 23), first]) == {date(2026, 3, 14): first}


@pytest.mark.parametrize(
    "changes",
    [
        {"seen": True},
        {"rules": "yamb"},
        {"options": {"later_yams": "bonus"}},
        {"players": ["Ana", "Bo"]},
        {"started": "2026-03-15T09:00:00+01:00"},
    ],
)
def test_a_days_dice_played_otherwise_are_no_attempt(changes):
    assert attempts([daily(14, **changes)]) == {}


@pytest.mark.parametrize(("today", "current"), [(6, 2), (7, 2), (8, 0)])
def test_a_streak_stands_until_a_whole_day_is_missed(today, current):
    games = [*map(daily, (1, 2, 3, 5, 6)), daily(4, over=False)]
    assert streak(attempts(games), date(2026, 3, today)) == (current, 3)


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


@pytest.mark.parametrize("order", [1, -1])
def test_a_help_mark_is_kept_whichever_copy_has_it(order):
    copies = [MATCH.record, replace(MATCH.record, helped=True)]
    assert [record.helped for record in merged(*copies[::order])] == [True]


@pytest.mark.parametrize("order", [1, -1])
def test_a_backup_from_before_an_undo_is_the_same_game(order):
    thrown = MATCH.rewound(1)
    before = thrown.play("score ones")
    after = Record.from_data(before.undo().play("score chance").record.to_data())
    assert merged(*[before.record, after][::order]) == [after]


def test_a_streak_is_current_while_yesterdays_game_can_be_finished():
    days = attempts([daily(1), daily(2), daily(3, over=False)])
    assert [streak(days, date(2026, 3, today)).current for today in (3, 4, 5)] == [2, 2, 0]
