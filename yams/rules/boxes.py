"""The boxes of a sheet: which dice make each one, and how many points they score in it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import combinations

from yams.rules.frozen import Interned
from yams.rules.ways import ANY_DICE, FIVE_ALIKE, Counts, Dice, Shape, Way

COUNTED = 5  # However many dice are thrown, five count, unless the sheet says six.


class Section(StrEnum):
    """The parts of a column, each added up in its own way."""

    UPPER = "upper"
    MIDDLE = "middle"
    LOWER = "lower"


@dataclass(frozen=True, eq=False, repr=False)
class Box(Interned):
    """One row of a sheet. An upper box adds up the dice of its `face`; any other has `ways`.

    >>> kare = Box("kare", Section.LOWER, (Way(Shape(alike=(4,)), Counts.ALL, plus=(40,)),))
    >>> kare.score((6, 6, 6, 6, 2, 5)), kare.counted_dice((6, 6, 6, 6, 2, 5))
    (69, (5, 6, 6, 6, 6))
    >>> kenta = Box("kenta", Section.LOWER, (Way(Shape(row=5), plus=(66, 56, 46)),))
    >>> [kenta.score((1, 2, 3, 4, 5, 5), throw) for throw in (1, 2, 3)]
    [66, 56, 46]
    """

    name: str
    section: Section
    ways: tuple[Way, ...] = (Way(counts=Counts.ALL),)
    face: int = 0  # The face that an upper box collects.
    low_is_good: bool = False
    counted: int = COUNTED  # How many of the dice count.
    label: str = ""  # What the box is shown as, if not by its name.
    served_wins: bool = False  # Points in it after a first throw win a game of several.

    def __repr__(self) -> str:
        return f"<Box {self.name}>"

    @property
    def shape(self) -> Shape:
        """The pattern of dice that makes this box, in the first of its ways."""
        return self.ways[0].shape

    @cached_property
    def settled_throw(self) -> int:
        """The first throw from which this box's points no longer depend on the throw."""
        return max(len(way.plus) for way in self.ways)

    @property
    def is_chance(self) -> bool:
        """Whether this is a lower box that any dice make."""
        return self.section is Section.LOWER and self.shape == ANY_DICE

    @property
    def is_five_alike(self) -> bool:
        """Whether this is a box for five alike and nothing else, such as Yams or Yamb."""
        return all(way.shape == FIVE_ALIKE for way in self.ways)

    @property
    def is_straight(self) -> bool:
        """Whether this is a box for faces in a row, or for given faces."""
        return bool(self.shape.row or self.shape.faces)

    def is_made_by(self, dice: Dice) -> bool:
        return any(way.shape.is_in(dice) for way in self.ways)

    def score(self, dice: Dice, throw: int = 1) -> int:
        """The points that `dice` write in this box after the given throw."""
        return _best(self, tuple(sorted(dice)), min(throw, self.settled_throw))[0]

    def score_as_made(self, counted: Dice, throw: int = 1) -> int:
        """The points for `counted` dice that are taken to make this box, as a joker is."""
        if self.face:
            return self.face * counted.count(self.face)
        made = [way for way in self.ways if way.shape.is_in(counted)]
        return max(way.points(counted, throw) for way in made or self.ways)

    def counted_dice(self, dice: Dice) -> Dice:
        """Those of `dice` that count, as suits this box best, ascending."""
        return _best(self, tuple(sorted(dice)), 1)[1]


@lru_cache(maxsize=2**15)
def _best(box: Box, dice: Dice, throw: int) -> tuple[int, Dice]:
    """The points that `dice` score in a box, and the dice that count for them."""
    pick = min if box.low_is_good else max
    choices = dict.fromkeys(combinations(dice, box.counted))
    made = [choice for choice in choices if box.is_made_by(choice)]
    counted = pick(made or choices, key=lambda choice: box.score_as_made(choice, throw))
    return box.score_as_made(counted, throw) if made else 0, counted
