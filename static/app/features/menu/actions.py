"""Choosing from the menu."""

from app.core.action import Action


class Go(Action):
    """Close the menu, and send the action of the entry chosen."""

    action: Action

    @property
    def data_arg(self) -> str:
        return self.action.data_action
