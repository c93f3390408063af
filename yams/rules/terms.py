"""The parts of a column's total that depend on several boxes: the bonus and the middle term."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Bonus:
    """The points that a column's upper section earns on reaching a target."""

    points: int
    target: int
    par: int | None = None  # How many dice in every upper box make exactly the target, if any.


NO_BONUS = Bonus(0, target=0)


class Middle(StrEnum):
    """What the high and the low middle box add to their column."""

    TIMES_ONES = "times_ones"  # (high − low) × the box of face 1.
    DIFFERENCE = "difference"  # high − low.
    ORDERED = "ordered"  # Both, but the second one written scores 0 unless high > low.
