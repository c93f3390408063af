"""What a player does in a game on separate phones, other than play."""

from app.core.action import Action, Event


class OpenPlayers(Action, data_action="players"):
    """Show who is there, and what has gone out."""


class AskToGoOn(Action):
    """Ask whether to go on without the player with this key or, given none, cease to ask."""

    key: str = ""


class GoOnWithout(Action):
    """Lock the scorecard of the player who was asked about."""


class AskToResign(Action):
    """Ask whether to give up this phone's seat."""


class Resign(Action):
    """Lock this phone's scorecard, and tell the others."""


class DismissNews(Action):
    """Stop saying who has left, or has played on two devices."""


class Nudge(Action):
    """Offer the share sheet a reminder for the player whose turn it is."""


class PlayAgain(Action, data_action="rematch"):
    """Go to the rematch, and tell the others."""


class MovesSigned(Event):
    """This phone's moves have been signed, and put in this link."""

    link: str


class CopyMoves(Action):
    """Put the link of moves on the clipboard."""


class ShareMoves(Action):
    """Offer the link of moves to the system's share sheet."""


class MovesCopied(Event):
    """The link of moves is on the clipboard."""


class OpenMoves(Action):
    """Follow the link that is pasted."""


class DeleteRoom(Action, data_action="delete-room-now"):
    """Give up this phone's seat, and delete the game from this device."""


class OpenByLink(Action, data_action="by-link"):
    """Send this phone's moves in this room by link, or paste a friend's."""

    room_id: str


class AskToDeleteRoom(Action, data_action="delete-room"):
    """Ask whether to delete this room."""

    room_id: str
