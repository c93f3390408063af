"""The scoring that depends on several boxes: the bonus, the middle term and the joker."""

from dataclasses import dataclass
from enum import Enum, StrEnum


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


class Joker(Enum):
    """Where a later Yams may go as if it made the box. Each value is the one in a sheet's JSON."""

    NONE = False
    FORCED = True  # To its upper box if that is open, else to any lower box.
    FREE = "free"  # Anywhere, but as if it made a lower box only once its upper box is written.
