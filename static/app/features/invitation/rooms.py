"""The effects that make a room, or find the one that a link is for."""

from contextlib import suppress
from functools import reduce
from urllib.parse import parse_qs

from app.core.actions import Begin, Close
from app.core.effects import Services, effect
from app.features.invitation.actions import OpenLobby, RelaysNamed
from app.features.invitation.view import Invite
from app.network import Network
from app.shared.rooms import go_to_rematch, load_network, local_time, pool_of, put_on_table
from app.storage.rooms import RoomGame
from yams.errors import Refusal
from yams.rules import Rules
from yams.together import inbox, lobby, rematch, version1
from yams.together.events import Codec
from yams.together.invitation import Invitation
from yams.together.links import Moves
from yams.together.relays import checked_relays
from yams.together.room import Room


@effect
def read_named_relays(services: Services) -> None:
    named = parse_qs(services.browser.page.query().removeprefix("?")).get("relay", [])
    texts = " ".join(named).replace(",", " ").split()
    services.send(RelaysNamed(checked_relays(texts) if texts else ()))


@effect
async def make_room(services: Services, rules: Rules, relays: tuple[str, ...], name: str) -> None:
    """Make a room that names those of these relays which work or, if none does now, all."""
    try:
        network = await load_network(services)
    except Refusal:
        services.send(Close(Invite))
        raise
    room = lobby.host(network.crypto, rules, relays, name, local_time())
    working = await pool_of(services, network).working_relays(room)
    game = services.games.rooms.add(lobby.with_relays(room, working or relays))
    services.send(Begin(game.room.match))


@effect
async def visit(services: Services, invitation: Invitation) -> None:
    """Show the invitation or, if this device has taken it up already, its game."""
    crypto = (await load_network(services)).crypto
    game = services.games.rooms.add(lobby.visit(crypto, invitation, local_time()))
    game.catch_up()
    if game.room.deleted:
        raise Refusal("you have given up your seat in that game")
    if game.room.post:
        await put_on_table(services, game)
    else:
        services.send(OpenLobby(invitation.id))


@effect
async def ask_for_a_seat(services: Services, room_id: str, name: str) -> None:
    if game := services.games.rooms.open(room_id):
        game.change(lambda room: lobby.join(room, name))
        if game.room.post:
            await put_on_table(services, game)


@effect
async def take_moves(services: Services, moves: Moves) -> None:
    network = await load_network(services)
    game = services.games.rooms.open(moves.room_id) or _rematch(services, network, moves.room_id)
    if not game or not game.room.post or game.room.deleted:
        raise Refusal(
            "these moves are for a game that is not here: paste the link into the Yams in which "
            "you joined it"
        )
    if moves.events and moves.events[0].author == game.room.me:
        raise Refusal("these are your own moves: send the link to your friends")
    codec = Codec(network.crypto, game.room.invitation.key, game.room.secret)
    _with_moves(codec, game.room, moves)  # It may be refused, before anything is shown.
    await put_on_table(services, game)
    game.change(lambda room: _with_moves(codec, room, moves))


def _with_moves(codec: Codec, room: Room, moves: Moves) -> Room:
    with suppress(ValueError):
        if any(event.kind == version1.KIND for event in moves.events):
            return inbox.taken(room, *version1.post_in(codec, room, moves.events))
        letters = [letter for event in moves.events if (letter := codec.open(event))]
        if letters and len(letters) == len(moves.events):
            return reduce(inbox.received, reversed(letters), room)
    raise Refusal("the link was changed on its way: ask for it again")


def _rematch(services: Services, network: Network, room_id: str) -> RoomGame | None:
    """The room with this id, if it is the rematch of a game that was played here."""
    for game in services.games.rooms.open_recent():
        if rooms := rematch.linked(network.crypto, game.room, room_id, local_time()):
            return go_to_rematch(services, game, *rooms)
    return None
