"""The effects on a room whose game has begun."""

import asyncio

from app.core.actions import Begin
from app.core.effects import Services, effect
from app.features.together.actions import MovesSigned, OpenByLink
from app.shared.rooms import RoomChanged, load_network, local_time, put_on_table, take_up_rematch
from app.shared.sharing import share
from app.shared.solo import new_solo_game
from app.storage.rooms import RoomGame
from yams.together import lobby, rematch
from yams.together.events import Codec
from yams.together.links import moves_link
from yams.together.messages import Post


@effect
def watch_rooms(services: Services) -> None:
    services.games.rooms.watch(lambda room_id, room: services.send(RoomChanged(room_id, room)))
    services.games.rooms.open_recent()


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
async def sign_moves(services: Services, room_id: str, _post: Post | None) -> None:
    """Make the link of this phone's moves. A new `_post` has it made again."""
    if game := services.games.rooms.open(room_id):
        services.send(MovesSigned(await _link_of_moves(services, game)))


@effect
async def nudge(services: Services, room_id: str, text: str) -> None:
    if game := services.games.rooms.open(room_id):
        sharing = share(text, await _link_of_moves(services, game), otherwise=OpenByLink(room_id))
        if work := sharing.run(services):
            await work


async def _link_of_moves(services: Services, game: RoomGame) -> str:
    """This seat's post, and those of the players who have left and will send no link themselves."""
    network = await load_network(services)
    await game.flush()
    room = game.room
    assert room.post
    codec = Codec(network.crypto, room.invitation.key, room.secret)
    own = codec.sealed(room.post, int(network.transport.time()))
    others = (event for key, event in room.events.items() if key in room.left)
    return moves_link(services.browser.page.info().address, room.id, (own, *others))


@effect
async def begin_rematch(services: Services, room_id: str) -> None:
    network, rooms = await load_network(services), services.games.rooms
    if finished := rooms.open(room_id):
        known = finished.room.sequel and rooms.open(finished.room.sequel.room_id)
        if not known or known.room.deleted or known.room.is_called_off:
            finished.change(rematch.withdrawn)
            known = take_up_rematch(services, network, finished)
        await put_on_table(services, known)


@effect
async def move_to_the_first_rematch(services: Services, room_id: str) -> None:
    """Leave a rematch that was offered at the same time as another, for that one."""
    network, rooms = await load_network(services), services.games.rooms
    finished = rooms.open(room_id)
    if finished and finished.room.sequel and (wrong := rooms.open(finished.room.sequel.room_id)):
        is_shown = services.games.owner is wrong
        wrong.change(lambda room: lobby.deleting(room, local_time()))
        finished.change(rematch.withdrawn)
        right = take_up_rematch(services, network, finished)
        if is_shown:
            services.send(Begin(right.match))


@effect
def delete_room(services: Services, room_id: str, *, on_the_table: bool) -> None:
    rooms = services.games.rooms
    if on_the_table:
        services.send(Begin(new_solo_game(services.games, services.settings.current)))
    for finished in rooms.open_recent():
        if finished.room.sequel and finished.room.sequel.room_id == room_id:
            finished.change(rematch.withdrawn)
    if game := rooms.open(room_id):
        game.change(lambda room: lobby.deleting(room, local_time()))
