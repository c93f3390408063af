"""The daily Yams: the same dice for everyone on the same date, wherever they are."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from yams.history.summary import Summary

RULES = "yams"
PREFIX = "daily-"


class Streak(NamedTuple):
    """Days in a row with the daily game finished."""

    current: int
    longest: int


def daily_seed(day: date) -> str:
    """The seed of a day's game.

    >>> daily_seed(date(2026, 3, 14))
    'daily-2026-03-14'
    """
    return f"{PREFIX}{day}"


def day_of(seed: str | None) -> date | None:
    """The day whose daily seed this is, or None."""
    if seed and seed.startswith(PREFIX):
        with suppress(ValueError):
            day = date.fromisoformat(seed.removeprefix(PREFIX))
            return day if daily_seed(day) == seed else None
    return None


def attempts(games: Iterable[Summary]) -> dict[date, Summary]:
    """The game that counts for each day: the first solo game on its seed, begun that day."""
    found: dict[date, Summary] = {}
    dailies = [(day, game) for game in games if (day := day_of(game.seed))]
    for day, game in sorted(dailies, key=lambda daily: daily[1].started):
        plain = game.rules == RULES and not game.options and len(game.players) == 1
        if plain and not game.seen and game.started.startswith(str(day)):
            found.setdefault(day, game)
    return found


def streak(attempts: Mapping[date, Summary], today: date) -> Streak:
    """The current and longest streaks. One that reached yesterday still counts as current."""
    runs: dict[int, int] = {}
    for day in sorted(day.toordinal() for day, game in attempts.items() if game.over):
        runs[day] = runs.get(day - 1, 0) + 1
    current = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return Streak(current, max(runs.values(), default=0))
