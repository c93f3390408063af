"""Reading how a finished game stands, and sharing its result."""

from enum import StrEnum, auto

from app.core.action import Action, Event
from app.features.result.standing import Standing


class Outcome(StrEnum):
    """How a game ended for whoever played it at this device."""

    BEST = auto()
    WIN = auto()
    LOSS = auto()
    ORDINARY = auto()


class Ended(Event):
    """The game on the table has just ended. It is sent once, and not for one opened when over."""

    outcome: Outcome


class StandingRead(Event):
    """The stored games have been compared with the one on the table."""

    standing: Standing


class ShareResult(Action):
    """Offer the result to the system's share sheet, or failing that copy it."""


class CopyResult(Event):
    """There is no share sheet: put the result on the clipboard."""


class ConfirmCopy(Event):
    """Begin, or cease, to say that the result is on the clipboard."""

    shown: bool


class CopyRefused(Event):
    """The clipboard would not take this text."""

    text: str
