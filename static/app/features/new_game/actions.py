"""Opening New game, and the changes to its line-up."""

from app.core.action import Action
from app.core.modes import Computer, Seat
from yams.rules import Rules


class OpenScorePad(Action, data_action="score-pad"):
    """Choose rules and players for a game with real dice."""


class OpenMoreGames(Action, data_action="more-games"):
    """List every game."""


class PickGame(Action):
    """Play by the rules at this index of the list of every game."""

    at: int
    rules: Rules


class UseRealDice(Action):
    """Play on the score pad, or not."""

    on: bool


class NamePlayer(Action):
    """Give the player at this index a name."""

    at: int
    name: str


class ChooseSeat(Action):
    """Say who plays at this index."""

    at: int
    seat: Seat


class AddPlayer(Action, data_action="add"):
    """Add a person or a computer."""

    seat: Seat

    @property
    def data_arg(self) -> str | None:
        return self.seat.level if isinstance(self.seat, Computer) else None


class RemovePlayer(Action, data_action="remove"):
    """Remove the player at this index."""

    at: int


class Start(Action):
    """Begin the game."""


class OpenNewGame(Action, data_action="new-game"):
    """Choose rules and players."""


class ChooseRules(Action):
    """Play by these rules."""

    rules: Rules
