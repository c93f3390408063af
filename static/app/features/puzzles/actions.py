"""Choosing a puzzle, and what its answer leads to."""

from app.core.action import Action, Event
from app.shared.puzzles import Library
from yams.coach.teach.citing import Citation
from yams.rules import Rules


class LibraryLoaded(Event):
    """The puzzles and the progress have been read."""

    library: Library
    is_final: bool  # False while the coach is still going over games.


class NextPuzzle(Action):
    """Show the first puzzle that waits under this topic."""

    topic: str


class Recorded(Event):
    """An answer has been stored, which gave this library and moved the rating by so much."""

    library: Library
    change: int | None  # None if the answer does not count for the rating.
    citation: Citation | None


class OpenPuzzles(Action, data_action="puzzles"):
    """List the puzzles or, given a topic, begin on it, with this player's mistakes first."""

    topic: str = ""
    player: str = ""
    rules: Rules | None = None  # The sheet that they should suit, if not the one on the table.
