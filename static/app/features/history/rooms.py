"""The games on separate phones, at the top of My games."""

from app.core.state import State
from app.core.view import Node
from app.features.history.actions import Resume
from app.shared.house_rules import rules_title
from app.shared.room_widgets import not_begun
from app.shared.rooms import KnownRooms
from app.text.i18n import _
from app.ui.markup import Content, h
from app.ui.widgets import screen_reader_text
from yams.together import rematch
from yams.together.room import Room
from yams.together.sync.health import Health


def room_list(state: State) -> Content:
    waiting = state.part(KnownRooms).unfinished
    if not waiting:
        return None
    waiting.sort(key=lambda room: (_is_called(room), room.started), reverse=True)
    rows = (_row(state, room) for room in waiting)
    return h("div.rooms", h("h3", _("On separate phones")), h("ul.history", rows))


def _is_called(room: Room) -> bool:
    return room.over or room.match.is_own_turn


def _standing(state: State, room: Room) -> str:
    """Whose turn it is. Until a relay has been read, that may have changed."""
    game, health = room.match.game, state.part(KnownRooms).status(room).health
    if asker := rematch.offered_by(room):
        return _("{name} wants a rematch.", name=room.name_of(asker))
    if _is_called(room):
        return _("Your turn")
    if health is Health.CONNECTING:
        return _("Checking…")
    known = (
        _("Waiting for {name}", name=game.players[game.seat]) if room.replay else not_begun(room)
    )
    return known if health.can_be_read else " · ".join([known, _("no connection")])


def _row(state: State, room: Room) -> Node:
    game = room.match.game
    scores = (
        h("span", screen_reader_text(", "), h("bdi", player), " ", h("b", total))
        for player, total in zip(game.players, game.totals, strict=True)
    )
    standing = h("small", _standing(state, room), data_called=_is_called(room))
    entry = h(
        "button.entry",
        h("span", rules_title(state.settings, game.rules), " ", standing),
        h("span.standing", scores),
        type="button",
    )
    return h("li", entry.on_click(Resume(room.id)))
