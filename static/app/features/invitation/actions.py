"""What a host and a guest do before a game begins."""

from app.core.action import Action, Event
from yams.rules import Rules


class RelaysNamed(Event):
    """The page's address names these relays for the invitation, or none."""

    relays: tuple[str, ...]


class MakeInvitation(Action):
    """Agree to the relays, and make the room."""


class NameSelf(Action):
    """Give this phone's player a name, in the lobby."""

    name: str


class Join(Action):
    """Agree to the relays, and ask for a seat."""


class ChoosePace(Action):
    """Play in turns, or all at once."""

    in_turns: bool


class ChooseSeats(Action):
    """Let so many play, the host included."""

    count: int


class RemoveGuest(Action):
    """Take back the seat of the guest with this key."""

    key: str


class StartGame(Action, data_action="start"):
    """Begin with those who are there."""


class CopyInvitation(Action):
    """Put the invitation's link on the clipboard."""


class ShareInvitation(Action):
    """Offer the invitation's link to the system's share sheet."""


class InvitationCopied(Event):
    """The invitation's link is on the clipboard."""


class OpenInvitation(Action):
    """Follow the link that is pasted."""


class InviteFriends(Action, data_action="invite"):
    """Begin a game on separate phones under these rules."""

    rules: Rules


class AskForInvitation(Action, data_action="paste-invitation"):
    """Ask for an invitation to be pasted."""


class FollowTogetherLink(Event):
    """Open an invitation, or take a friend's moves. The link may be refused."""

    link: str


class OpenLobby(Action, data_action="lobby"):
    """Show who has come to this room."""

    room_id: str
