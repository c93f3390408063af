"""The daily game: which attempt counts, and streaks."""

from datetime import date

import pytest

from tests.positions import played
from yams.history.daily import attempts, daily_seed, day_of, streak
from yams.history.summary import Summary

GAME = Summary.of(played(id="a"))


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


def test_a_streak_is_current_while_yesterdays_game_can_be_finished():
    days = attempts([daily(1), daily(2), daily(3, over=False)])
    assert [streak(days, date(2026, 3, today)).current for today in (3, 4, 5)] == [2, 2, 0]
