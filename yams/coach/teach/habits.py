"""The principle that a player keeps missing, and how they miss it."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from yams.coach.course import Course, Principle
from yams.coach.teach.slips import Kind, Slip
from yams.coach.teach.tallies import Tally, stored_tallies
from yams.history.statistics import Career, Played

GAMES = 3  # How many of the latest games are looked at.


class Habit(NamedTuple):
    """A principle that cost an inaccuracy or worse in each of a player's latest games."""

    course: Course
    principle: Principle
    latest: str  # The id of the last of these games.
    games: int
    cost: float
    slip: Slip  # The most telling description that fits a miss in every one of them.


def latest_games(career: Career) -> list[Played]:
    """The games in which a habit is looked for, the last first. Those without dice show none."""
    return [it for it in reversed(career.games) if any(it.game.faces[it.seat])][:GAMES]


def worst_habit(
    course: Course, games: Sequence[Played], finished: Mapping[str, date]
) -> Habit | None:
    """The habit of the most games running, and of those the costliest.

    `finished` has the day of each lesson taken. Only later games count against its principle.
    """
    habits = []
    for principle in course.principles:
        if run := list(_run(principle, games, finished.get(principle.name))):
            cost, slip = sum(tally.cost for tally in run), _common_slip(run)
            habits.append(Habit(course, principle, games[0].game.id, len(run), cost, slip))
    return max(habits, key=lambda habit: (habit.games, habit.cost), default=None)


def _run(principle: Principle, games: Sequence[Played], taught: date | None) -> Iterator[Tally]:
    """The principle's tallies, back to the first game without a costly miss."""
    for game, seat, *_rest in games:
        seats = stored_tallies(game)
        tally = seats[seat].get(principle.name) if seats else None
        if not (tally and tally.slips) or (taught and game.started[:10] <= taught.isoformat()):
            return
        yield tally


def _common_slip(run: Sequence[Tally]) -> Slip:
    common = (slip for slip in run[0].slips if all(slip in tally.slips for tally in run))
    return min(common, key=lambda slip: (not slip.subject, list(Kind).index(slip.kind)))
