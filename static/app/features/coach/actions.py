"""Hiding a remark, and the results of the coach's work."""

from app.core.action import Action, Event
from app.features.coach.remarks import Hint
from yams.coach.teach.review import Step
from yams.record import Record


class HideRemark(Action, data_action="hush"):
    """Remove the comment on a move from the table."""


class HintReady(Event):
    """A hint has been worked out."""

    hint: Hint


class MoveGraded(Event):
    """The move that led to `record` has been graded."""

    step: Step
    record: Record


class CoachFailed(Event):
    """One of the coach's tables is missing or damaged. The note about it goes under `topic`."""

    reason: str
    topic: str
