"""Which dice fit each box of Yamb, and which to hold for it."""

from dataclasses import replace

from yams.coach.course.principle import principle
from yams.moves import Keep, Move, Score
from yams.rules import COUNTED, FACES, Box, Cell, Dice, Section
from yams.turn import Turn

_INNER = FACES[1:-1]  # The faces that both Kentas have.


def in_play(turn: Turn) -> tuple[Cell, ...]:
    """The cells that the dice may be thrown again for, without a nomination."""
    return turn.open_after(turn.throw + 1) if turn.throw < turn.throws else ()


def commonest(dice: Dice) -> Dice:
    """The dice of the commonest face, the higher on a tie."""
    face = max(dice, key=lambda face: (dice.count(face), face))
    return (face,) * dice.count(face)


def kentas_made(turn: Turn) -> list[Cell]:
    """The cells in which the dice may be written now as a Kenta."""
    cells = turn.open_after(turn.throw)
    return [cell for cell in cells if cell.box.is_straight and cell.box.is_made_by(turn.dice)]


def fitting(box: Box, dice: Dice) -> Dice:
    """The dice that fit a box."""
    if box.section is Section.MIDDLE:
        return _for_middle(box, dice, **high_and_low.figures)
    if box.is_straight:
        return _for_kenta(dice, **kenta.figures)
    return _for_full(dice) if box.name == "full" else _for_alike(box, dice)


def hold_for(cell: Cell, turn: Turn) -> Move:
    """The move that the principles below give when only this cell is in play."""
    alone = replace(turn, cells=(cell,))
    moves = (step.move(alone) for step in (one_face, high_and_low, two_groups, kenta))
    return next(filter(None, moves))


def hold_for_kenta(turn: Turn, enough: int) -> Move | None:
    """The dice to hold, if Kenta is the only box in play."""
    is_alone = {cell.box.name for cell in in_play(turn)} == {"kenta"}
    return Keep(_for_kenta(turn.dice, enough)) if is_alone else None


def _for_alike(box: Box, dice: Dice) -> Dice:
    return ((box.face,) * dice.count(box.face) if box.face else commonest(dice))[:COUNTED]


def _for_middle(box: Box, dice: Dice, high: int, low: int) -> Dice:
    wanted = (die for die in dice if (die <= low if box.low_is_good else die >= high))
    return tuple(sorted(wanted, reverse=not box.low_is_good)[:COUNTED])


def _for_kenta(dice: Dice, enough: int) -> Dice:
    inner, outer = set(dice).intersection(_INNER), set(dice).difference(_INNER)
    return (*inner, max(outer)) if outer and len(inner) >= enough else tuple(inner)


def _for_full(dice: Dice) -> Dice:
    most = commonest(dice)[:3]
    pairs = [die for die in dice if die not in most and dice.count(die) > 1]
    return most + tuple(sorted(pairs)[-2:])


@principle(
    "Take the Kenta",
    "Write a Kenta as soon as you have one. To play for it, hold one each of 2, 3, 4 and 5, "
    "and once you have {enough} of those, a 6 or a 1 as well.",
    enough=3,
)
def kenta(turn: Turn, enough: int) -> Move | None:
    if cells := kentas_made(turn):
        return Score(cells[0].name)
    return hold_for_kenta(turn, enough)


@principle(
    "Hold one face",
    "For a number, hold only that number; for Kare or Yamb, the face that you have most of, "
    "the higher on a tie. Stop at five alike.",
)
def one_face(turn: Turn) -> Move | None:
    for cell in in_play(turn):
        if cell.box.face or cell.box.name in {"kare", "yamb"}:
            held = _for_alike(cell.box, turn.dice)
            return Score(cell.name) if len(held) == COUNTED else Keep(held)
    return None


@principle(
    "Max and Min",
    "Dice of {high} or more fit Max, and dice of {low} or less fit Min: hold up to five. "
    "Before the last throw, also hold dice that are one pip worse.",
    high=5,
    low=2,
)
def high_and_low(turn: Turn, high: int, low: int) -> Move | None:
    slack = turn.throw + 1 == turn.throws
    for cell in in_play(turn):
        if cell.box.section is Section.MIDDLE:
            return Keep(_for_middle(cell.box, turn.dice, high - slack, low + slack))
    return None


@principle(
    "Build a Full",
    "Your two largest groups fit a Full, the higher on a tie: hold up to three of one and two "
    "of the other. With no second pair, add your highest other die if it is {high} or more.",
    high=4,
)
def two_groups(turn: Turn, high: int) -> Move | None:
    if all(cell.box.name != "full" for cell in in_play(turn)):
        return None
    held = _for_full(turn.dice)
    other = max(set(turn.dice).difference(held), default=0)
    return Keep((*held, other) if len(set(held)) == 1 and other >= high else held)
