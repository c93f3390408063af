"""Beginning the guided game."""

from app.core.action import Action


class LearnToPlay(Action):
    """Begin the guided game, from the table or from any screen."""
