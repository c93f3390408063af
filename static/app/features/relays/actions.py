"""The changes to the list of relays."""

from app.core.action import Action


class TypeRelay(Action):
    """Put this text in the field at this index."""

    at: int
    text: str


class KeepRelays(Action):
    """Store the list, and close the screen."""


class ResetRelays(Action):
    """Put the default relays in the fields."""


class OpenRelays(Action, data_action="relays"):
    """Choose the relays that new invitations name."""
