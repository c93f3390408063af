"""The effects on a room whose game has begun."""

import asyncio

from app.core.actions import Begin
from app.core.effects import Services, effect
from app.features.together.actions import MovesSigned
from app.shared.rooms import RoomChanged, load_network, put_on_table, take_up_rematch
from app.shared.solo import new_solo_game
from yams.together.events import Codec
from yams.together.links import moves_link
from yams.together.messages import Post, Setup


@effect
def watch_rooms(services: Services) -> None:
    services.games.rooms.watch(lambda room_id, room: services.send(RoomChanged(room_id, room)))


@effect
def open_room(services: Services, room_id: str) -> None:
    services.games.rooms.open(room_id)


@effect
async def be_present(services: Services, room_id: str) -> None:
    """Tell the others that this player is there, until cancelled."""
    if game := services.games.rooms.open(room_id):
        game.be_here(True)
        try:
            await asyncio.Future()
        finally:
            game.be_here(False)


@effect
async def sign_moves(services: Services, room_id: str, messages: list[Post | Setup]) -> None:
    network = await load_network(services)
    if game := services.games.rooms.open(room_id):
        await game.flush()
        codec = Codec(network.crypto, game.room.invitation.key, game.room.secret)
        events = (codec.sealed(message, int(network.transport.time())) for message in messages)
        page = services.browser.page.info().address
        services.send(MovesSigned(moves_link(page, room_id, events)))


@effect
async def begin_rematch(services: Services, room_id: str) -> None:
    network = await load_network(services)
    if finished := services.games.rooms.open(room_id):
        await put_on_table(services, take_up_rematch(services, network, finished))


@effect
def delete_room(services: Services, room_id: str, *, on_the_table: bool) -> None:
    services.games.rooms.delete(room_id)
    if on_the_table:
        services.send(Begin(new_solo_game(services.games, services.settings.current)))
