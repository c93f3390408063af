"""A seat's steps as they are sent, one character each. None names a face: the seed alone deals.

>>> from yams.record import Record
>>> match = Match.of(Record("yams", ("Ana",), seed="pips")).roll()
>>> holding = match.hold(0).hold(3)
>>> encode_step(holding, ThrowDice()), take_step(match, "9") == holding.roll()
('9', True)
"""

from collections.abc import Iterable
from typing import TypeVar

from yams.errors import IllegalMove
from yams.match import LockScorecard, Match, Step, ThrowDice
from yams.moves import Nominate, Score

M = TypeVar("M", bound=Match)

# A step is the character `ZERO` + a code. Below LOCK it is a throw, with a bit for each place held.
ZERO = ord("0")
LOCK, NOMINATE, SCORE = 64, 65, 128


def to_bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in places)


def to_places(bits: int) -> frozenset[int]:
    return frozenset(place for place in range(LOCK.bit_length()) if bits >> place & 1)


def encode_step(match: Match, step: Step) -> str | None:
    """The character for a legal step in this match, or None if no such step is ever sent."""
    rules = match.game.rules
    match step:
        case ThrowDice(None):
            code = to_bits(match.held)
        case LockScorecard():
            code = LOCK
        case Nominate(name):
            code = NOMINATE + [box.name for box in rules.boxes].index(name)
        case Score(cell):
            code = SCORE + list(rules.cells).index(cell)
        case _:
            return None
    return chr(ZERO + code)


def take_step(match: M, step: str) -> M:
    """The match after the step with this character, or an `IllegalMove`."""
    code, rules, turn = ord(step) - ZERO, match.game.rules, match.game.turn
    if code in range(2 ** len(turn.dice)):
        return match.noting(held=to_places(code)).roll()
    if code == LOCK and not turn.awaits_roll:
        return match.lock()
    if code - NOMINATE in range(len(rules.boxes)):
        return match.play(Nominate(rules.boxes[code - NOMINATE].name))
    if code - SCORE in range(len(rules.cells)):
        return match.play(Score(list(rules.cells)[code - SCORE]))
    raise IllegalMove("that move cannot be made now")
