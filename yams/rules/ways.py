"""The ways of making a box: what the dice must show, and which of them then count."""

from enum import StrEnum
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

Dice = tuple[int, ...]

FACES = range(1, 7)


class Shape(NamedTuple):
    """A pattern of dice. It has one of its three fields, or none to stand for any dice.

    >>> two_pairs = Shape(alike=(2, 2))
    >>> two_pairs.is_in((2, 2, 2, 2, 6)), two_pairs.matched((2, 2, 5, 5, 6))
    (False, 14)
    """

    alike: tuple[int, ...] = ()  # Groups of at least these sizes, each of a different face.
    row: int = 0  # This many faces in a row.
    faces: Dice = ()  # These faces.

    @property
    def size(self) -> int:
        """How many dice the pattern takes."""
        return sum(self.alike) + self.row + len(self.faces)

    def is_in(self, dice: Dice) -> bool:
        return self == ANY_DICE or self.matched(dice) > 0

    def matched(self, dice: Dice) -> int:
        """The sum of the highest of `dice` that make the pattern, or 0 if none do."""
        return _matched(self, tuple(dice))


ANY_DICE = Shape()
FIVE_ALIKE = Shape(alike=(5,))


@lru_cache(maxsize=2**12)
def _matched(shape: Shape, dice: Dice) -> int:
    alike, row, faces = shape
    if alike:
        choices = permutations(set(dice), len(alike))
        wanted = [list(zip(chosen, alike, strict=True)) for chosen in choices]
    elif row:
        starts = FACES[: len(FACES) - row + 1]
        wanted = [[(face, 1) for face in range(start, start + row)] for start in starts]
    else:
        wanted = [[(face, faces.count(face)) for face in set(faces)]]
    found = (groups for groups in wanted if all(dice.count(face) >= n for face, n in groups))
    return max((sum(face * n for face, n in groups) for groups in found), default=0)


class Counts(StrEnum):
    """Which dice are added up for a box's points."""

    NONE = "none"
    ALL = "all"
    MATCHED = "matched"  # Those that make the shape. For a joker, as many of the commonest face.


class Way(NamedTuple):
    """One way of making a box: dice with its `shape` score those that it `counts`, and `plus`."""

    shape: Shape = ANY_DICE
    counts: Counts = Counts.NONE
    plus: tuple[int, ...] = (0,)  # By throw. The last value serves for any later throw.

    def points(self, dice: Dice, throw: int) -> int:
        """The points for dice that have the shape, or are taken to."""
        plus = self.plus[min(throw, len(self.plus)) - 1]
        if self.counts is Counts.MATCHED:
            return plus + (self.shape.matched(dice) or self.shape.size * max(dice, key=dice.count))
        return plus + sum(dice) if self.counts is Counts.ALL else plus
