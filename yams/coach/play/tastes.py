"""The tastes of the computer's levels: how much more than its true value an entry seems worth.

They go by what a box asks for, never by its name, so they hold on any sheet.
"""

from collections.abc import Callable

from yams.rules import Cell
from yams.scorecard import Scorecard

Taste = Callable[[Scorecard, Cell, int], float]
"""A function of a scorecard, one of its cells, and the points to write there."""


def for_nothing(_scorecard: Scorecard, _cell: Cell, _points: int) -> float:
    return 0


def for_five_alike(_scorecard: Scorecard, cell: Cell, points: int) -> float:
    """Five alike outweighs all else, and its box is the last to be given up."""
    return (10_000 if points else -1000) if cell.box.is_five_alike else 0


def for_straights(_scorecard: Scorecard, cell: Cell, points: int) -> float:
    """A straight attracts it the more, the more it pays."""
    return (points**2 / 6 if points else -10) if cell.box.is_straight else 0


def for_the_bonus(scorecard: Scorecard, cell: Cell, points: int) -> float:
    """While the bonus is in doubt, three or more of a face attract it, and fewer repel it."""
    face = cell.box.face
    return (
        20 * (points - 2.5 * face) if face and scorecard.tallies[cell.column].bonus_in_doubt else 0
    )
