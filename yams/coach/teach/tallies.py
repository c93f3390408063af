"""How often each principle was kept and missed in a game, as the game's summary stores it."""

from collections.abc import Iterable, Mapping
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple, Self

from yams.coach.course import Course, course_for
from yams.coach.teach.citing import Verdict, kept_or_missed
from yams.coach.teach.review import COSTS, Grade, Step
from yams.coach.teach.slips import Kind, Slip, slips_of
from yams.history.summary import Summary


class Tally(NamedTuple):
    """One player's decisions in which one principle gave the right move."""

    kept: int = 0
    missed: int = 0
    cost: float = 0  # What the misses were graded by, in all.
    slips: tuple[Slip, ...] = ()  # Of the misses that were at least inaccuracies.

    @classmethod
    def from_data(cls, data: Any) -> Self:
        kept, missed, cost, slips = data
        read = tuple(Slip(Kind(kind), str(subject)) for kind, subject in slips)
        return cls(int(kept), int(missed), float(cost), read)

    def with_miss(self, step: Step) -> Self:
        assert step.better
        is_costly = step.severity >= COSTS[Grade.INACCURACY]
        slips = slips_of(step.before, step.move, step.better) if is_costly else ()
        return self._replace(
            missed=self.missed + 1,
            cost=round(self.cost + step.severity, 1),
            slips=tuple(dict.fromkeys([*self.slips, *slips])),
        )


Tallies = Mapping[str, Tally]  # By the principle's name.


def count(tallies: dict[str, Tally], step: Step) -> None:
    """Add a reviewed move to its player's tallies."""
    if citation := kept_or_missed(step):
        tally = tallies.get(name := citation.principle.name, Tally())
        is_kept = citation.verdict is Verdict.KEPT
        tallies[name] = tally._replace(kept=tally.kept + 1) if is_kept else tally.with_miss(step)


def with_tallies(game: Summary, course: Course, seats: Iterable[Tallies]) -> Summary:
    return game._replace(edition=edition(course), principles=[dict(it) for it in seats])


def stored_tallies(game: Summary) -> list[Tallies] | None:
    """Each seat's tallies. None if they are absent, damaged, or counted by other principles."""
    if not (course := course_for(game.ruleset)) or game.edition != edition(course):
        return None
    try:
        seats = zip(game.players, game.principles or (), strict=True)
        return [{name: Tally.from_data(it[name]) for name in it} for _player, it in seats]
    except (ValueError, TypeError, LookupError):
        return None


@cache
def edition(course: Course) -> str:
    """A digest that changes with a course's steps, and with its figures when a rule does."""
    steps = [(step.name, str(step), course.worth(step)) for step in course.steps]
    return sha256(repr((steps, course.average)).encode()).hexdigest()[:8]
