"""The effects that make a room, or find the one that a link is for."""

from urllib.parse import parse_qs

from app.core.actions import Begin
from app.core.effects import Services, effect
from app.features.invitation.actions import OpenLobby, RelaysNamed
from app.network import Network
from app.shared.rooms import load_network, local_time, put_on_table, take_up_rematch
from app.storage.rooms import RoomGame
from yams.errors import Refusal
from yams.rules import Rules
from yams.together import lobby
from yams.together.events import Codec
from yams.together.invitation import Invitation
from yams.together.links import Moves
from yams.together.relays import checked_relays


@effect
def read_named_relays(services: Services) -> None:
    named = parse_qs(services.browser.page.query().removeprefix("?")).get("relay", [])
    texts = " ".join(named).replace(",", " ").split()
    services.send(RelaysNamed(checked_relays(texts) if texts else ()))


@effect
async def make_room(services: Services, rules: Rules, relays: tuple[str, ...], name: str) -> None:
    crypto = (await load_network(services)).crypto
    game = services.games.rooms.add(lobby.host(crypto, rules, relays, name, local_time()))
    services.send(Begin(game.room.match))


@effect
async def visit(services: Services, invitation: Invitation) -> None:
    """Show the invitation or, if this device has taken it up already, its game."""
    crypto = (await load_network(services)).crypto
    game = services.games.rooms.add(lobby.visit(crypto, invitation, local_time()))
    game.catch_up()
    if game.room.post:
        await put_on_table(services, game)
    else:
        services.send(OpenLobby(invitation.id))


@effect
async def ask_for_a_seat(services: Services, room_id: str, name: str) -> None:
    crypto = (await load_network(services)).crypto
    if game := services.games.rooms.open(room_id):
        game.change(lambda room: lobby.join(crypto, room, name))
        if game.room.post:
            await put_on_table(services, game)


@effect
async def take_moves(services: Services, moves: Moves) -> None:
    network = await load_network(services)
    game = services.games.rooms.open(moves.room_id) or _rematch(services, network, moves.room_id)
    if not game or not game.room.post:
        raise Refusal(
            "these moves are for a game that is not here: paste the link into the Yams in which "
            "you joined it"
        )
    codec = Codec(network.crypto, game.room.invitation.key, game.room.secret)
    letters = [codec.open(event) for event in moves.events if event.author != game.room.me]
    if not letters:
        raise Refusal("these are your own moves: send the link to your friends")
    if not all(letters):
        raise Refusal("the link was changed on its way: ask for it again")
    await put_on_table(services, game)
    for letter in filter(None, letters):
        game.receive(letter)


def _rematch(services: Services, network: Network, room_id: str) -> RoomGame | None:
    """The room with this id, if it is the rematch of a game that was played here."""
    for game in services.games.rooms.open_recent():
        if lobby.rematch_keys(game.room) and lobby.rematch_invitation(game.room).id == room_id:
            return take_up_rematch(services, network, game)
    return None
