"""What a player does at the table."""

from app.core.action import Action, Event
from yams.rules import Cell


class Roll(Action):
    """Throw the dice that are not held."""


class Shake(Action):
    """The same as `Roll`, by a tap on the dice before a turn's first throw."""


class Hold(Action):
    """Hold the die at this place, or let it go."""

    place: int


class PlayCell(Action, data_action="cell"):
    """Write the dice in this cell. One that can be nominated is nominated, unless `at_once`."""

    cell: Cell
    at_once: bool = False

    @property
    def data_arg(self) -> str:
        return self.cell.name


class TouchZero(Action):
    """Arm this cell, so that the next tap writes its zero."""

    cell: Cell


class Undo(Action):
    """Take back the last box, nomination or lock."""


class CorrectionUndone(Event):
    """An undo has taken back a correction of the score pad."""


class Rematch(Action):
    """Begin a new game with the same rules and players."""


class ShowResult(Action):
    """Show the last game's result, in place of what is waiting."""


class LookAt(Action, data_action="look"):
    """Show the scorecard of this seat."""

    seat: int


class OfferColumns(Action, data_action="offer"):
    """Ask in which column to play the box with this name."""

    box: str


class ChooseColumn(Action):
    """Play this cell of that box."""

    cell: Cell


class Fold(Action):
    """Fold the panel, or unfold it."""


class PointedAt(Event):
    """The mouse or the focus is on this cell, or on none."""

    cell: Cell | None


class PlayMove(Action):
    """Make this move. For a keep, hold just those dice, and reroll."""

    move: str


class SaveView(Event):
    """Store the table's HTML, as the saved view for the next start."""
