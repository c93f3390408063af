"""Beginning a practice, and what its banner does."""

from app.core.action import Action, Event
from app.core.modes import Mode
from yams.match import Match
from yams.record import Record


class PractiseAgain(Action):
    """Go back to the position that the practice began from."""


class StopPractice(Action):
    """Go back to the screen that the practice was begun on."""


class PracticeStopped(Event):
    """The game that the practice interrupted has been read again."""

    match: Match


class Practise(Action):
    """Play on from this match, saving nothing. `origin` is the game that it comes from."""

    match: Match
    origin: Record | None = None
    mode: Mode | None = None  # By default, the practice that suits the match's dice.
