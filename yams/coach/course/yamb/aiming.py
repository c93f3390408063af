"""Which box of Yamb to play for."""

from collections.abc import Iterable

from yams.coach.course.principle import principle
from yams.coach.course.yamb.holding import commonest, fitting, hold_for, in_play
from yams.moves import Move, Nominate
from yams.rules import COUNTED, Box, Cell
from yams.turn import Turn

_NAMED = ("maximum", "minimum", "kare", "yamb", "full", "kenta")  # In the sentence's order.


def fit(box: Box, turn: Turn, most: int, full: int, kenta: int) -> tuple[int, int]:
    """How many dice count for a box, and its rank on a tie."""
    count = len(fitting(box, turn.dice))
    if box.face:
        return count, box.face
    return count - {"full": full, "kenta": kenta}.get(box.name, most), -_NAMED.index(box.name)


def best_fit(cells: Iterable[Cell], turn: Turn, **figures: int) -> Cell:
    return max(cells, key=lambda cell: fit(cell.box, turn, **figures))


def play_for(cell: Cell, turn: Turn) -> Move:
    """The next move towards a cell: its nomination if it needs one, or else its dice held."""
    return Nominate(cell.box.name) if cell in turn.nominations else hold_for(cell, turn)


def rare_cells(turn: Turn, ones: int) -> list[Cell]:
    """The cells that a rare throw plays for, Kare before Yamb, if there is a choice of cells."""
    cells = (*in_play(turn), *turn.nominations)
    alike = len(commonest(turn.dice))
    choices = (
        (turn.dice.count(1) >= ones, ["ones"]),
        (alike >= COUNTED, ["yamb"]),
        (alike >= COUNTED - 1, ["kare", "yamb"]),
    )
    found = (
        [cell for name in names for cell in cells if cell.box.name == name]
        for applies, names in choices
        if applies and len(cells) > 1
    )
    return next(filter(None, found), [])


@principle(
    "Use a rare throw",
    "With {ones} ones or more, play for Ones. "
    "Otherwise play for Yamb with five alike, and with four for Kare or else Yamb.",
    ones=3,
)
def rare_throws(turn: Turn, ones: int) -> Move | None:
    cells = rare_cells(turn, ones)
    return play_for(cells[0], turn) if cells else None


@principle(
    "Follow the dice",
    "Play for the box that most of your dice fit, counting {most} fewer for Max, Min, Kare and "
    "Yamb, {full} fewer for Full and {kenta} fewer for Kenta. "
    "On a tie, take the highest number, or else the first box named here.",
    most=1,
    full=2,
    kenta=3,
)
def follow_the_dice(turn: Turn, **figures: int) -> Move | None:
    cells = in_play(turn)
    if len({cell.box for cell in cells}) < 2:
        return None
    return play_for(best_fit(cells, turn, **figures), turn)


@principle(
    "Always nominate",
    "In the Nominated column, never throw again without nominating. "
    "Name the box that your dice fit best, counting as in Free.",
)
def nominate(turn: Turn) -> Move | None:
    if not turn.nominations:
        return None
    return play_for(best_fit(turn.nominations, turn, **follow_the_dice.figures), turn)
