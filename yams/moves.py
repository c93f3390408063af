"""Moves and their notation. Parsing ignores letter case and spacing; `str` gives one spelling.

>>> print(parse_move("  KEEP 6 1  6"))
keep 1 6 6
>>> parse_move("Score Free / Kare")
Score(cell='free/kare')
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from yams.errors import IllegalMove, quoted
from yams.rules import FACES, Dice
from yams.rules.names import identifier


@dataclass(frozen=True)
class Roll:
    """A throw: the face of every die afterwards, the kept ones included, in order of place."""

    dice: Dice

    def __str__(self) -> str:
        return " ".join(["roll", *map(str, self.dice)])


@dataclass(frozen=True)
class Keep:
    """A decision to keep these dice and reroll the others."""

    dice: Dice

    def __str__(self) -> str:
        return " ".join(["keep", *map(str, sorted(self.dice))])


@dataclass(frozen=True)
class Nominate:
    """A commitment to write this box in the `nominated` column, even if it scores 0."""

    box: str

    def __str__(self) -> str:
        return f"nominate {self.box}"


@dataclass(frozen=True)
class Score:
    """A decision to end the turn by scoring the current dice in a cell."""

    cell: str

    def __str__(self) -> str:
        return f"score {self.cell}"


@dataclass(frozen=True)
class Write:
    """A whole turn on the score pad: points without dice, and any bonus for a later Yams."""

    cell: str
    points: int
    extra: int = 0
    throws: int | None = None  # How many the turn took, if that is told.

    def __str__(self) -> str:
        extra = f" +{self.extra}" if self.extra else ""
        throws = "" if self.throws is None else f" in {self.throws}"
        return f"write {self.cell} {self.points}{extra}{throws}"


@dataclass(frozen=True)
class Leave:
    """The end of one player's game: their scorecard is locked, and the others go on."""

    def __str__(self) -> str:
        return "leave"


@dataclass(frozen=True)
class GiveTurn:
    """On the score pad: the next turn is this seat's, whoever was to play."""

    seat: int  # From 0, as everywhere in code. The notation counts from 1.

    def __str__(self) -> str:
        return f"seat {self.seat + 1}"


@dataclass(frozen=True)
class StepOut:
    """On the score pad: this seat's player leaves the table, and the others go on."""

    seat: int

    def __str__(self) -> str:
        return f"leave {self.seat + 1}"


@dataclass(frozen=True)
class Join:
    """On the score pad: this seat's player comes late, or comes back."""

    seat: int
    catches_up: bool = True  # Whether they play the missed turns at once, or stay behind.

    def __str__(self) -> str:
        return f"join {self.seat + 1}" + ("" if self.catches_up else " behind")


SeatMove = GiveTurn | StepOut | Join  # Made between turns, and part of none.
Move = Roll | Keep | Nominate | Score | Write | Leave | SeatMove

_FACES = {str(face): face for face in FACES}
_MAX_DIGITS = 4


def parse_move(text: str) -> Move:
    """Parse a move. `Game.play` checks whether it is legal."""
    if not isinstance(text, str):
        raise _not_a_move(text)
    return _parse(text)


@lru_cache(maxsize=2048)
def _parse(text: str) -> Move:
    match text.lower().replace("+", " + ").split():
        case ["roll", *faces]:
            return Roll(_dice(faces))
        case ["keep", *faces]:
            return Keep(tuple(sorted(_dice(faces))))
        case ["nominate", *box] if box:
            return Nominate(_name(box))
        case ["score", *cell] if cell:
            return Score(_name(cell))
        case ["write", *entry, "in", throws] if entry[1:] and _is_number(entry[-1]):
            return _write(entry, _throws(throws))
        case ["write", *entry] if entry[1:]:
            return _write(entry)
        case ["leave"]:
            return Leave()
        case ["seat" | "leave" as verb, number]:
            return (GiveTurn if verb == "seat" else StepOut)(_seat(number))
        case ["join", number, *how] if how in ([], ["behind"]):
            return Join(_seat(number), catches_up=not how)
    raise _not_a_move(text)


def _not_a_move(text: object) -> IllegalMove:
    return IllegalMove(
        "{text} is not a move; moves are roll FACES, keep FACES, nominate BOX, score CELL "
        "and write CELL POINTS",
        text=quoted(text),
    )


def _write(words: Sequence[str], throws: int | None = None) -> Write:
    match words:
        case [*cell, points, "+", extra] if cell and not points.endswith(("_", "/")):
            return Write(_name(cell), _points(points), _points(extra), throws)
    return Write(_name(words[:-1]), _points(words[-1]), throws=throws)


def _dice(words: Sequence[str]) -> Dice:
    """Faces with spaces, commas or nothing between them."""
    try:
        return tuple(_FACES[face] for face in "".join(words) if face != ",")
    except KeyError as error:
        word = next(word for word in words if error.args[0] in word)
        raise IllegalMove("a die shows 1 to 6, not {face}", face=quoted(word)) from None


def _name(words: Sequence[str]) -> str:
    return identifier(" ".join(words))


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= _MAX_DIGITS


def _seat(word: str) -> int:
    if not _is_number(word):
        raise IllegalMove("there is no seat {seat}", seat=quoted(word))
    return int(word) - 1


def _throws(word: str) -> int:
    if not _is_number(word):
        raise IllegalMove("{text} is not a number of throws", text=quoted(word))
    return int(word)


def _points(word: str) -> int:
    if not _is_number(word):
        raise IllegalMove("{text} is not a number of points", text=quoted(word))
    return int(word)
