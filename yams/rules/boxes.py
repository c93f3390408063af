"""The boxes: what dice need to make each one, and what they are then worth."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import combinations

from yams.rules import ways
from yams.rules.interned import Interned
from yams.rules.ways import Matched, Shape, Showing, Way

Dice = ways.Dice
Pattern = ways.Pattern
Count = ways.Count

FACES = ways.FACES
COUNTED = 5  # However many dice are thrown, five count, unless the sheet says six.


class Section(StrEnum):
    """The parts of a column, each added up in its own way."""

    UPPER = "upper"
    MIDDLE = "middle"
    LOWER = "lower"


def anything(_five: Dice) -> bool:
    return True


def alike(number: int) -> Pattern:
    return Shape(alike=(number,))


def in_a_row(number: int) -> Pattern:
    return Shape(row=number)


def three_and_two(five: Dice) -> bool:
    return Shape(alike=(3, 2))(five)


def no_dice(_five: Dice) -> int:
    return 0


def dice_showing(face: int) -> Count:
    return Showing(face)


def dice_alike(number: int) -> Count:
    return Matched(Shape(alike=(number,)))


@dataclass(frozen=True, eq=False, repr=False)
class Box(Interned):
    """One row of the sheet. `needs`, `counts` and `premium` are its first way of being made.

    >>> KARE.score((6, 6, 6, 6, 2, 5))
    69
    >>> KARE.best_five((6, 6, 6, 6, 2, 5))
    (5, 6, 6, 6, 6)
    >>> [KENTA.score((1, 2, 3, 4, 5, 5), throw) for throw in (1, 2, 3)]
    [66, 56, 46]
    """

    name: str
    section: Section
    needs: Pattern = anything
    counts: Count = sum
    premium: tuple[int, ...] = (0,)
    face: int = 0  # The face that an upper box collects.
    low_is_good: bool = False
    other_ways: tuple[Way, ...] = ()
    counted: int = COUNTED  # How many of the dice count.
    label: str = ""  # What it is shown as, if not by its name.

    def __repr__(self) -> str:
        return f"<Box {self.name}>"

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        return (Way(self.needs, self.counts, self.premium), *self.other_ways)

    @cached_property
    def settled_throw(self) -> int:
        """The first throw from which its points no longer depend on the throw."""
        return max(len(way.premium) for way in self.ways)

    @property
    def is_five_alike(self) -> bool:
        """Whether this is a box for five alike and nothing else, such as Yams or Yamb."""
        return all(way.needs == alike(5) for way in self.ways)

    def is_made_by(self, dice: Dice) -> bool:
        return any(way.needs(dice) for way in self.ways)

    def score(self, dice: Dice, throw: int = 1) -> int:
        """The points that `dice` write here after the given throw."""
        return _best(self, tuple(sorted(dice)), min(throw, self.settled_throw))[0]

    def worth(self, five: Dice, throw: int = 1) -> int:
        """The points for counted dice that are taken to make the box, as a joker is."""
        made = [way for way in self.ways if way.needs(five)]
        return max(way.worth(five, throw) for way in made or self.ways)

    def best_five(self, dice: Dice) -> Dice:
        """Those of `dice` that count, as suits this box best, ascending."""
        return _best(self, tuple(sorted(dice)), 1)[1]


@lru_cache(maxsize=2**15)
def _best(box: Box, dice: Dice, throw: int) -> tuple[int, Dice]:
    pick = min if box.low_is_good else max
    choices = dict.fromkeys(combinations(dice, box.counted))
    made = [five for five in choices if box.is_made_by(five)]
    five = pick(made or choices, key=lambda five: box.worth(five, throw))
    return box.worth(five, throw) if made else 0, five


# The boxes of Yams and Yamb by name. Being values, they are the ones that the sheets' files give.
UPPER = tuple(
    Box(name, Section.UPPER, counts=dice_showing(face), face=face)
    for face, name in enumerate(["ones", "twos", "threes", "fours", "fives", "sixes"], start=1)
)
ONES = UPPER[0]

THREE_OF_A_KIND = Box("three_of_a_kind", Section.LOWER, alike(3))
FOUR_OF_A_KIND = Box("four_of_a_kind", Section.LOWER, alike(4))
FULL_HOUSE = Box("full_house", Section.LOWER, Shape(alike=(3, 2)), no_dice, premium=(25,))
SMALL_STRAIGHT = Box("small_straight", Section.LOWER, in_a_row(4), no_dice, premium=(30,))
LARGE_STRAIGHT = Box("large_straight", Section.LOWER, in_a_row(5), no_dice, premium=(40,))
YAMS = Box("yams", Section.LOWER, alike(5), no_dice, premium=(50,))
CHANCE = Box("chance", Section.LOWER)

MAXIMUM = Box("maximum", Section.MIDDLE)
MINIMUM = Box("minimum", Section.MIDDLE, low_is_good=True)
KENTA = Box("kenta", Section.LOWER, in_a_row(5), no_dice, premium=(66, 56, 46))
TRILING = Box("triling", Section.LOWER, alike(3), dice_alike(3), premium=(20,))
FULL = Box("full", Section.LOWER, Shape(alike=(3, 2)), premium=(30,))
KARE = Box("kare", Section.LOWER, alike(4), premium=(40,))
YAMB = Box("yamb", Section.LOWER, alike(5), premium=(50,))

# The same boxes as house rules score them.
_HIGH_KENTA = Way(Shape(faces=(2, 3, 4, 5, 6)), no_dice, premium=(45,))
KENTA_35_45 = Box("kenta", Section.LOWER, in_a_row(5), no_dice, (35,), other_ways=(_HIGH_KENTA,))
KARE_FOUR_40 = Box("kare", Section.LOWER, alike(4), dice_alike(4), premium=(40,))
KARE_FOUR_50 = Box("kare", Section.LOWER, alike(4), dice_alike(4), premium=(50,))
