"""Opening the course, and going through a lesson."""

from app.core.action import Action


class OpenCourse(Action, data_action="course"):
    """List the principles of the game on the table, or else those of Yams."""


class OpenLesson(Action, data_action="lesson"):
    """Begin the lesson on the principle with this name, over whatever is open."""

    principle: str


class ChooseCourse(Action):
    """List the principles of the game with this name."""

    name: str


class TurnPage(Action):
    """Go on to the lesson's next position."""


class OpenCrib(Action, data_action="crib"):
    """Show the course of the game with this name on one page."""

    name: str


class PrintCrib(Action):
    """Offer to print that page."""
