"""What a game on separate phones adds to the table."""

from app.core.state import State
from app.core.view import Decorations, Node
from app.features.invitation.actions import InviteFriends, OpenLobby
from app.features.together.actions import DismissNews, Nudge, OpenByLink, OpenPlayers, PlayAgain
from app.shared.room_widgets import newer_format, not_begun, relay_trouble
from app.shared.rooms import KnownRooms, room_on_table
from app.text.i18n import _
from app.ui.markup import h
from app.ui.widgets import button, main_button, note, side_button
from yams.together import rematch
from yams.together.room import Change, Room
from yams.together.sync.health import Health
from yams.together.sync.session import Status


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not (room := room_on_table(state)):
        return decorations
    status = state.part(KnownRooms).status(room)
    away = away_seats(room, status)
    headline = _headline(state, room, away)
    notes = (*decorations.notes, *_notes(state, room, headline, away))
    decorations = decorations._replace(notes=notes, headline=headline, away=away)
    if room.over:
        anew = InviteFriends(room.invitation.rules)  # Where too few of these players are left.
        return decorations._replace(rematch=PlayAgain() if rematch.players(room) else anew)
    if not room.replay:
        return decorations._replace(controls=(main_button(OpenLobby(room.id), _("Invitation")),))
    return decorations._replace(side=_delivery_button(room, status))


def away_seats(room: Room, status: Status) -> frozenset[int]:
    """The seats whose players are away and have yet to finish. Without a relay, none is known."""
    if not status.health.can_be_read:
        return frozenset()
    there, seats = {room.me, *status.present}, enumerate(room.keys)
    return frozenset(seat for seat, key in seats if key not in there and room.is_playing(key))


def _headline(state: State, room: Room, away: frozenset[int]) -> str:
    game = state.game
    if room.over:
        return ""
    if not room.replay:
        return not_begun(room)
    if state.table.persons_turn:
        return _("Your turn") if room.setup and room.setup.in_turns else _("Your sheet")
    name = game.players[game.seat]
    return (
        _("{name} is away", name=name) if game.seat in away else _("{name} is playing", name=name)
    )


def _delivery_button(room: Room, status: Status) -> Node:
    """The button that says whether the last move has gone out, and lists the players."""
    if room.has_unsent_turn:
        is_going = status.health in (Health.WORKING, Health.BUSY, Health.CONNECTING)
        icon, label = "unsent", _("Sending") if is_going else _("Not sent")
    elif room.delivered_steps:
        icon, label = "check", _("Sent")
    else:
        icon, label = "people", _("Players")
    return side_button(OpenPlayers(), icon, label)


def _notes(state: State, room: Room, headline: str, away: frozenset[int]) -> list[Node]:
    """The room's notes. On a phone they hide the headline, so one that may last repeats it."""
    notes, trouble = [], relay_trouble(state, room, OpenByLink(room.id), headline)
    if trouble and not (room.over and room.is_delivered):
        notes.append(note(trouble, kind="offer"))
    elif room.over and room.has_unsent_turn:
        by_link = button(OpenByLink(room.id), _("Send by link"), kind="quiet")
        notes.append(note(h("span", _("Your last move has not gone out.")), by_link, kind="offer"))
    elif state.game.seat in away and not room.is_gone(room.me) and not room.has_unsent_turn:
        nudge = button(Nudge(), _("Nudge"), kind="quiet")
        notes.append(note(h("b", headline), nudge, kind="offer"))
    if room.replay and not room.over and (served := room.replay.served) is not None:
        name = room.names[served]
        notes.append(note(_("{name} has a served win. Earlier turns are still played.", name=name)))
    if room.news:
        news = " ".join(_news(room, key, change) for key, change in room.news.items())
        notes.append(note(news, dismiss=DismissNews()))
    if rematch.is_asked(room) and (asker := rematch.offered_by(room)):
        notes.append(note(_("{name} wants a rematch.", name=room.name_of(asker))))
    if newer := newer_format(room):
        notes.append(note(newer))
    return notes


def _news(room: Room, key: str, change: Change) -> str:
    name = room.name_of(key)
    if key == room.me:
        return {
            Change.LEFT: _("The others have gone on without you."),
            Change.RESIGNED: _("You have resigned."),
            Change.RETURNED: _("Your move came in time: you are back in the game."),
            Change.FORKED: _(
                "You played this game on two devices. Only the moves shown here count."
            ),
        }[change]
    return {
        Change.LEFT: _("The game goes on without {name}.", name=name),
        Change.RESIGNED: _("{name} has resigned.", name=name),
        Change.RETURNED: _("{name} has played after all, and is back in the game.", name=name),
        Change.FORKED: _("{name} played on two devices, so some moves have changed.", name=name),
    }[change]
