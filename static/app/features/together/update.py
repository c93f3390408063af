"""The handlers that keep the table in step with its room, and those of its screens."""

from dataclasses import replace

from app.core.actions import MatchChanged
from app.core.effects import Effect, announce
from app.core.feature import Feature
from app.core.state import State
from app.core.typed import PASTED
from app.features.feedback.actions import MovedOutOfSight
from app.features.invitation.actions import FollowTogetherLink
from app.features.together.actions import (
    AskToDeleteRoom,
    AskToGoOn,
    AskToResign,
    CopyMoves,
    DeleteRoom,
    DismissNews,
    GoOnWithout,
    MovesCopied,
    MovesSigned,
    Nudge,
    OpenByLink,
    OpenMoves,
    OpenPlayers,
    PlayAgain,
    Resign,
    ShareMoves,
)
from app.features.together.alerts import allow_notifications, notify_of_turn, show_turns
from app.features.together.effects import (
    be_present,
    begin_rematch,
    delete_room,
    forget_the_rematch,
    move_to_the_first_rematch,
    nudge,
    open_room,
    renew_the_offer,
    sign_moves,
    watch_rooms,
)
from app.features.together.table import decorate
from app.features.together.view import ByLink, Deletion, Players
from app.shared.rooms import (
    NOTIFICATIONS,
    KnownRooms,
    QrCodeDrawn,
    RoomChanged,
    StatusChanged,
    WantNotifications,
    change_room,
    keep_in_sync,
    room_on_table,
)
from app.shared.sharing import copy_link, share
from app.shared.stored import StoredGameChanged
from app.text.i18n import _
from app.text.narration import describe_last_move
from yams.together import lobby, rematch
from yams.together.room import Room

feature = Feature(decorate=decorate)
feature.task(show_turns)


@feature.task
def hear_of_every_room(_state: State) -> Effect:
    return watch_rooms()


@feature.on(RoomChanged)
def take_room(state: State, action: RoomChanged) -> State:
    rooms, room = state.part(KnownRooms), action.room
    known = {key: other for key, other in rooms.known.items() if key != action.room_id}
    state = state.put(replace(rooms, known=(known | {room.id: room}) if room else known))
    if not room or room.deleted:
        return state
    before = rooms.known.get(room.id)
    state = notify_of_turn(state, before, room)
    if before and room.over and before.match.record.moves != room.match.record.moves:
        state = state.send(StoredGameChanged(room.match))
    return _follow_room(state, room) if room.id == state.match.record.id else state


def _follow_room(state: State, room: Room) -> State:
    """Bring the table up to its room. A finished game has marks and names of its own."""
    match = room.match
    shown, moves = state.match.record.moves, match.record.moves
    if match == state.match or (moves == shown and not state.table.is_shared):
        return state
    if moves[: len(shown)] == shown:
        return state.show_move(match)
    return _announce_own_last_move(state, room).begin(match)


def _announce_own_last_move(state: State, room: Room) -> State:
    """At their own pace, a player's last move takes their scorecard off the table. Tell of it."""
    if not (state.table.persons_turn and room.replay) or room.seat is None:
        return state
    before, own = state.match, room.replay.match_of(room.seat).record.moves
    if not own or own[:-1] != before.record.moves:
        return state
    after = before.play(own[-1])
    return state.then(announce(describe_last_move(after, []))).send(MovedOutOfSight(before, after))


@feature.on(MatchChanged)
def find_the_room_of_a_finished_game(state: State, action: MatchChanged) -> State:
    is_possible = not action.before and state.game.over and len(state.game.players) > 1
    return state.then(open_room(state.match.record.id)) if is_possible else state


@feature.on(StatusChanged)
def take_status(state: State, action: StatusChanged) -> State:
    rooms = state.part(KnownRooms)
    return state.put(replace(rooms, statuses={**rooms.statuses, action.room_id: action.status}))


@feature.on(QrCodeDrawn)
def take_qr_code(state: State, action: QrCodeDrawn) -> State:
    return state.put(action.code)


@feature.task
def stay_in_step(state: State) -> list[Effect]:
    """Sync the room on the table, those under way, and any other until all of it has gone out."""
    shown, rooms = room_on_table(state), state.part(KnownRooms)
    effects = [
        keep_in_sync(room.id, room.me)
        for room in rooms.known.values()
        if room is shown or _is_alive(room) or _awaits_its_rematch(rooms, room)
    ]
    return [*effects, be_present(shown.id)] if shown and not state.hidden else effects


