"""What the old notebook's screens do."""

from app.core.action import Action, Event


class OpenNotebook(Action, data_action="notebook"):
    """Show the past games, and the ways to add some."""


class OpenPastGame(Action, data_action="past-game"):
    """Show a past game, to be corrected or deleted."""

    game_id: str


class PastGamesChanged(Event):
    """Past games were added, corrected or deleted."""
