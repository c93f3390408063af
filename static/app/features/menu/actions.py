"""Opening the menu, and choosing from it."""

from app.core.action import Action


class Go(Action):
    """Close every screen, and send the action of the entry chosen."""

    action: Action

    @property
    def data_arg(self) -> str:
        return self.action.data_action


class OpenMenu(Action, data_action="menu"):
    """Show the menu."""


class OpenLearn(Action, data_action="learn"):
    """List the ways to get better at the game."""