def _is_alive(room: Room) -> bool:
    may_play = room.lines if room.has_begun else room.post and not room.is_called_off
    is_under_way = may_play and not (room.over or room.deleted)
    return bool(is_under_way) or not room.is_delivered


@feature.on(OpenPlayers)
def open_players(state: State, _action: OpenPlayers) -> State:
    return state.open(Players())


@feature.on_screen(Players, AskToGoOn)
def ask_to_go_on(state: State, _screen: Players, action: AskToGoOn) -> State:
    return state.show(Players(action.key))


@feature.on_screen(Players, GoOnWithout)
def go_on(state: State, screen: Players, _action: GoOnWithout) -> State:
    change = change_room(
        state.match.record.id, lambda room: lobby.going_on_without(room, screen.leaving)
    )
    return state.close(Players).then(change)


@feature.on_screen(Players, AskToResign)
def ask_to_resign(state: State, _screen: Players, _action: AskToResign) -> State:
    room = room_on_table(state)
    return state.show(Players(room.me)) if room else state


@feature.on_screen(Players, Resign)
def resign(state: State, _screen: Players, _action: Resign) -> State:
    return state.close(Players).then(change_room(state.match.record.id, lobby.resigning))


@feature.on(DismissNews)
def dismiss_news(state: State, _action: DismissNews) -> State:
    return state.then(change_room(state.match.record.id, lobby.without_news))


@feature.on(Nudge)
def nudge_the_player(state: State, _action: Nudge) -> State:
    game = state.game
    text = _("{name}, it is your turn in our game of Yams.", name=game.players[game.seat])
    return state.then(nudge(state.match.record.id, text))


@feature.on(WantNotifications)
def want_notifications(state: State, action: WantNotifications) -> State:
    state = state.set(NOTIFICATIONS, action.wanted)
    return state.then(allow_notifications()) if action.wanted else state


@feature.task
def meet_in_one_rematch(state: State) -> list[Effect]:
    rooms, effects = state.part(KnownRooms), []
    for room in rooms.joined:
        if not (room.sequel and _awaits_its_rematch(rooms, room)):
            continue
        if rooms.known[room.sequel.room_id].is_called_off:
            effects.append(forget_the_rematch(room.sequel.room_id))
        elif rematch.is_in_the_wrong_room(room):
            effects.append(move_to_the_first_rematch(room.id))
        elif rematch.is_out_of_date(room):
            effects.append(renew_the_offer(room.id))
    return effects


def _awaits_its_rematch(rooms: KnownRooms, room: Room) -> bool:
    sequel = room.sequel and rooms.known.get(room.sequel.room_id)
    return bool(sequel and not sequel.has_begun and not sequel.deleted)


@feature.on(PlayAgain)
def play_again(state: State, _action: PlayAgain) -> State:
    return state.then(begin_rematch(state.match.record.id))


@feature.on(OpenByLink)
def open_by_link(state: State, action: OpenByLink) -> State:
    return state.open(ByLink(action.room_id))


@feature.task
def keep_the_link_current(state: State) -> list[Effect]:
    if not (screen := state.screen(ByLink)):
        return []
    room = state.part(KnownRooms).known.get(screen.room_id)
    return [sign_moves(room.id, room.post)] if room and room.post else []


@feature.on_screen(ByLink, MovesSigned)
def show_link(state: State, screen: ByLink, action: MovesSigned) -> State:
    return state.show(replace(screen, link=action.link, copied=False))


@feature.on_screen(ByLink, ShareMoves)
def share_moves(state: State, screen: ByLink, _action: ShareMoves) -> State:
    return state.then(share(_("Here are my moves."), screen.link, otherwise=CopyMoves()))


@feature.on_screen(ByLink, CopyMoves)
def copy_moves(state: State, screen: ByLink, _action: CopyMoves) -> State:
    return state.then(copy_link(screen.link, MovesCopied()))


@feature.on_screen(ByLink, MovesCopied)
def show_copied(state: State, screen: ByLink, _action: MovesCopied) -> State:
    return state.show(replace(screen, copied=True))


@feature.on(OpenMoves)
def open_moves(state: State, _action: OpenMoves) -> State:
    return state.send(FollowTogetherLink(PASTED.text(state.settings)))


@feature.on(AskToDeleteRoom)
def ask_to_delete(state: State, action: AskToDeleteRoom) -> State:
    return state.open(Deletion(action.room_id))


@feature.on_screen(Deletion, DeleteRoom)
def delete(state: State, screen: Deletion, _action: DeleteRoom) -> State:
    is_shown = screen.room_id == state.match.record.id
    return state.close().then(delete_room(screen.room_id, on_the_table=is_shown))
