"""The lobby: the game, who has come to it, and the invitation."""

from dataclasses import replace

from app.core.state import Screen, State
from app.core.typed import Typed
from app.core.view import Dialog, Node
from app.features.invitation.actions import (
    ChoosePace,
    ChooseSeats,
    CopyInvitation,
    Join,
    NameSelf,
    RemoveGuest,
    ShareInvitation,
    StartGame,
)
from app.features.invitation.consent import notice
from app.features.together.actions import AskToDeleteRoom, OpenByLink
from app.shared.house_rules import rules_title
from app.shared.room_widgets import newer_format, qr_code, relay_trouble
from app.shared.rooms import KnownRooms
from app.storage.settings import NAME, Settings
from app.text.house_rules import house_rules_in_force
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.fields import name_field, radio_group, select
from app.ui.link import link_buttons, link_field
from app.ui.markup import Content, h
from app.ui.widgets import button, icon_button, progress
from yams.together.links import invitation_link
from yams.together.room import Room
from yams.together.seating import distinct_names, scorecards_interact


def own_typed_name(settings: Settings) -> Typed:
    """The name under which this phone would host or join."""
    return Typed("own name", settings[NAME])


class Lobby(Screen):
    """A room before its game, for its host, for a guest, and for someone who is only looking."""

    room_id: str
    typed: str | None = None  # The player's name, once its field has been used.
    copied: bool = False

    def room(self, state: State) -> Room | None:
        return state.part(KnownRooms).known.get(self.room_id)

    def name(self, state: State) -> str:
        if self.typed is not None:
            return self.typed
        room, kept = self.room(state), own_typed_name(state.settings).text(state.settings)
        return room.post.name if room and room.post else kept

    def draw(self, state: State) -> Dialog:
        if not (room := self.room(state)):
            return dialog(self, state, _("Invitation"), progress(_("Loading…")))
        rules, trouble = room.invitation.rules, relay_trouble(state, room, OpenByLink(room.id))
        house_rules = house_rules_in_force(rules)
        field = name_field("name", self.name(state), NameSelf, placeholder=_("Player"))
        name = h("label.field", _("Your name"), field)
        delete = button(AskToDeleteRoom(room.id), _("Delete this game"), kind="quiet")
        body = [
            h("p.small-print", " · ".join(house_rules)) if house_rules else None,
            h("div.trouble", trouble, role="status") if trouble else None,
            h("div.trouble", newer, role="status") if (newer := newer_format(room)) else None,
            self._for_the_host(state, room, name) if room.is_host else _for_a_guest(room, name),
            self._to_the_app() if state.device.is_ios_tab and not room.post else None,
            h("p.small-print", notice(room.invitation.relays)) if room.post else None,
            delete if room.post else None,
        ]
        return dialog(self, state, rules_title(state.settings, rules), body, _footer(room))

    def _to_the_app(self) -> Node:
        """On iOS a link opens in Safari, whose storage is not that of the installed app."""
        advice = _(
            "Is Yams on your home screen? Join there: paste the link under New game, Friends."
        )
        copy = button(CopyInvitation(), _("Copied") if self.copied else _("Copy the link"))
        return h("div.aside", h("p.small-print", advice), copy)

    def _for_the_host(self, state: State, room: Room, name: Node) -> Content:
        assert room.setup
        link, rules, setup = link_to(room, state.device.address), room.invitation.rules, room.setup
        copy, share = CopyInvitation(), ShareInvitation()
        buttons = h("div.row", link_buttons(copy, share, state.device, copied=self.copied))
        if setup.invited:
            about = _("The rematch begins once everyone has tapped Rematch.")
            return [
                h("p", about),
                _people(room),
                buttons,
                link_field(link, state.device, data_invite=link),
            ]
        paces = {True: _("In turns"), False: _("All at once")}
        pace = radio_group("pace", _("How to play"), paces, setup.in_turns, ChoosePace)
        counts = range(max(2, rules.min_players, len(setup.keys)), rules.max_players + 1)
        seats = select("seats", {count: str(count) for count in counts}, setup.seats, ChooseSeats)
        return [
            qr_code(state, link),
            buttons,
            None if scorecards_interact(rules) else pace,
            name,
            _people(room),
            h("label.field.inline", _("Seats"), seats),
            link_field(link, state.device, data_invite=link),
        ]


def _for_a_guest(room: Room, name: Node) -> Content:
    invites = _("{name} invites you to play, each on your own phone.", name=_host_name(room))
    at_once = _("Everyone plays at the same time, each at their own pace.")
    return [
        h("p", invites, " ", at_once if room.setup and not room.setup.in_turns else None),
        _people(room),
        None if room.is_shut_out or (room.setup and room.setup.invited) else name,
    ]


def _host_name(room: Room) -> str:
    return distinct_names(room.names or [""], _("Player"))[_host_seat(room)]


def _host_seat(room: Room) -> int:
    return room.keys.index(room.invitation.host) if room.keys else 0


def link_to(room: Room, page: str) -> str:
    return invitation_link(page, replace(room.invitation, names=room.names[:1]))


def can_start(room: Room) -> bool:
    return len(room.keys) >= max(2, room.invitation.rules.min_players)


def _people(room: Room) -> Node:
    def person(seat: int, name: str) -> Node:
        key = room.keys[seat] if room.keys else ""
        role = _("you") if key == room.me else _("host") if seat == _host_seat(room) else ""
        removable = room.is_host and key != room.me
        remove = icon_button(RemoveGuest(key), "close", _("Remove {name}", name=name))
        return h("li", h("bdi", name), " ", h("small", role), remove if removable else None)

    names = distinct_names(room.names, _("Player"))
    rows = (person(seat, name) for seat, name in enumerate(names))
    awaited = (it for it in (room.setup.invited if room.setup else ()) if it not in names)
    missing = (h("li", h("bdi", name), " ", h("small", _("not here yet"))) for name in awaited)
    return h("ul.people", rows, missing, aria_label=_("Players"), aria_live="polite")


def _footer(room: Room) -> Content:
    if room.is_host:
        there = ", ".join(distinct_names(room.names, _("Player")))
        said = _("Here: {names}", names=there) if room.keys[1:] else _("No one has joined yet.")
        start = button(StartGame(), _("Start"), kind="primary", disabled=not can_start(room))
        return [h("p.small-print", said), start]
    if room.is_shut_out:
        return h("p", _why_shut_out(room), role="status")
    if room.post:
        host = _host_name(room)
        seated = _("You are in. {name} will start the game.", name=host)
        asked = _("You have asked for a seat. Waiting for {name}.", name=host)
        return h("p", asked if room.seat is None else seated, role="status")
    join = button(Join(), _("Join"), kind="primary")
    return [h("p.small-print", notice(room.invitation.relays)), join]


def _why_shut_out(room: Room) -> str:
    if room.is_called_off:
        return _("{name} has called this game off.", name=_host_name(room))
    if room.setup and room.me in room.setup.refused:
        return _("The host has taken back your seat.")
    if room.has_begun:
        return _("This game has begun without you.")
    return _("Every seat is taken.")
