"""The periods that standings cover, by the clock of the place where each game was played."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple, Self

from yams.history.results import Result

DAWN = 5  # The hour at which one evening ends, and the next day's games begin to count.


class Period(NamedTuple):
    """The games begun from `start` to before `stop`. Both are compared as ISO 8601 text.

    >>> Period.evening(datetime(2027, 1, 1, 0, 30))
    Period(start='2026-12-31T05', stop='2027-01-01T05')
    """

    start: str
    stop: str

    @classmethod
    def evening(cls, time: datetime) -> Self:
        """The day of play that a local time belongs to. It goes on past midnight."""
        first = time.toordinal() - (time.hour < DAWN)
        days = (min(max(day, 1), date.max.toordinal()) for day in (first, first + 1))
        return cls(*(f"{date.fromordinal(day)}T{DAWN:02}" for day in days))

    @classmethod
    def month(cls, day: date) -> Self:
        return cls(f"{day.year:04}-{day.month:02}", f"{day.year:04}-{day.month + 1:02}")

    @classmethod
    def year(cls, year: int) -> Self:
        return cls(f"{year:04}-01", f"{year:04}-13")

    def select(self, games: Iterable[Result]) -> list[Result]:
        start, stop = self
        return [game for game in games if start <= game.started < stop]


ALL_TIME = Period("", "~")  # It alone has the games without a date.


def years(games: Iterable[Result]) -> list[int]:
    """The years in which games were played, the latest first."""
    return sorted(map(int, {game.started[:4] for game in games} - {""}), reverse=True)


def evening_of(game: Result, games: Iterable[Result]) -> list[Result]:
    """The games of the same evening as `game`, on any sheet, that one of its people played in."""
    if not game.started:
        return [game]
    evening = Period.evening(datetime.fromisoformat(game.started)).select(games)
    return [other for other in evening if other.totals.keys() & game.totals.keys()]
