"""Beginning the guided game, coming back to it, and going on from it."""

from app.core.action import Action, Event

# What a tab remembers for a reload is the id of the interrupted game, this, and the guided game.
BEFORE_GUIDED = "\n"


class LearnToPlay(Action):
    """Begin the guided game, from the table or from any screen."""


class ResumeGuidedGame(Event):
    """The tab was reloaded during the guided game, whose record is this JSON."""

    record: str


class PlayForReal(Action):
    """Go from the guided game to the game that was under way before it, or else to a new one."""
