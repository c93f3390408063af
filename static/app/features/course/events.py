"""What the course's effects report. It is apart from the actions, since it imports the coach."""

from collections.abc import Mapping
from datetime import date

from app.core.action import Event
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.lessons import Lesson


class ProgressRead(Event):
    """These lessons are finished."""

    finished: Mapping[str, date]


class LessonLoaded(Event):
    """The open lesson's positions have been read."""

    lesson: Lesson


class ExceptionExplained(Event):
    """The coach has worked out why the principle's move is not the best in the exception."""

    why: Explanation | None
