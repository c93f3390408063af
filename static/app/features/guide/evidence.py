"""The figures that the guide quotes. `tests/coach/test_guide.py` checks each with the solver."""

from typing import NamedTuple

from yams import Game
from yams.record import Record


class Example(NamedTuple):
    """A position, its best move, and what a tempting one gives up."""

    dice: str
    best: str
    tempting: str
    cost: float
    last_throw: bool = False
    written: tuple[str, ...] = ()

    @property
    def game(self) -> Game:
        throws = [f"roll {self.dice}", "keep"] * (3 if self.last_throw else 1)
        moves = (*(f"write {entry}" for entry in self.written), *throws[:-1])
        return Record("yams", ("",), moves).replay()


HIGH_PAIR = Example("2 3 4 6 6", "keep 6 6", "keep 2 3 4", 3.0)
OPEN_STRAIGHT = Example("2 3 4 5 5", "keep 2 3 4 5", "keep 5 5", 2.2)
TWO_PAIRS = Example("1 2 2 5 5", "keep 5 5", "keep 2 2 5 5", 2.4)
FULL_HOUSE = Example("4 4 4 6 6", "keep 4 4 4", "score full_house", 4.7)
LOW_FULL_HOUSE = Example("1 1 1 5 5", "score full_house", "keep 1 1 1", 1.7)
LOW_THREE = Example("2 2 2 3 4", "keep 2 2 2", "keep 2 3 4", 4.8)
PAIR_OF_ONES = Example("1 1 3 4 6", "keep 3 4", "keep 1 1", 1.1)
ONE_WAY_STRAIGHT = Example("3 4 5 6 6", "keep 6 6", "keep 3 4 5 6", 2.4)
THREE_IN_HAND = Example(
    "4 5 6 6 6", "keep 6 6 6", "score three_of_a_kind", 6.3, written=("sixes 18",)
)
POOR_CHANCE = Example("2 2 3 5 6", "score twos", "score chance", 4.2, last_throw=True)
GOOD_CHANCE = Example("4 5 5 6 6", "score chance", "score ones", 8.7, last_throw=True)
FOUR_SIXES = Example("2 6 6 6 6", "score sixes", "score four_of_a_kind", 5.9, last_throw=True)
BEHIND_PAR = Example(
    "1 5 5 5 5", "score fives", "score four_of_a_kind", 8.6, last_throw=True, written=("fours 8",)
)
BONUS_LOST = Example(
    "1 2 4 5 6",
    "score ones",
    "score chance",
    3.4,
    last_throw=True,
    written=("fours 0", "fives 0", "sixes 0"),
)

# What a 0 on the first turn takes off the expected total.
ZEROS = {
    "ones": 15.9,
    "four_of_a_kind": 16.8,
    "yams": 17.7,
    "full_house": 24.5,
    "large_straight": 32.4,
    "sixes": 36.3,
}
# The chance of a small straight from three faces in a row, held through both rerolls.
STRAIGHT_FROM_END, STRAIGHT_FROM_MIDDLE = 0.52, 0.80
# The chance of the bonus after a first turn of two, three and four 4s.
BONUS_AFTER_FOURS = (0.42, 0.68, 0.87)
# What perfect play would average less if the bonus, or the Yams box, were worth nothing.
BONUS_WORTH, YAMS_WORTH = 16.2, 7.4
# In Professional Yamb: what each 1 in the first box adds to the expected total.
EACH_ONE = 18
