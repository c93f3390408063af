"""What is entered on the pad."""

from app.core.action import Action, Event
from yams.rules import Cell


class WriteScore(Action, data_action="write"):
    """Write these points, and this bonus for a later Yams, in the cell that was picked."""

    points: int
    extra: int
    throws: int | None = None  # How many the turn took, unless that is as usual.


class WriteCorrection(Action, data_action="write"):
    """Write these points, and this bonus for a later Yams, over the entry being corrected."""

    points: int
    extra: int
    throws: int | None = None  # How many the turn took, unless that is as usual.


class ChooseThrows(Action):
    """Say how many throws the turn took, whose score is being picked or corrected."""

    throws: int


class ChooseCell(Action):
    """Move the entry being corrected to this cell."""

    cell: Cell


class SwapWith(Action, data_action="swap"):
    """Exchange the points of the entry being corrected with those of this one."""

    seat: int
    cell: Cell


class AddFace(Action, data_action="face"):
    """Enter one die of a throw."""

    face: int


class EraseFace(Action, data_action="erase"):
    """Take back the last die entered."""


class EnterDice(Action):
    """Ask for the faces of real dice, thrown by this seat or else by the one to play."""

    seat: int | None = None


class PickScore(Action):
    """Ask for the score to write in an open cell of this seat, or else of the one to play."""

    cell: Cell
    seat: int | None = None


class CorrectScore(Action, data_action="correct"):
    """Ask for another score in a written cell."""

    seat: int
    cell: Cell


class Corrected(Event):
    """A score of this seat has been corrected."""

    seat: int


class OpenPlayers(Action, data_action="pad-players"):
    """Show who is at the table, where someone can join or leave."""


class ChooseCatchingUp(Action):
    """Say whether whoever joins or comes back plays the missed turns at once."""

    catches_up: bool


class JoinLate(Action):
    """Seat the player whose name is typed."""


class LeaveEarly(Action):
    """Go on without this seat's player."""

    seat: int


class ComeBack(Action):
    """Let this seat's player, who had left, play on."""

    seat: int


class FinishWithout(Action):
    """End the game without these seats, the only ones that have boxes left."""

    seats: tuple[int, ...]


class PadChanged(Event):
    """Something that no turn shows has been done, which these words tell a screen reader."""

    news: str
