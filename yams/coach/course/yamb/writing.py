"""Which box of Yamb takes the last throw.

Each count builds on the one above it, and its principle applies where it changes the box.
"""

from collections.abc import Callable

from yams.coach.course.principle import principle
from yams.moves import Move, Score
from yams.rules import Cell, Section
from yams.turn import Turn


def _best_scoring(turn: Turn, count: Callable[..., int], **figures: int) -> Move | None:
    """Once no throw is left, write in the cell that counts most, and a zero only if forced."""
    if turn.throw < turn.throws:
        return None
    scoring = [cell for cell, entry in turn.entries.items() if entry.points]
    return Score(max(scoring or turn.entries, key=lambda cell: count(turn, cell, **figures)).name)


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
    return _best_scoring(turn, _lead, **pars)


def _with_bonus(turn: Turn, cell: Cell, times: int) -> int:
    return _lead(turn, cell, **par.figures) * (times if cell.box.face else 1)


@principle(
    "Mind the bonus",
    "The numbers lead to the bonus. So in Twos to Sixes, each point above or below par counts "
    "{times} when you choose where to write.",
    times=2,
)
def bonus(turn: Turn, times: int) -> Move | None:
    move = _best_scoring(turn, _with_bonus, times=times)
    return move if move != par.move(turn) else None


def _with_ones(turn: Turn, cell: Cell, each: int, usual: int) -> int:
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
    move = _best_scoring(turn, _with_ones, **figures)
    return move if move != _best_scoring(turn, _with_bonus, **bonus.figures) else None


def leads(turn: Turn) -> dict[Cell, int]:
    """Once no throw is left, each cell's lead on its par, with the bonus and the ones counted."""
    cells = turn.entries if turn.throw == turn.throws else ()
    return {cell: _with_ones(turn, cell, **ones_multiply.figures) for cell in cells}


@principle(
    "Strike out cheaply",
    "A zero misses par by the whole par: write one when every other box would miss by more. "
    "Twos, Threes and Yamb are the cheapest to strike out.",
)
def strike_out(turn: Turn) -> Move | None:
    counts = leads(turn)
    cell = max(counts, key=counts.__getitem__, default=None)
    return Score(cell.name) if cell and not turn.entries[cell].points else None
