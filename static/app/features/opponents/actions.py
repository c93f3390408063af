"""Opening the ladder, and playing one of its opponents."""

from app.core.action import Action
from yams.rules import Rules


class OpenLadder(Action, data_action="ladder"):
    """List the computer opponents, for a game by these rules."""

    rules: Rules


class PlayOpponent(Action):
    """Begin a game against the computer at a level or, by default, against the next opponent."""

    rules: Rules
    level: str | None = None
