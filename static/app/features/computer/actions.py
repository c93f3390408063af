"""The computer's steps, and the buttons that hurry them."""

from app.core.action import Action, Event
from yams.match import Match


class Skip(Action):
    """Finish the computer's turn at once."""


class ToggleFastPace(Action, data_action="hurry"):
    """Switch between the fast pace and the normal one."""


class ComputerMoved(Event):
    """The computer has taken a step, which gives this match."""

    match: Match


class CoachUnavailable(Event):
    """The computer cannot play at its level, for this reason."""

    reason: str
