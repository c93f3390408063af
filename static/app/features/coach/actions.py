"""Asking for a hint, hiding a remark, and the results of the coach's work."""

from typing import TYPE_CHECKING

from app.core.action import Action, Event
from yams.record import Record

if TYPE_CHECKING:  # The first throw imports this module, and must not wait for the coach.
    from app.features.coach.remarks import Hint
    from yams.coach.teach.citing import Citation
    from yams.coach.teach.review import Step


class HideRemark(Action, data_action="hush"):
    """Remove the comment on a move from the table."""


class HintReady(Event):
    """A hint has been worked out."""

    hint: "Hint"
    citation: "Citation | None"


class MoveGraded(Event):
    """The move that led to `record` has been graded."""

    step: "Step"
    citation: "Citation | None"
    record: Record


class CoachFailed(Event):
    """A value table is missing or damaged. The note about it goes under `topic`."""

    reason: str
    topic: str


class ToggleHint(Action, data_action="hint"):
    """Show a hint, or hide the one on show."""
