"""The changes to a line-up and to its house rules."""

from app.core.action import Action
from app.core.modes import Computer, Seat
from yams.rules import Rules
from yams.rules.ruleset import Choice


class OpenScorePad(Action, data_action="score-pad"):
    """Choose rules and players for a game with real dice."""


class ChooseRules(Action):
    """Play by these rules."""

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


class OpenHouseRules(Action, data_action="house-rules"):
    """Show the house rules of the game chosen."""


class SetOption(Action):
    """Change one house rule."""

    option: str
    choice: Choice


class NameHouseRules(Action):
    """Change the name that the house rules would be saved under."""

    name: str


class SaveHouseRules(Action, data_action="save"):
    """Store the house rules under the name typed. If other rules have that name, ask first."""


class LeaveHouseRules(Action, data_action="done"):
    """Close the house rules, which are saved if they have been given a name."""


class ReplaceHouseRules(Action, data_action="replace"):
    """Store the house rules in place of the others of that name."""


class ForgetHouseRules(Action, data_action="forget"):
    """Delete the house rules stored under the name typed."""
