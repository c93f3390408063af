"""Typing names, and keeping them."""

from app.core.action import Action


class TypeName(Action):
    """Change the name typed for this seat."""

    seat: int
    name: str


class KeepNames(Action, data_action="keep-names"):
    """Give the game's players the names typed."""


class TypeOwnName(Action):
    """Change the name typed for the device's owner."""

    name: str


class KeepOwnName(Action, data_action="keep-name"):
    """Make the name typed that of the owner, and of the game's first player."""
