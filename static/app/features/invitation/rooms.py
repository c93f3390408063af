"""The effects that make a room, or find the one that a link is for."""

from urllib.parse import parse_qs

from app.core.actions import Begin
from app.core.effects import Services, effect
from app.core.ports import Network
from app.features.invitation.actions import OpenLobby, RelaysNamed
from app.shared.rooms import load_network, local_time, put_on_table, take_up_rematch
from app.storage.rooms import KeptRoom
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
    kept = services.games.rooms.add(lobby.host(crypto, rules, relays, name, local_time()))
    services.send(Begin(kept.room.match))


@effect
async def visit(services: Services, invitation: Invitation) -> None:
    """Show the invitation or, if this device has taken it up already, its game."""
    crypto = (await load_network(services)).crypto
    kept = services.games.rooms.add(lobby.visit(crypto, invitation, local_time()))
    kept.catch_up()
    if kept.room.post:
        await put_on_table(services, kept)
    else:
        services.send(OpenLobby(invitation.id))


@effect
async def ask_for_a_seat(services: Services, room_id: str, name: str) -> None:
    crypto = (await load_network(services)).crypto
    if kept := services.games.rooms.open(room_id):
        kept.change(lambda room: lobby.join(crypto, room, name))
        if kept.room.post:
            await put_on_table(services, kept)


@effect
async def take_moves(services: Services, moves: Moves) -> None:
    network = await load_network(services)
    kept = services.games.rooms.open(moves.room_id) or _rematch(services, network, moves.room_id)
    if not kept or not kept.room.post:
        raise Refusal(
            "these moves are for a game that is not here: paste the link into the Yams in which "
            "you joined it"
        )
    codec = Codec(network.crypto, kept.room.invitation.key, kept.room.secret)
    letters = [codec.open(event) for event in moves.events if event.author != kept.room.me]
    if not letters:
        raise Refusal("these are your own moves: send the link to your friends")
    if not all(letters):
        raise Refusal("the link was changed on its way: ask for it again")
    await put_on_table(services, kept)
    for letter in filter(None, letters):
        kept.receive(letter)


def _rematch(services: Services, network: Network, room_id: str) -> KeptRoom | None:
    """The room with this id, if it is the rematch of a game that was played here."""
    for kept in services.games.rooms.open_recent():
        if lobby.rematch_keys(kept.room) and lobby.rematch_invitation(kept.room).id == room_id:
            return take_up_rematch(services, network, kept)
    return None
