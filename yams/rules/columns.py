"""The columns: in what order each is filled, and when in a turn it may be written."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from yams.rules.boxes import Box
from yams.rules.frozen import Interned


class Order(StrEnum):
    """The order in which a column is filled."""

    ANY = "any"
    DOWN = "down"
    UP = "up"
    OUTWARD = "outward"  # Up from above the low middle box, and down from it; or from halfway.
    INWARD = "inward"

    def runs(self, boxes: Sequence[Box]) -> Sequence[Sequence[Box]]:
        """The runs of boxes along which a column is filled. The next box of each run is due."""
        middle = next((at for at, box in enumerate(boxes) if box.low_is_good), len(boxes) // 2)
        above, below = boxes[:middle], boxes[middle:]
        return {
            Order.ANY: [boxes[at : at + 1] for at in range(len(boxes))],
            Order.DOWN: [boxes],
            Order.UP: [boxes[::-1]],
            Order.OUTWARD: [above[::-1], below],
            Order.INWARD: [above, below[::-1]],
        }[self]


class Access(StrEnum):
    """When in a turn a column may be written."""

    ANY_THROW = "any"
    FIRST_THROW = "first_throw"
    NOMINATION = "nominated"  # After the first throw, or later if the box was nominated then.
    ALL_THROWN = "all_thrown"  # At any time, but it scores only if the last throw was of every die.
    DIRECTION = "directed"  # In the box that the previous player nominated.


@dataclass(frozen=True, eq=False, repr=False)
class Column(Interned):
    """A column of the sheet: every box, with rules for their order and when they may be written."""

    name: str
    order: Order = Order.ANY
    access: Access = Access.ANY_THROW
    times: int = 1  # A multiplier on its total.
    last: bool = False  # It opens once every column that is not `last` is full.
    only_best: bool = False  # A box scores only the best that it can ever hold.
    label: str = ""  # What the column is shown as, if not by its name.
    or_all_thrown: bool = False  # If nominated: it is also open after any throw of every die.
    solo: bool = False  # If directed: a player alone is directed by their own nominations.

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
        """Whether the cell's name includes its column's, as on any sheet of several columns."""
        return self.name != self.box.name

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Cell {self.name}>"


FREE = Column("free")  # The one column of a sheet that lists none.
