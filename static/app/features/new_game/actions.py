"""The choices of New game, and the changes to a line-up."""

from app.core.action import Action, Event
from app.core.modes import Computer, Seat
from yams.rules import Rules


class OpenNewGame(Action, data_action="new-game"):
    """Choose a game, and who plays it."""


class ChooseRules(Action):
    """Play by these rules."""

    rules: Rules


class OpenMoreGames(Action, data_action="more-games"):
    """List every game."""


class FindGame(Action):
    """List only the games that this text names."""

    query: str


class PickGame(Action):
    """Play by the rules at this index of the list of every game."""

    at: int
    rules: Rules


class OpponentFound(Event):
    """The computer at this level is the one to play next."""

    level: str


class PlaySolo(Action, data_action="solo"):
    """Begin a game for the device's owner alone."""


class PlaySamePlayers(Action, data_action="same-players"):
    """Begin a game with the last line-up."""


class OpenFriends(Action, data_action="friends"):
    """Name the players at this phone, or invite them."""


class OpenRealDice(Action, data_action="real-dice"):
    """Name the players of a game on the score pad."""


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
    """Begin the game with the players listed."""
