"""A seat's steps as they are sent, one character each. None names a face: every phone deals.

>>> from yams.record import Record
>>> match = Match.of(Record("yams", ("Ana",), seed="pips")).roll()
>>> holding = match.hold(0).hold(3)
>>> encode_step(holding, ThrowDice(), 0), take_step(match, "9", Deal("pips")) == holding.roll()
('9', True)
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from yams.dice import throw_dice
from yams.errors import IllegalMove
from yams.match import LockScorecard, Match, Step, ThrowDice
from yams.moves import Nominate, Score

M = TypeVar("M", bound=Match)

# A step is the character `ZERO` + a code. Below LOCK it is a throw: the first of a turn names its
# dealer, and a later one has a bit for each place held.
ZERO = ord("0")
LOCK, NOMINATE, SCORE = 64, 65, 128

_WITHIN_A_TURN = "".join(chr(ZERO + code) for code in range(SCORE) if code != LOCK)


class Deal(NamedTuple):
    """Where a turn's dice come from."""

    seed: str
    dealer: int = 0  # The seat whose link is in the seed, beside the player's own.


def whole_turns(steps: str) -> str:
    """A seat's steps, without those of a turn that is under way."""
    return steps.rstrip(_WITHIN_A_TURN)


def to_bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in places)


def to_places(bits: int) -> frozenset[int]:
    return frozenset(place for place in range(LOCK.bit_length()) if bits >> place & 1)


def encode_step(match: Match, step: Step, dealer: int) -> str | None:
    """The character for a legal step in this match, or None if no such step is ever sent."""
    rules = match.game.rules
    match step:
        case ThrowDice(None):
            code = to_bits(match.held) if match.game.turn.dice else dealer
        case LockScorecard():
            code = LOCK
        case Nominate(name):
            code = NOMINATE + [box.name for box in rules.boxes].index(name)
        case Score(cell):
            code = SCORE + list(rules.cells).index(cell)
        case _:
            return None
    return chr(ZERO + code)


def take_step(match: M, step: str, deal: Deal) -> M:
    """The match after the step with this character, or an `IllegalMove`."""
    code, rules, turn = ord(step) - ZERO, match.game.rules, match.game.turn
    if code in (range(2 ** len(turn.dice)) if turn.dice else [deal.dealer]):
        held = to_places(code if turn.dice else 0)
        count, seat = rules.dice - len(held), match.game.seat
        faces = throw_dice(
            deal.seed, seat=seat, turn=turn.number, throw=turn.throw + 1, count=count
        )
        return match.noting(held=held).roll(faces)
    if code == LOCK and not turn.awaits_roll:
        return match.lock()
    if code - NOMINATE in range(len(rules.boxes)):
        return match.play(Nominate(rules.boxes[code - NOMINATE].name))
    if code - SCORE in range(len(rules.cells)):
        return match.play(Score(list(rules.cells)[code - SCORE]))
    raise IllegalMove("that move cannot be made now")
