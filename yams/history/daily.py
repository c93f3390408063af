"""The daily Yams: the same dice for everyone on the same date, wherever they are."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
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
    """The game that counts for each day: the first solo game on its seed.

    It is begun that day or, as from the link of a friend whose day begins sooner, the day before.
    """
    found: dict[date, Summary] = {}
    dailies = [(day, game) for game in games if (day := day_of(game.seed))]
    for day, game in sorted(dailies, key=lambda daily: daily[1].order):
        plain = game.rules == RULES and not game.options and len(game.players) == 1
        if plain and not game.seen and game.started and _days_after(day, game.started) in (-1, 0):
            found.setdefault(day, game)
    return found


def can_count(attempt: Summary | None, *, dice_seen: bool) -> bool:
    """Whether a day still has a try that counts: one to finish, or else one on unseen dice."""
    return not attempt.over if attempt else not dice_seen


def is_in_time(day: date, attempt: Summary) -> bool:
    """Whether an attempt was finished by the end of the next day, as a streak needs."""
    return attempt.over and (not attempt.finished or _days_after(day, attempt.finished) <= 1)


def streak(attempts: Mapping[date, Summary], today: date) -> Streak:
    """The current and longest streaks. One is current for as long as it can be carried on."""
    runs: dict[int, int] = {}
    for day in sorted(day.toordinal() for day, game in attempts.items() if is_in_time(day, game)):
        runs[day] = runs.get(day - 1, 0) + 1
    days_back = 3 if today - timedelta(days=1) in attempts else 2  # That one can still be finished.
    ends = (runs.get(today.toordinal() - back, 0) for back in range(days_back))
    return Streak(next(filter(None, ends), 0), max(runs.values(), default=0))


def squares(own: int, others: Iterable[int]) -> str:
    """A square for each of the other totals: green if `own` beats it, yellow if level with it.

    It comes from totals alone, so it tells nothing of any throw, turn or box.

    >>> squares(230, [170, 251, 230, 204])
    '🟩⬜🟨🟩'
    """
    return "".join("🟩" if own > total else "🟨" if own == total else "⬜" for total in others)


def _days_after(day: date, time: str) -> int:
    """How many days after `day` a time is, by its own local date."""
    return (date.fromisoformat(time[:10]) - day).days
