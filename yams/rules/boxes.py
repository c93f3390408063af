"""The boxes: what five dice need to make each one, and what they are then worth."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import combinations

Dice = tuple[int, ...]
Pattern = Callable[[Dice], bool]
Count = Callable[[Dice], int]

FACES = range(1, 7)
COUNTED = 5  # However many dice are thrown, five count.


class Section(StrEnum):
    """The parts of a column, each added up in its own way."""

    UPPER = "upper"
    MIDDLE = "middle"
    LOWER = "lower"


def anything(_five: Dice) -> bool:
    return True


def alike(number: int) -> Pattern:
    return lambda five: max(map(five.count, five)) >= number


def in_a_row(number: int) -> Pattern:
    straights = [set(FACES[start : start + number]) for start in range(len(FACES) - number + 1)]
    return lambda five: any(straight.issubset(five) for straight in straights)


def three_and_two(five: Dice) -> bool:
    return set(map(five.count, five)) == {3, 2}


def no_dice(_five: Dice) -> int:
    return 0


def dice_showing(face: int) -> Count:
    return lambda five: face * five.count(face)


def dice_alike(number: int) -> Count:
    return lambda five: number * max(five, key=five.count)


@dataclass(frozen=True, eq=False, repr=False)
class Box:
    """One row of the sheet. Dice that meet its `needs` score what it `counts` plus its `premium`.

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
    premium: tuple[int, ...] = (0,)  # By throw. The last value serves for any later throw.
    face: int = 0  # The face that an upper box collects.
    low_is_good: bool = False

    def __repr__(self) -> str:
        return f"<Box {self.name}>"

    @property
    def is_five_alike(self) -> bool:
        """Whether this is the Yams box or the Yamb box."""
        return self in (YAMS, YAMB)

    def score(self, dice: Dice, throw: int = 1) -> int:
        """The points that `dice` write here after the given throw."""
        five = self.best_five(dice)
        return self.worth(five, throw) if self.needs(five) else 0

    def worth(self, five: Dice, throw: int = 1) -> int:
        """The points for five dice that are taken to make the box, as a joker is."""
        return self.counts(five) + self.premium[min(throw, len(self.premium)) - 1]

    def best_five(self, dice: Dice) -> Dice:
        """The five of `dice` that suit this box best, ascending."""
        return _best_five(self, tuple(sorted(dice)))


@cache
def _best_five(box: Box, dice: Dice) -> Dice:
    pick = min if box.low_is_good else max
    return pick(combinations(dice, COUNTED), key=lambda five: (box.needs(five), box.counts(five)))


UPPER = tuple(
    Box(name, Section.UPPER, counts=dice_showing(face), face=face)
    for face, name in enumerate(["ones", "twos", "threes", "fours", "fives", "sixes"], start=1)
)
ONES = UPPER[0]

THREE_OF_A_KIND = Box("three_of_a_kind", Section.LOWER, alike(3))
FOUR_OF_A_KIND = Box("four_of_a_kind", Section.LOWER, alike(4))
FULL_HOUSE = Box("full_house", Section.LOWER, three_and_two, no_dice, premium=(25,))
SMALL_STRAIGHT = Box("small_straight", Section.LOWER, in_a_row(4), no_dice, premium=(30,))
LARGE_STRAIGHT = Box("large_straight", Section.LOWER, in_a_row(5), no_dice, premium=(40,))
YAMS = Box("yams", Section.LOWER, alike(5), no_dice, premium=(50,))
CHANCE = Box("chance", Section.LOWER)

MAXIMUM = Box("maximum", Section.MIDDLE)
MINIMUM = Box("minimum", Section.MIDDLE, low_is_good=True)
KENTA = Box("kenta", Section.LOWER, in_a_row(5), no_dice, premium=(66, 56, 46))
TRILING = Box("triling", Section.LOWER, alike(3), dice_alike(3), premium=(20,))
FULL = Box("full", Section.LOWER, three_and_two, premium=(30,))
KARE = Box("kare", Section.LOWER, alike(4), premium=(40,))
YAMB = Box("yamb", Section.LOWER, alike(5), premium=(50,))

# The same boxes as house rules score them.
KENTA_35_45 = Box("kenta", Section.LOWER, in_a_row(5), lambda five: 45 if 6 in five else 35)
KARE_FOUR_40 = Box("kare", Section.LOWER, alike(4), dice_alike(4), premium=(40,))
KARE_FOUR_50 = Box("kare", Section.LOWER, alike(4), dice_alike(4), premium=(50,))
