"""The games on separate phones, at the top of My games."""

from app.core.state import State
from app.core.view import Node
from app.features.history.actions import Resume
from app.shared.house_rules import rules_title
from app.shared.rooms import KnownRooms
from app.text.i18n import _
from app.ui.markup import Content, h
from app.ui.widgets import screen_reader_text
from yams.together import lobby
from yams.together.room import Room


def rooms_to_check(state: State) -> list[Room]:
    """The rooms of the games under way, and those in which a rematch may yet be asked for."""
    rooms = state.part(KnownRooms).known.values()
    return [room for room in rooms if room.post and not (room.over and room.post.again)]


def room_list(state: State) -> Content:
    waiting = [room for room in rooms_to_check(state) if not room.over or lobby.asking_again(room)]
    if not waiting:
        return None
    waiting.sort(key=lambda room: (_is_called(room), room.started), reverse=True)
    rows = (_row(state, room) for room in waiting)
    return h("div.rooms", h("h3", _("On separate phones")), h("ul.history", rows))


def _is_called(room: Room) -> bool:
    return room.over or room.match.is_own_turn


def _standing(room: Room) -> str:
    game = room.match.game
    if room.over:
        return _("{name} wants a rematch.", name=lobby.asking_again(room)[0])
    if not room.replay:
        return _("No seat for you") if room.is_shut_out else _("Not begun")
    if _is_called(room):
        return _("Your turn")
    return _("Waiting for {name}", name=game.players[game.seat])


def _row(state: State, room: Room) -> Node:
    game = room.match.game
    scores = (
        h("span", screen_reader_text(", "), h("bdi", player), " ", h("b", total))
        for player, total in zip(game.players, game.totals, strict=True)
    )
    standing = h("small", _standing(room), data_called=_is_called(room))
    entry = h(
        "button.entry",
        h("span", rules_title(state.settings, game.rules), " ", standing),
        h("span.standing", scores),
        type="button",
    )
    return h("li", entry.on_click(Resume(room.id)))
