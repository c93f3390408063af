"""The handlers of invitations and of the lobby."""

from collections.abc import Callable
from dataclasses import replace

from app.core.actions import MatchChanged
from app.core.effects import Effect
from app.core.feature import Feature
from app.core.state import State
from app.core.typed import PASTED, forget, keep_text
from app.features.invitation.actions import (
    AskForInvitation,
    ChoosePace,
    ChooseSeats,
    CopyInvitation,
    FollowTogetherLink,
    InvitationCopied,
    InviteFriends,
    Join,
    MakeInvitation,
    NameSelf,
    OpenInvitation,
    OpenLobby,
    RelaysNamed,
    RemoveGuest,
    ShareInvitation,
    StartGame,
)
from app.features.invitation.consent import agree, has_agreed
from app.features.invitation.lobby import Lobby, link_to, own_typed_name
from app.features.invitation.rooms import (
    ask_for_a_seat,
    make_room,
    read_named_relays,
    take_moves,
    visit,
)
from app.features.invitation.view import Invite, Paste
from app.shared.rooms import change_room, draw_qr_code, keep_in_sync
from app.shared.sharing import copy_link, share
from app.storage.settings import NAME
from app.text.i18n import _
from app.text.names import game_name
from yams.errors import Refusal
from yams.together import lobby
from yams.together.links import Moves, can_be_scanned, read_together_link
from yams.together.match import SharedMatch
from yams.together.room import Room

feature = Feature()


@feature.on(InviteFriends)
def invite(state: State, action: InviteFriends) -> State:
    if action.rules.max_players < 2:
        raise Refusal("this sheet is for one player")
    return state.open(Invite(action.rules)).then(read_named_relays())


@feature.on_screen(Invite, RelaysNamed)
def skip_what_is_agreed(state: State, screen: Invite, action: RelaysNamed) -> State:
    screen = replace(screen, named_relays=action.relays)
    is_agreed = has_agreed(state.settings, screen.relays(state.settings))
    return state.show(screen).send(MakeInvitation()) if is_agreed else state.show(screen)


@feature.on_screen(Invite, MakeInvitation)
def make_invitation(state: State, screen: Invite, _action: MakeInvitation) -> State:
    relays = screen.relays(state.settings)
    name = own_typed_name(state.settings).text(state.settings)
    return _keep_name(agree(state, relays), name).show(replace(screen, host_name=name))


@feature.task
def check_the_relays(state: State) -> Effect | None:
    if not (screen := state.screen(Invite)) or screen.host_name is None:
        return None
    return make_room(screen.rules, screen.relays(state.settings), screen.host_name)


@feature.on(AskForInvitation)
def ask_for_invitation(state: State, _action: AskForInvitation) -> State:
    return state.open(Paste())


@feature.on(OpenInvitation)
def open_invitation(state: State, _action: OpenInvitation) -> State:
    return state.send(FollowTogetherLink(PASTED.text(state.settings)))


@feature.on(FollowTogetherLink)
def follow_link(state: State, action: FollowTogetherLink) -> State:
    found = read_together_link(action.link)
    state = state.then(forget(PASTED))
    return state.then(take_moves(found) if isinstance(found, Moves) else visit(found))


@feature.on(OpenLobby)
def open_lobby(state: State, action: OpenLobby) -> State:
    return state.close().open(Lobby(action.room_id))


@feature.on(MatchChanged)
def show_the_lobby_until_the_start(state: State, action: MatchChanged) -> State:
    match, screen = state.match, state.screen(Lobby)
    if isinstance(match, SharedMatch) and match.own_seat is None:
        return state if action.before or state.screens else state.open(Lobby(match.record.id))
    return state.close() if screen and screen.room_id == match.record.id else state


@feature.task
def keep_the_lobby_current(state: State) -> list[Effect]:
    if not (screen := state.screen(Lobby)) or not (room := screen.room(state)):
        return []
    if room.is_host:
        link = link_to(room, state.device.address)
        return [draw_qr_code(link)] if can_be_scanned(link) else []
    return (
        [keep_in_sync(room.id, room.me)]
        if has_agreed(state.settings, room.invitation.relays)
        else []
    )


@feature.on_screen(Lobby, NameSelf)
def name_self(state: State, screen: Lobby, action: NameSelf) -> State:
    state = state.show(replace(screen, typed=action.name))
    if (room := screen.room(state)) and not room.post:
        return state.then(keep_text(own_typed_name(state.settings), action.name))
    state = _keep_name(state, action.name)
    return _change_room(state, screen, lambda room: lobby.named(room, action.name))


@feature.on_screen(Lobby, Join)
def join(state: State, screen: Lobby, _action: Join) -> State:
    if not (room := screen.room(state)):
        return state
    state = _keep_name(agree(state, room.invitation.relays), screen.name(state))
    return state.then(ask_for_a_seat(room.id, screen.name(state)))


@feature.on_screen(Lobby, ChoosePace)
def choose_pace(state: State, screen: Lobby, action: ChoosePace) -> State:
    return _change_room(state, screen, lambda room: room.arranging(in_turns=action.in_turns))


@feature.on_screen(Lobby, ChooseSeats)
def choose_seats(state: State, screen: Lobby, action: ChooseSeats) -> State:
    return _change_room(state, screen, lambda room: lobby.with_seats(room, action.count))


@feature.on_screen(Lobby, RemoveGuest)
def remove_guest(state: State, screen: Lobby, action: RemoveGuest) -> State:
    return _change_room(state, screen, lambda room: lobby.refusing(room, action.key))


@feature.on_screen(Lobby, StartGame)
def start(state: State, screen: Lobby, _action: StartGame) -> State:
    return _change_room(state, screen, lambda room: room.starting(_("Player")))


@feature.on_screen(Lobby, ShareInvitation)
def share_invitation(state: State, screen: Lobby, _action: ShareInvitation) -> State:
    if not (room := screen.room(state)):
        return state
    text = _("{game}: come and play with me.", game=game_name(room.invitation.rules))
    return state.then(share(text, link_to(room, state.device.address), otherwise=CopyInvitation()))


@feature.on_screen(Lobby, CopyInvitation)
def copy_invitation(state: State, screen: Lobby, _action: CopyInvitation) -> State:
    if not (room := screen.room(state)):
        return state
    return state.then(copy_link(link_to(room, state.device.address), InvitationCopied()))


@feature.on_screen(Lobby, InvitationCopied)
def show_copied(state: State, screen: Lobby, _action: InvitationCopied) -> State:
    return state.show(replace(screen, copied=True))


def _change_room(state: State, screen: Lobby, change: Callable[[Room], Room]) -> State:
    return state.then(change_room(screen.room_id, change))


def _keep_name(state: State, name: str) -> State:
    """Take a name for that of the device's owner."""
    state = state.then(forget(own_typed_name(state.settings)))
    return state.set(NAME, name.strip()) if name.strip() else state
