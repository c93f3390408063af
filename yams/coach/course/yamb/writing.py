"""Which box of Yamb takes the last throw.

Each count builds on the one above it. Its principle applies where it changes the box.
"""

from collections.abc import Callable

from yams.coach.course.principle import principle
from yams.moves import Move, Score
from yams.rules import Cell, Section
from yams.turn import Turn

Count = Callable[..., int]  # Given a turn, a cell and a principle's figures.


def best_cell(turn: Turn, count: Count, **figures: int) -> Cell | None:
    """The cell that counts most, once no throw is left."""
    if turn.throw < turn.throws:
        return None
    return max(turn.entries, key=lambda cell: count(turn, cell, **figures))


def if_changed(cell: Cell | None, otherwise: Cell | None) -> Move | None:
    return Score(cell.name) if cell and cell is not otherwise else None


def _lead(turn: Turn, cell: Cell, alike: int, lower: int, **pars: int) -> int:
    """By how many points the dice beat a cell's par."""
    box = cell.box
    over = turn.entries[cell].points - (alike * box.face or pars.get(box.name, lower))
    return -over if box.low_is_good else over


@principle(
    "Beat the par",
    "After the last throw, write in the box that does best against its par: {alike} dice of a "
    "number, Max {maximum}, Min {minimum}, Yamb {yamb}, and {lower} for Kenta, Full or Kare.",
    alike=3,
    maximum=26,
    minimum=10,
    lower=45,
    yamb=20,
)
def par(turn: Turn, **pars: int) -> Move | None:
    if turn.throw < turn.throws:
        return None
    scoring = [cell for cell, entry in turn.entries.items() if entry.points]
    return Score(max(scoring or turn.entries, key=lambda cell: _lead(turn, cell, **pars)).name)


@principle(
    "Strike out cheaply",
    "A zero misses par by the whole par: write one when every other box would miss by more. "
    "Twos, Threes and Yamb are the cheapest to strike out.",
)
def strike_out(turn: Turn) -> Move | None:
    cell = best_cell(turn, _lead, **par.figures)
    return Score(cell.name) if cell and not turn.entries[cell].points else None


def _with_bonus(turn: Turn, cell: Cell, times: int) -> int:
    return _lead(turn, cell, **par.figures) * (times if cell.box.face else 1)


@principle(
    "Mind the bonus",
    "The numbers lead to the bonus. So in Twos to Sixes, each point above or below par counts "
    "{times} when you choose where to write.",
    times=2,
)
def bonus(turn: Turn, times: int) -> Move | None:
    plain = best_cell(turn, _lead, **par.figures)
    return if_changed(best_cell(turn, _with_bonus, times=times), plain)


def with_ones(turn: Turn, cell: Cell, each: int, usual: int) -> int:
    """A cell's lead on its par, with the bonus and the middle term counted."""
    if cell.box.face == 1:
        return _lead(turn, cell, **par.figures) * each
    if cell.box.section is Section.MIDDLE:
        scorecard = turn.scorecard
        *_, ones = scorecard.rules.middle_boxes
        return _lead(turn, cell, **par.figures) * scorecard.written(cell.column).get(ones, usual)
    return _with_bonus(turn, cell, **bonus.figures)


@principle(
    "Ones multiply",
    "Ones multiply the middle, so in Ones each die above or below par counts {each} points. "
    "A point in Max or Min counts as much as the column's Ones, or {usual} while that box is "
    "empty.",
    each=20,
    usual=4,
)
def ones_multiply(turn: Turn, **figures: int) -> Move | None:
    plain = best_cell(turn, _with_bonus, **bonus.figures)
    return if_changed(best_cell(turn, with_ones, **figures), plain)
