"""The screens of a game on separate phones: its players, its moves as a link, and deleting it."""

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.together.actions import (
    AskToDeleteRoom,
    AskToGoOn,
    AskToResign,
    CopyMoves,
    DeleteRoom,
    GoOnWithout,
    OpenByLink,
    OpenMoves,
    Resign,
    ShareMoves,
)
from app.features.together.table import away_seats
from app.shared.room_widgets import notifications_switch, relay_state
from app.shared.rooms import KnownRooms, room_on_table
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.link import link_buttons, link_field, paste_field
from app.ui.markup import Content, h
from app.ui.widgets import button
from yams.together.relays import host_of
from yams.together.room import Room
from yams.together.sync.health import Report
from yams.together.sync.session import Status


class Players(Screen):
    """How far each player is and whether they are there, and how each relay is doing."""

    leaving: str = ""  # The key of the player whose leaving is to be confirmed.

    def draw(self, state: State) -> Dialog:
        room = room_on_table(state)
        if not room or not room.replay:
            return dialog(self, state, _("Players"), None)
        status = state.part(KnownRooms).status(room)
        unsent = _("Your last move has not gone out.")
        relays = zip(room.invitation.relays, status.relays, strict=False)
        body = [
            h("ul.people", (_player(room, status, seat) for seat in range(len(room.keys)))),
            h("p", unsent if room.has_unsent_turn else _("All your turns have gone out.")),
            button(OpenByLink(room.id), _("Send by link")),
            notifications_switch(state),
            h("h3", _("Relays")),
            h("ul.people", (_relay(relay, report) for relay, report in relays)),
            None if room.over else _delete_button(room),
        ]
        return dialog(self, state, _("Players"), body, self._question(room))

    def _question(self, room: Room) -> Content:
        if self.leaving not in room.keys:
            return None
        if self.leaving == room.me:
            return [
                h("p", _("Resign? Your sheet is locked as it stands."), role="alert"),
                button(AskToGoOn(), _("Play on"), kind="primary"),
                button(Resign(), _("Resign"), kind="danger"),
            ]
        name = room.name_of(self.leaving)
        question = _("Go on without {name}? Their sheet is locked as it stands.", name=name)
        return [
            h("p", question, role="alert"),
            button(AskToGoOn(), _("Wait for them"), kind="primary"),
            button(GoOnWithout(), _("Go on"), kind="danger"),
        ]


def _delete_button(room: Room) -> Node:
    return button(AskToDeleteRoom(room.id), _("Delete this game"), kind="quiet")


def _player(room: Room, status: Status, seat: int) -> Node:
    assert room.replay
    key, scorecard = room.keys[seat], room.replay.scorecards[seat]
    details = [
        _("you") if key == room.me else "",
        _progress(room, key, turn=len(scorecard.points) + 1),
        _("away") if seat in away_seats(room, status) else "",
    ]
    return h(
        "li",
        h("bdi", room.names[seat]),
        " ",
        h("small", " · ".join(filter(None, details))),
        " ",
        _leave_button(room, key),
        h("b", scorecard.total),
    )


def _progress(room: Room, key: str, turn: int) -> str:
    if room.has_resigned(key):
        return _("has resigned")
    if key in room.left:
        return _("has left")
    return _("finished") if room.has_finished(key) else _("turn {turn}", turn=turn)


def _leave_button(room: Room, key: str) -> Node | None:
    if key == room.me:
        return button(AskToResign(), _("Resign"), kind="quiet") if room.is_playing(key) else None
    can_be_left = room.is_playing(key) and not room.is_gone(room.me)
    return button(AskToGoOn(key), _("Go on without"), kind="quiet") if can_be_left else None


def _relay(relay: str, report: Report) -> Node:
    return h("li", h("span", host_of(relay)), " ", h("small", relay_state(report)))


class ByLink(Screen):
    """This phone's moves as a link, which is too long for a QR code, and a field for a friend's."""

    room_id: str
    link: str = ""  # Empty until the moves are signed.
    copied: bool = False

    def draw(self, state: State) -> Dialog:
        about = _("This holds all your moves. Send it to every other player.")
        buttons = link_buttons(CopyMoves(), ShareMoves(), state.device, copied=self.copied)
        body = [
            h("p", about),
            link_field(self.link, state.device, data_moves=self.link or None),
            paste_field("pasted", state.settings, OpenMoves()),
        ]
        return dialog(self, state, _("Send by link"), body, buttons)


class Deletion(Screen):
    """The question before a room is deleted, since its seat can never be taken again."""

    room_id: str

    def draw(self, state: State) -> Dialog:
        question = _("Delete this game? You give up your seat, and the others are told.")
        footer = [
            button(Close(), _("Keep it"), kind="primary"),
            button(DeleteRoom(), _("Delete"), kind="danger"),
        ]
        return dialog(self, state, _("Delete this game"), h("p", question), footer)
