"""What the challenge screen does."""

from app.core.action import Action, Event
from yams.match import Match


class NameChallenger(Action):
    """Change the name that the link carries."""

    name: str


class CopyLink(Action, data_action="copy"):
    """Put the challenge's link on the clipboard."""


class ShareLink(Action, data_action="share"):
    """Offer the challenge's link to the system's share sheet, or failing that copy it."""


class LinkCopied(Event):
    """The challenge's link is on the clipboard."""


class OpenChallenge(Action, data_action="challenge"):
    """Make a link that deals this game's dice."""

    match: Match
