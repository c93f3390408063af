"""How a game is played, and who plays each seat."""

from enum import Enum, auto

from app.core.value import Value
from yams.match import Match
from yams.record import Record


class Mode(Enum):
    """Where a game's dice come from, and whether the game is kept."""

    SEEDED = auto()  # The page throws the dice.
    PAD = auto()  # The players throw real dice, and the page keeps the score.
    PRACTICE = auto()  # A position that is played on, with seeded dice. It is not saved.
    PAD_PRACTICE = auto()  # The same, from the review of a game on the pad.
    GUIDED = auto()  # The guided game: a practice from the first turn, whose moves are not graded.

    @classmethod
    def of(cls, seed: str | None) -> "Mode":
        """The mode of a stored game with this seed."""
        return cls.PAD if seed is None else cls.SEEDED

    @property
    def has_real_dice(self) -> bool:
        return self in (Mode.PAD, Mode.PAD_PRACTICE)

    @property
    def is_practice(self) -> bool:
        return self in (Mode.PRACTICE, Mode.PAD_PRACTICE, Mode.GUIDED)

    @property
    def is_graded(self) -> bool:
        """Whether the coach comments on every decision."""
        return self in (Mode.PRACTICE, Mode.PAD_PRACTICE)

    @property
    def for_practice(self) -> "Mode":
        return Mode.PAD_PRACTICE if self.has_real_dice else Mode.PRACTICE


class Person(Value):
    """A seat played by someone at this device."""


class Computer(Value):
    """A seat played by the computer, at one of `yams.coach.play.levels.LEVELS`."""

    level: str


class Friend(Value):
    """A seat played by someone at another device."""


Seat = Person | Computer | Friend

_PERSON = Person()  # Made once, since every draw asks for it many times.


def seat_at(record: Record, index: int) -> Seat:
    level = record.level(index)
    return Computer(level) if level else _PERSON


def seat_to_play(match: Match) -> Seat | None:
    """Who is to play, unless the game is over."""
    if match.is_own_turn:
        return seat_at(match.record, match.game.seat)
    return None if match.game.over else Friend()
