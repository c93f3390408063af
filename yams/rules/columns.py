"""The columns: in what order each is filled, and when in a turn it may be written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from yams.rules.boxes import Box
from yams.rules.interned import Interned

# A column is filled along one or more runs of boxes, and the next box of each run is due.
Runs = Sequence[Sequence[Box]]


class Access(Enum):
    """When in a turn a column may be written."""

    ANY_THROW = auto()
    FIRST_THROW = auto()
    NOMINATION = auto()  # After the first throw, or later if the box was nominated then.
    DIRECTION = auto()  # In the box that the previous player nominated.
    ALL_THROWN = auto()  # At any time, but it scores only if the last throw was of every die.


def any_order(boxes: Sequence[Box]) -> Runs:
    return [[box] for box in boxes]


def top_down(boxes: Sequence[Box]) -> Runs:
    return [boxes]


def bottom_up(boxes: Sequence[Box]) -> Runs:
    return [boxes[::-1]]


def from_the_middle(boxes: Sequence[Box]) -> Runs:
    """Upwards from above the low middle box, and downwards from it; without one, from halfway."""
    middle = next((at for at, box in enumerate(boxes) if box.low_is_good), len(boxes) // 2)
    return [boxes[:middle][::-1], boxes[middle:]]


def to_the_middle(boxes: Sequence[Box]) -> Runs:
    return [run[::-1] for run in from_the_middle(boxes)]


@dataclass(frozen=True, eq=False, repr=False)
class Column(Interned):
    """A column of the sheet: every box, with rules for their order and when they may be written."""

    name: str
    runs: Callable[[Sequence[Box]], Runs] = any_order
    access: Access = Access.ANY_THROW
    times: int = 1  # A multiplier on its whole worth.
    last: bool = False  # It opens once every column that is not `last` is full.
    only_best: bool = False  # A box scores only the best that it can ever hold.
    label: str = ""  # What it is shown as, if not by its name.

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Column {self.name}>"


@dataclass(frozen=True, eq=False, repr=False)
class Cell(Interned):
    """A box in a column. Its name is `COLUMN/BOX`, or just `BOX` on a sheet of one column."""

    name: str
    column: Column
    box: Box

    @property
    def names_its_column(self) -> bool:
        """Whether its name has the column in it, as on any sheet of several columns."""
        return self.name != self.box.name

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Cell {self.name}>"


DOWN = Column("down", top_down)
FREE = Column("free")
UP = Column("up", bottom_up)
NOMINATED = Column("nominated", access=Access.NOMINATION)
HAND = Column("hand", access=Access.FIRST_THROW)
OUTWARD = Column("outward", from_the_middle)
INWARD = Column("inward", to_the_middle)
DIRECTED = Column("directed", access=Access.DIRECTION)
