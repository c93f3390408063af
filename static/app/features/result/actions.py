"""What is found out about a finished game, and what is done with its result."""

from enum import StrEnum, auto

from app.core.action import Action, Event
from app.core.view import Offer
from app.features.result.standing import Benchmark, Standing
from app.shared.results import Reviewed
from yams.coach.teach.habits import Habit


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


class BenchmarkFound(Event):
    """The coach knows what to compare the score with."""

    benchmark: Benchmark


class ReviewFinished(Event):
    """The coach has gone over the game on the table, as far as it could."""

    reviewed: Reviewed


class ShowMoreOffers(Action, data_action="more-offers"):
    """Show the offers that the table has no place for."""

    offers: tuple[Offer, ...]


class ShowHabit(Action, data_action="habit"):
    """Say which mistake the player keeps making, and offer its lesson."""

    habit: Habit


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
