"""The ways of making a box: what the dice must show, and which of them then count."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

Dice = tuple[int, ...]
Pattern = Callable[[Dice], bool]
Count = Callable[[Dice], int]

FACES = range(1, 7)


@dataclass(frozen=True)
class Shape:
    """A pattern of dice. It has just one of its three fields.

    >>> two_pairs = Shape(alike=(2, 2))
    >>> two_pairs((2, 2, 2, 2, 6)), two_pairs((2, 2, 5, 5, 6)), two_pairs.matched((2, 2, 5, 5, 6))
    (False, True, 14)
    """

    alike: tuple[int, ...] = ()  # Groups of at least these sizes, each of a different face.
    row: int = 0  # This many faces in a row.
    faces: Dice = ()  # These faces.

    def __call__(self, dice: Dice) -> bool:
        return self.matched(dice) > 0

    @property
    def size(self) -> int:
        """How many dice it takes."""
        return sum(self.alike) + self.row + len(self.faces)

    def matched(self, dice: Dice) -> int:
        """The sum of the highest of `dice` that make the pattern, or 0 if none do."""
        return _matched(self.alike, self.row, self.faces, tuple(dice))


@lru_cache(maxsize=2**12)
def _matched(alike: tuple[int, ...], row: int, faces: Dice, dice: Dice) -> int:
    if alike:
        choices = permutations(set(dice), len(alike))
        wanted = [list(zip(chosen, alike, strict=True)) for chosen in choices]
    elif row:
        starts = FACES[: len(FACES) - row + 1]
        wanted = [[(face, 1) for face in range(start, start + row)] for start in starts]
    else:
        wanted = [[(face, faces.count(face)) for face in set(faces)]]
    found = (it for it in wanted if all(dice.count(face) >= count for face, count in it))
    return max((sum(face * count for face, count in groups) for groups in found), default=0)


@dataclass(frozen=True)
class Matched:
    """Counts the dice that make a shape. For a joker, it counts as many of the commonest face."""

    shape: Shape

    def __call__(self, dice: Dice) -> int:
        return self.shape.matched(dice) or self.shape.size * max(dice, key=dice.count)


@dataclass(frozen=True)
class Showing:
    """Counts the dice that show a face."""

    face: int

    def __call__(self, dice: Dice) -> int:
        return self.face * dice.count(self.face)


class Way(NamedTuple):
    """Dice that meet its `needs` score what it `counts` plus its `premium`."""

    needs: Pattern
    counts: Count
    premium: tuple[int, ...]  # By throw. The last value serves for any later throw.

    def worth(self, dice: Dice, throw: int) -> int:
        return self.counts(dice) + self.premium[min(throw, len(self.premium)) - 1]
