"""Moving about a review, and practising."""

from app.core.action import Action, Event
from yams.coach.review import Review
from yams.match import Match


class ReviewProgressed(Event):
    """The coach has gone over this many moves."""

    done: int


class ReviewReady(Event):
    """The coach has gone over the whole game."""

    review: Review


class ShowPlayer(Action):
    """Show the account and the decisions of this seat."""

    seat: int


class StepBy(Action, data_action="step"):
    """Go this many moves on, or back."""

    moves: int


class SlideTo(Action):
    """Show the move with this number."""

    number: int


class GoToDecision(Action, data_action="go-to"):
    """Show the move with this number, and scroll to it."""

    number: int


class ListAllDecisions(Action, data_action="list-all"):
    """List every decision, and not only the costliest."""


class Retry(Action):
    """Put the position shown on the table, as practice."""


class PractiseAgain(Action):
    """Go back to the position that the practice began from."""


class StopPractice(Action):
    """Go back to the review."""


class PracticeStopped(Event):
    """This is the game that the practice interrupted, as it is stored now."""

    match: Match
