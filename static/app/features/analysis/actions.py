"""Setting up a position, and what can be done with its analysis."""

from collections.abc import Sequence

from app.core.action import Action, Event
from yams import Game
from yams.coach import Advice
from yams.coach.teach.citing import Citation
from yams.coach.teach.prospects import Prospects
from yams.formats.position import Position
from yams.rules import Cell, Rules


class OpenSetup(Action, data_action="analysis"):
    """Set up a position, from an empty scorecard."""


class SetUpGame(Action):
    """Begin again from the empty scorecards of these rules."""

    rules: Rules


class SetPlayers(Action):
    """Have this many players."""

    count: int


class ShowColumn(Action):
    """Show the column with this index, of this seat's scorecard."""

    seat: int
    column: int


class ToggleWritten(Action, data_action="written"):
    """Mark a cell as written, or as open."""

    cell: Cell


class ToggleAllWritten(Action, data_action="all-written"):
    """Mark the whole column as written or, if it is, as open."""


class SetUpperSum(Action):
    """Make the written upper boxes add up to these points."""

    points: int


class SetSavedThrows(Action):
    """Give the scorecard shown this many saved throws."""

    count: int


class SetPoints(Action):
    """Put these points in a written cell."""

    cell: Cell
    points: int


class AddDie(Action):
    """Add a die to the throw. The last one opens the analysis."""

    face: int


class EraseDie(Action):
    """Take the last die away."""


class OpenTyped(Action):
    """Analyse the position that is typed in its field."""


class RankMoves(Action):
    """Analyse the position as it is set up."""


class ChangeTurn(Action):
    """Analyse this position, which differs in its throw or nomination."""

    position: Position


class Ranked(Event):
    """The coach has ranked the moves of the position."""

    game: Game
    moves: Sequence[Advice]
    expected: float
    prospects: Prospects | None  # Of the best move.
    citation: Citation | None


class FoundImpossible(Event):
    """No game can reach the position, for this reason."""

    reason: str


class ChangePosition(Action):
    """Go from the analysis to the setting up of its position."""


class PlayOn(Action):
    """Practise from the position, with new dice."""


class CopyPosition(Action):
    """Put the link to the position on the clipboard."""


class SharePosition(Action):
    """Offer the position's link to the system's share sheet."""


class PositionCopied(Event):
    """The position's link is on the clipboard."""


class Analyse(Action):
    """Rank the moves of this position."""

    game: Game


class OpenPosition(Event):
    """Rank the moves of a position given as a line or a link, which may be refused."""

    text: str
