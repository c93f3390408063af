"""What a game on separate phones adds to the table."""

from app.core.state import State
from app.core.view import Decorations, Node
from app.features.invitation.actions import InviteFriends, OpenLobby
from app.features.together.actions import OpenByLink, OpenPlayers, PlayAgain
from app.shared.room_widgets import newer_format, relay_trouble
from app.shared.rooms import KnownRooms, room_on_table
from app.text.i18n import _
from app.ui.markup import h
from app.ui.widgets import button, main_button, note, side_button
from yams.together import lobby
from yams.together.room import Room
from yams.together.session import Health, Status


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not (room := room_on_table(state)):
        return decorations
    status = state.part(KnownRooms).status(room)
    away = away_seats(room, status)
    headline = _headline(state, room, away)
    notes = (*decorations.notes, *_notes(state, room, headline))
    decorations = decorations._replace(notes=notes, headline=headline, away=away)
    if room.over:
        anew = InviteFriends(room.invitation.rules)  # Where too few of these players are left.
        return decorations._replace(rematch=PlayAgain() if lobby.rematch_keys(room) else anew)
    if not room.replay:
        return decorations._replace(controls=(main_button(OpenLobby(room.id), _("Invitation")),))
    return decorations._replace(side=_delivery_button(room, status))


def away_seats(room: Room, status: Status) -> frozenset[int]:
    """The seats whose players are away and have yet to finish. Without a relay, none is known."""
    if not room.replay or status.health > Health.REFUSING:
        return frozenset()
    scorecards, there = room.replay.scorecards, {room.me, *status.present}
    seats = enumerate(room.keys)
    return frozenset(
        seat for seat, key in seats if key not in there and not scorecards[seat].finished
    )


def has_unsent_moves(room: Room) -> bool:
    return bool(room.post and room.post.steps != room.sent_steps)


def _headline(state: State, room: Room, away: frozenset[int]) -> str:
    game = state.game
    if room.over:
        return ""
    if not room.replay:
        return _("No seat for you") if room.is_shut_out else _("Not begun")
    if state.table.persons_turn:
        return _("Your turn") if room.setup and room.setup.in_turns else _("Your sheet")
    name = game.players[game.seat]
    return (
        _("{name} is away", name=name) if game.seat in away else _("{name} is playing", name=name)
    )


def _delivery_button(room: Room, status: Status) -> Node:
    """The button that says whether the last move has gone out, and lists the players."""
    if has_unsent_moves(room):
        is_going = status.health in (Health.WORKING, Health.CONNECTING)
        icon, label = "unsent", _("Sending") if is_going else _("Not sent")
    elif room.sent_steps:
        icon, label = "check", _("Sent")
    else:
        icon, label = "people", _("Players")
    return side_button(OpenPlayers(), icon, label)


def _notes(state: State, room: Room, headline: str) -> list[Node]:
    """The room's notes. On a phone they hide the headline, so one that may last repeats it."""
    notes = []
    if room.setup and room.me in room.setup.left:
        notes.append(note(_("The host has gone on without you.")))
    if (askers := lobby.asking_again(room)) and room.post and not room.post.again:
        notes.append(note(_("{name} wants a rematch.", name=askers[0])))
    trouble = relay_trouble(state, room, OpenByLink(room.id), headline)
    if trouble and (not room.over or has_unsent_moves(room)):
        notes.append(note(trouble, kind="offer"))
    elif room.over and has_unsent_moves(room):
        by_link = button(OpenByLink(room.id), _("Send by link"), kind="quiet")
        notes.append(note(h("span", _("Your last move has not gone out.")), by_link, kind="offer"))
    if newer := newer_format(room):
        notes.append(note(newer))
    return notes
