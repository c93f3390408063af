"""The computer's steps, and the buttons that hurry them."""

from app.core.action import Action, Event
from yams.match import Step


class Skip(Action):
    """Finish the computer's turn at once."""


class ToggleFastPace(Action, data_action="hurry"):
    """Switch between the fast pace and the one chosen before."""


class ComputerMoved(Event):
    """The computer has chosen its next step or, when skipping, all those of its turn."""

    steps: tuple[Step, ...]


class ValueTableMissing(Event):
    """The computer cannot play until its value table has been fetched."""


class LevelUnknown(Event):
    """A typed record names a level that does not exist, as `reason` says."""

    reason: str
