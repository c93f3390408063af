"""Which column of Classic Yamb takes a throw."""

from collections.abc import Iterable

from yams.coach.course.principle import principle
from yams.coach.course.yamb import aiming, holding, writing
from yams.moves import Move, Score
from yams.rules import Access, Cell, Order
from yams.turn import Turn


def _is_ordered(cell: Cell) -> bool:
    return cell.column.order is not Order.ANY


def _is_nominated(cell: Cell) -> bool:
    return cell.column.access is Access.NOMINATION


def _need(cell: Cell, turn: Turn) -> int:
    """A column's rank on a tie: its empty boxes, with Free last."""
    if not _is_ordered(cell) and not _is_nominated(cell):
        return 0
    return len(turn.scorecard.rules.boxes) - len(turn.scorecard.written(cell.column))


def _first_choice(cells: Iterable[Cell], turn: Turn) -> Cell:
    return max(cells, key=lambda cell: (_is_ordered(cell), _need(cell, turn)))


def _best_fit(cells: Iterable[Cell], turn: Turn, dice: int) -> Cell:
    def merit(cell: Cell) -> tuple[int, ...]:
        count, rank = aiming.fit(cell.box, turn, **aiming.follow_the_dice.figures)
        return count + dice * _is_ordered(cell), _need(cell, turn), not _is_nominated(cell), rank

    return max(cells, key=merit)


@principle(
    "Take the Kenta",
    "Write a Kenta as soon as you have one: in Down or Up if you can, and in Free last. To play "
    "for it, hold one each of 2, 3, 4 and 5, and once you have {enough} of those, a 6 or a 1 as "
    "well.",
    **holding.kenta.figures,
)
def kenta(turn: Turn, enough: int) -> Move | None:
    if cells := holding.kentas_made(turn):
        return Score(_first_choice(cells, turn).name)
    return holding.hold_for_kenta(turn, enough)


@principle(
    "Use a rare throw",
    "With {ones} ones or more, play for Ones; otherwise for Yamb with five alike, and for Kare or "
    "Yamb with four. Do so in Down or Up if you can, or else nominate, and leave Free for last.",
    **aiming.rare_throws.figures,
)
def rare_throws(turn: Turn, ones: int) -> Move | None:
    cells = aiming.rare_cells(turn, ones)
    return aiming.play_for(_first_choice(cells, turn), turn) if cells else None


@principle(
    "Down and Up first",
    "Down and Up count {dice} die more when you choose what to play for, and {points} points more "
    "when you write. On a tie, choose the column with the most empty boxes, and Free last.",
    dice=1,
    points=10,
)
def down_and_up(turn: Turn, dice: int, points: int) -> Move | None:
    if cells := holding.in_play(turn):
        plain = aiming.best_fit(cells, turn, **aiming.follow_the_dice.figures)
        move = aiming.play_for(_best_fit(cells, turn, dice), turn)
        return move if str(move) != str(aiming.play_for(plain, turn)) else None
    if not (leads := writing.leads(turn)):
        return None
    cell = max(leads, key=lambda it: (leads[it] + points * _is_ordered(it), _need(it, turn)))
    return Score(cell.name) if cell is not max(leads, key=leads.__getitem__) else None


@principle(
    "When to nominate",
    "Nominate the box that your dice fit best if it at least equals Free's best, and beats Down "
    "and Up with their extra die. On a tie with Down or Up, the emptier column takes the throw.",
)
def nominate(turn: Turn) -> Move | None:
    if not turn.nominations:
        return None
    cell = _best_fit(turn.cells, turn, down_and_up.figures["dice"])
    return aiming.play_for(cell, turn) if _is_nominated(cell) else None
