"""The widgets of games on separate phones: a link's QR code, and trouble with the relays."""

from app.core.action import Action
from app.core.state import State
from app.core.view import Node
from app.shared.rooms import NOTIFICATIONS, KnownRooms, QrCode, WantNotifications
from app.text.i18n import _
from app.ui.fields import switch
from app.ui.markup import Content, h
from app.ui.widgets import button
from yams.together.links import can_be_scanned
from yams.together.relays import host_of
from yams.together.room import Room
from yams.together.sync.health import Health, Report


def qr_code(state: State, link: str) -> Node:
    """A link's QR code. It has its size before it is drawn, so that nothing moves."""
    if not can_be_scanned(link):
        return h("p.small-print", _("This link is too long for a QR code."))
    if (code := state.part(QrCode)).link != link:
        return h("div.qr-code")
    return h("div.qr-code", h("img", src=code.picture, alt=_("The link as a QR code")))


def relay_state(report: Report) -> str:
    """How a relay is doing, in words that follow its name."""
    return {
        Health.WORKING: _("is connected"),
        Health.BUSY: _("is busy, and will take your move shortly"),
        Health.WRONG_CLOCK: _("refuses the date of your moves: check this device's clock"),
        Health.BLOCKED: _("has blocked your moves"),
        Health.RESTRICTED: _("takes moves only from its members"),
        Health.NEEDS_SIGN_IN: _("demands a sign-in, which Yams does not have"),
        Health.NEEDS_WORK: _("demands proof of work, which Yams does not give"),
        Health.REFUSING: _("refuses your moves, saying “{reason}”", reason=report.reason),
        Health.CONNECTING: _("is connecting"),
        Health.SILENT: _("takes your moves, but does not pass them on"),
        Health.DOWN: _("is out of reach"),
    }[report.health]


def relay_trouble(state: State, room: Room, send_by_link: Action, headline: str = "") -> Content:
    """Why nothing can go out, if it cannot, and the other way to send it."""
    status = state.part(KnownRooms).status(room)
    if status.health in (Health.WORKING, Health.CONNECTING):
        return None
    report, relay = min(zip(status.relays, room.invitation.relays, strict=False))
    trouble = (
        _("No relay is in reach.")
        if report.health is Health.DOWN
        else _("The relay {relay} {state}.", relay=host_of(relay), state=relay_state(report))
    )
    by_link = button(send_by_link, _("Send by link"), kind="quiet") if room.post else None
    return [h("span", h("b", f"{headline}. ") if headline else None, trouble), by_link]


def notifications_switch(state: State) -> Node | None:
    if not state.device.can_notify:
        return None
    label, detail = _("Notify me of my turn"), _("On separate phones, while Yams is open.")
    on = state.settings[NOTIFICATIONS]
    return switch(NOTIFICATIONS.key, label, WantNotifications, on=on, detail=detail)


def not_begun(room: Room) -> str:
    """How a room stands in which this phone has no game to play."""
    if room.is_called_off:
        return _("Called off")
    return _("No seat for you") if room.is_shut_out else _("Not begun")


def newer_format(room: Room) -> str:
    """A sentence for a player whose friend's messages cannot be read, or else an empty text."""
    if not room.newer:
        return ""
    return _("A friend in this game has a newer Yams. Update yours to go on.")
