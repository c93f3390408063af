"""Steps: what a player does, one character each. No step names a face, so the seed alone deals.

>>> from yams.record import Record
>>> match = Match.of(Record("yams", ("Ana",), seed="pips")).roll()
>>> rerolled = match.hold(0).hold(3).roll()
>>> last_step(rerolled), take_step(match, "9") == rerolled
('9', True)
"""

from collections.abc import Iterable
from typing import TypeVar

from yams.errors import IllegalMove
from yams.match import Match
from yams.moves import Keep, Nominate, Score, parse_move

M = TypeVar("M", bound=Match)

# A step is the character `ZERO` + a code. Below LOCK it is a throw, with a bit for each place held.
ZERO = ord("0")
LOCK, NOMINATE, SCORE = 64, 65, 128


def to_bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in places)


def to_places(bits: int) -> frozenset[int]:
    return frozenset(place for place in range(LOCK.bit_length()) if bits >> place & 1)


def last_step(match: Match) -> str:
    """The step that made the match's last move."""
    rules = match.game.rules
    match parse_move(match.record.moves[-1]):
        case Score(cell):
            code = SCORE + list(rules.cells).index(cell)
        case Nominate(name):
            code = NOMINATE + [box.name for box in rules.boxes].index(name)
        case Keep():  # Any other keep is followed at once by its roll.
            code = LOCK
        case _:
            code = to_bits(match.record.held)
    return chr(ZERO + code)


def take_step(match: M, step: str) -> M:
    """The match after a step, or an `IllegalMove`."""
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
