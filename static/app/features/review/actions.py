"""Moving about a review."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.core.action import Action, Event
from yams.match import Match

if TYPE_CHECKING:  # The first throw imports this module, and must not wait for the coach.
    from yams.coach.teach.citing import Citation
    from yams.coach.teach.explanation import Explanation
    from yams.coach.teach.review import Review, Step


class ReviewProgressed(Event):
    """The coach has gone over this many moves."""

    done: int


class ReviewReady(Event):
    """The coach has gone over the whole game."""

    review: "Review"
    chances: Sequence[Sequence[float]]  # Of each seat, after each move. Empty for one player.


class Explained(Event):
    """The coach has found why another move was better than the one shown, and its principle."""

    step: "Step"
    why: "Explanation | None"
    citation: "Citation | None"


class ShowPlayer(Action):
    """Show the account and the decisions of this seat."""

    seat: int


class StepBy(Action, data_action="step"):
    """Go this many moves on, or back."""

    moves: int


class SlideTo(Action):
    """Show the move with this number."""

    number: int


class ToMistake(Action):
    """Go to the chosen player's next mistake, or for -1 to the previous one."""

    direction: int


class GoToDecision(Action, data_action="go-to"):
    """Show the move with this number, and scroll to it."""

    number: int


class ListAllDecisions(Action, data_action="list-all"):
    """List every decision, and not only the costliest."""


class Retry(Action):
    """Put the position shown on the table, as practice."""


class OpenReview(Action, data_action="review"):
    """Go over this game with the coach."""

    match: Match


class OpenMistake(Action, data_action="costliest-mistake"):
    """Go over this game with the coach, beginning at a seat's costliest mistake."""

    match: Match
    seat: int
