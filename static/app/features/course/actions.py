"""Opening the course, and going through a lesson."""

from app.core.action import Action


class OpenCourse(Action, data_action="course"):
    """List the principles of the game on the table, or else those of Yams."""


class OpenLesson(Action, data_action="lesson"):
    """Begin the lesson on the principle with this name, over whatever is open."""

    principle: str
