"""The widgets of games on separate phones: a link with its QR code, and trouble with the relays."""

from app.core.action import Action
from app.core.state import State
from app.core.view import Node
from app.shared.rooms import KnownRooms, QrCode
from app.text.i18n import _
from app.ui.markup import Content, h
from app.ui.widgets import button
from yams.together.room import Room
from yams.together.session import Health


def qr_code(state: State, link: str) -> Node:
    """A link's QR code. It has its size before it is drawn, so that nothing moves."""
    code = state.part(QrCode)
    if code.link != link:
        return h("div.qr-code")
    if not code.picture:
        return h("p.small-print", _("This link is too long for a QR code."))
    return h("div.qr-code", h("img", src=code.picture, alt=_("The link as a QR code")))


def relay_trouble(state: State, room: Room, send_by_link: Action, headline: str = "") -> Content:
    """Why nothing can go out, if it cannot, and the other way to send it."""
    health = state.part(KnownRooms).status(room).health
    troubles = {
        Health.DOWN: _("No relay is in reach."),
        Health.REFUSING: _("The relays refuse your moves. Is this device's clock right?"),
    }
    if health not in troubles:
        return None
    by_link = button(send_by_link, _("Send by link"), kind="quiet") if room.post else None
    return [h("span", h("b", f"{headline}. ") if headline else None, troubles[health]), by_link]


def newer_format(room: Room) -> str:
    """A sentence for a player whose friend's messages cannot be read, or else an empty text."""
    if not room.newer:
        return ""
    return _("A friend in this game has a newer Yams. Update yours to go on.")
