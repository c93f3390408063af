"""Choosing a puzzle, and answering it."""

from app.core.action import Action, Event
from app.shared.puzzles import Library
from app.storage.puzzles import Progress
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.puzzles import Puzzle
from yams.coach.teach.review import Step


class LibraryLoaded(Event):
    """The puzzles and the progress have been read."""

    library: Library
    is_final: bool  # False while the coach is still going over games.


class NextPuzzle(Action):
    """Show the first puzzle that waits under this topic."""

    topic: str


class HoldInPuzzle(Action):
    """Hold the die at this place, or let it go."""

    place: int


class Answer(Action):
    """Answer with this move."""

    move: str

    @property
    def data_arg(self) -> str:
        return "reroll" if self.move.startswith("keep") else self.move


class Judged(Event):
    """The coach has judged an answer."""

    puzzle: Puzzle
    step: Step
    right: bool
    why: Explanation | None
    progress: Progress


class OpenPuzzles(Action, data_action="puzzles"):
    """List the puzzles or, given a theme, begin on it, with this player's mistakes first."""

    theme: str = ""
    player: str = ""
