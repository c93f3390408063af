"""The screens of a game on separate phones: its players, its moves as a link, and deleting it."""

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.together.actions import (
    AskToDeleteRoom,
    AskToGoOn,
    CopyMoves,
    DeleteRoom,
    GoOnWithout,
    OpenByLink,
    OpenMoves,
    ShareMoves,
)
from app.features.together.table import away_seats, has_unsent_moves
from app.shared.room_widgets import qr_code
from app.shared.rooms import KnownRooms, room_on_table
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.link import link_buttons, link_field, paste_field
from app.ui.markup import Content, h
from app.ui.widgets import button
from yams.together.relays import host_of
from yams.together.room import Room
from yams.together.session import Health, Status


class Players(Screen):
    """How far each player is and whether they are there, and how each relay is doing."""

    leaving: str = ""  # The key of the player whom the host is asked about.

    def draw(self, state: State) -> Dialog:
        room = room_on_table(state)
        if not room or not room.replay:
            return dialog(self, state, _("Players"), None)
        status = state.part(KnownRooms).status(room)
        unsent = _("Your last move has not gone out.")
        relays = zip(room.invitation.relays, status.relays, strict=False)
        body = [
            h("ul.people", (_player(room, status, seat) for seat in range(len(room.keys)))),
            h("p", unsent if has_unsent_moves(room) else _("All your moves have gone out.")),
            button(OpenByLink(room.id), _("Send by link")),
            h("h3", _("Relays")),
            h("ul.people", (_relay(relay, health) for relay, health in relays)),
            None if room.over else _delete_button(room),
        ]
        return dialog(self, state, _("Players"), body, self._question(room))

    def _question(self, room: Room) -> Content:
        if self.leaving not in room.keys:
            return None
        name = room.names[room.keys.index(self.leaving)]
        question = _("Go on without {name}? Their sheet is locked as it stands.", name=name)
        return [
            h("p", question, role="alert"),
            button(AskToGoOn(), _("Wait for them"), kind="primary"),
            button(GoOnWithout(), _("Go on"), kind="danger"),
        ]


def _delete_button(room: Room) -> Node:
    return button(AskToDeleteRoom(room.id), _("Delete this game"), kind="quiet")


def _player(room: Room, status: Status, seat: int) -> Node:
    assert room.setup
    assert room.replay
    key, scorecard = room.keys[seat], room.replay.scorecards[seat]
    has_left = key in room.setup.left
    turn = _("turn {turn}", turn=len(scorecard.points) + 1)
    details = [
        _("you") if key == room.me else "",
        _("has left") if has_left else _("finished") if scorecard.finished else turn,
        _("away") if seat in away_seats(room, status) and not has_left else "",
    ]
    can_be_left = room.is_host and key != room.me and not (has_left or scorecard.finished)
    return h(
        "li",
        h("bdi", room.names[seat]),
        " ",
        h("small", " · ".join(filter(None, details))),
        " ",
        button(AskToGoOn(key), _("Go on without"), kind="quiet") if can_be_left else None,
        h("b", scorecard.total),
    )


def _relay(relay: str, health: Health) -> Node:
    words = {
        Health.WORKING: _("connected"),
        Health.REFUSING: _("refuses your moves"),
        Health.CONNECTING: _("connecting"),
        Health.DOWN: _("not connected"),
    }
    return h("li", h("span", host_of(relay)), " ", h("small", words[health]))


class ByLink(Screen):
    """This phone's moves as a link and a QR code, and a field for a friend's."""

    room_id: str
    link: str = ""  # Empty until the moves are signed.
    copied: bool = False

    def draw(self, state: State) -> Dialog:
        about = _("This holds all your moves. Every other player scans it, or opens the link.")
        buttons = link_buttons(CopyMoves(), ShareMoves(), state.device, copied=self.copied)
        body = [
            h("p", about),
            qr_code(state, self.link) if self.link else h("div.qr-code"),
            paste_field("pasted", state.settings, OpenMoves()),
            link_field(self.link, state.device, data_moves=self.link or None),
        ]
        return dialog(self, state, _("Send by link"), h("div.by-link", body), buttons)


class Deletion(Screen):
    """The question before a room is deleted, since its seat can never be taken again."""

    room_id: str

    def draw(self, state: State) -> Dialog:
        question = _("Delete this game from this device? You cannot take your seat again.")
        footer = [
            button(Close(), _("Keep it"), kind="primary"),
            button(DeleteRoom(), _("Delete"), kind="danger"),
        ]
        return dialog(self, state, _("Delete this game"), h("p", question), footer)
