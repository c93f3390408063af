"""Moving about the guide."""

from app.core.action import Action
from yams.rules import Rules


class OpenRules(Action, data_action="rules"):
    """Show the rules of the game on the table."""


class ChooseChapter(Action):
    """Show this chapter of the guide."""

    chapter: str


class ChooseGame(Action):
    """Show these rules."""

    rules: Rules


class OpenGuide(Action, data_action="guide"):
    """Show the guide."""


class ReadRules(Action):
    """Show the guide's page on the rules at this index of a list of games."""

    at: int
    rules: Rules


class ExplainBox(Action, data_action="explain"):
    """Show the rule of the box with this name."""

    box: str
