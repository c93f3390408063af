"""What one box gets from a turn played for it alone, and from the best of several such turns."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from yams.coach.turns.solver import Solver
from yams.rules import Access, Box, Cell, Column, Rules
from yams.rules.terms import NO_BONUS
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

Chances = tuple[tuple[float, float], ...]  # Each outcome, and its chance.


class Throwing(NamedTuple):
    """All that the chances of a column's boxes depend on. Columns with the same share them."""

    dice: int
    throws: int
    access: Access
    only_best: bool

    @classmethod
    def of(cls, rules: Rules, column: Column) -> "Throwing":
        is_one_throw = column.access is Access.FIRST_THROW
        access = column.access if column.access is Access.ALL_THROWN else Access.ANY_THROW
        return cls(rules.dice, 1 if is_one_throw else rules.throws, access, column.only_best)

    def rules(self, boxes: Sequence[Box]) -> Rules:
        """A sheet of one such column, with these boxes."""
        column = Column("", access=self.access, only_best=self.only_best)
        return Rules("", self.dice, tuple(boxes), (column,), NO_BONUS, self.throws, self.throws)


def merit(points: int, *, low: bool) -> int:
    """How good these points are in a box. Where `low` is good, 0 is still the worst."""
    return 42 - points if low and points else points


@cache
def chances_alone(box: Box, throwing: Throwing, *, low: bool) -> Chances:
    """The chance of each number of points, if a turn is played for the most, or the `low`est."""

    def payoff(_scorecard: Scorecard, _cell: Cell, entries: Sequence[Entry]) -> list[int]:
        return [merit(entry.points, low=low) for entry in entries]

    scorecard = Scorecard(throwing.rules([box]))
    endings = Solver(scorecard, payoff).endings(Turn(scorecard, scorecard.due))
    return tuple(sorted((entry.points, chance) for (_cell, entry), chance in endings.items()))


def best_of(chances: Iterable[tuple[float, float]], tries: float) -> Chances:
    """The chances of the highest of so many `tries`, which need not be a whole number.

    >>> best_of([(0, 0.5), (10, 0.5)], tries=2)
    ((0, 0.25), (10, 0.75))
    """
    best, at_most = [], 0.0
    for outcome, chance in sorted(chances):
        best.append((outcome, (at_most + chance) ** tries - at_most**tries))
        at_most += chance
    return tuple(best)


def mean_of_best(chances: Iterable[tuple[float, float]], tries: float) -> float:
    return sum([outcome * chance for outcome, chance in best_of(chances, tries)])
