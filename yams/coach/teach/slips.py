"""What a mistake looked like, in terms that a player would recognise in other games."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from yams.game import Game
from yams.moves import Keep, Nominate, Score, parse_move
from yams.rules import Dice

RUN = 3  # So many faces in a row are the start of a straight.


class Kind(StrEnum):
    """The ways in which a move differs from the better one, the most telling first."""

    BROKE_SET = auto()
    BROKE_PAIR = auto()
    BROKE_RUN = auto()
    HELD_TOO_MANY = auto()
    HELD_TOO_FEW = auto()
    WRONG_DICE = auto()
    STOPPED = auto()
    REROLLED = auto()
    WRONG_COLUMN = auto()
    STRUCK_OUT = auto()
    WRONG_BOX = auto()
    DID_NOT_NOMINATE = auto()
    NOMINATED = auto()
    ANY = auto()  # It fits every mistake.


class Slip(NamedTuple):
    """One true description of a mistake."""

    kind: Kind
    subject: str = ""  # The face or the name of the box that it concerns, if it says.


def slips_of(game: Game, played: str, better: str) -> Iterator[Slip]:
    """Each description that fits a mistake, with its subject and without.

    >>> game = Game.new("yams").play("roll 1 2 4 6 6")
    >>> [" ".join(slip).strip() for slip in slips_of(game, "keep 2 4", "keep 6 6")]
    ['broke_pair 6', 'broke_pair', 'wrong_dice', 'any']
    """
    for slip in _most_exact(game, played, better):
        yield from dict.fromkeys([slip, Slip(slip.kind)])
    yield Slip(Kind.ANY)


def _most_exact(game: Game, played: str, better: str) -> Iterator[Slip]:
    cells = game.rules.cells
    match parse_move(played), parse_move(better):
        case Keep(held), Keep(right):
            yield from _in_holding(game.turn.dice, held, right)
        case Keep(), Score(right):
            yield Slip(Kind.REROLLED, cells[right].box.name)
        case Score(cell), Keep():
            yield Slip(Kind.STOPPED, cells[cell].box.name)
        case Score(cell), Score(right) if cells[cell].box == cells[right].box:
            yield Slip(Kind.WRONG_COLUMN, cells[cell].box.name)
        case Score(cell), Score():
            if not game.turn.entries[cells[cell]].points:
                yield Slip(Kind.STRUCK_OUT, cells[cell].box.name)
            yield Slip(Kind.WRONG_BOX, cells[cell].box.name)
        case Nominate(box), _:
            yield Slip(Kind.NOMINATED, box)
        case _, Nominate(box):
            yield Slip(Kind.DID_NOT_NOMINATE, box)


def _in_holding(dice: Dice, held: Dice, right: Dice) -> Iterator[Slip]:
    mine, best = Counter(held), Counter(right)
    for face in best - mine:
        if best[face] == dice.count(face) > 1:
            yield Slip(Kind.BROKE_PAIR if best[face] == 2 else Kind.BROKE_SET, str(face))
    if best - mine and len(best) == len(right) == max(right) - min(right) + 1 >= RUN:
        yield Slip(Kind.BROKE_RUN)
    if mine > best:
        yield Slip(Kind.HELD_TOO_MANY)
    if mine < best:
        yield Slip(Kind.HELD_TOO_FEW)
    yield Slip(Kind.WRONG_DICE)
