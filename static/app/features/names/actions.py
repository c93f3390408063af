"""Typing names, and keeping them."""

from app.core.action import Action


class KeepNames(Action, data_action="keep-names"):
    """Give the game's players the names typed."""


class TypeOwnName(Action):
    """Change the name of the device's owner."""

    name: str


class KeepOwnName(Action, data_action="keep-name"):
    """Give the owner's name to the game's first player."""
