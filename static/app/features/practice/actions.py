"""What the banner of a practice does."""

from app.core.action import Action, Event
from yams.match import Match
from yams.record import Record


class PractiseAgain(Action):
    """Go back to the position that the practice began from."""


class StopPractice(Action):
    """Go back to the screen that it was begun on."""


class PracticeStopped(Event):
    """This is the game that the practice interrupted, as it is stored now."""

    match: Match


class Practise(Action):
    """Play on from here, saving nothing. `origin` is the game that it comes from."""

    match: Match
    origin: Record | None = None
