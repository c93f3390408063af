"""Typing names, and keeping them."""

from app.core.action import Action, Event
from yams.match import Match


class KeepNames(Action, data_action="keep-names"):
    """Give the game's players the names typed."""


class TypeOwnName(Action):
    """Change the name of the device's owner."""

    name: str


class KeepOwnName(Action, data_action="keep-name"):
    """Give the owner's name to the game's first player."""


class OpenRename(Action, data_action="rename"):
    """Change the names of this game's players."""

    match: Match


class AskForName(Event):
    """Ask who played this game, if the device's owner has no name and was never asked."""

    match: Match
