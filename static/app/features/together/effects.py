"""The effects on a room whose game has begun."""

import asyncio

from app.core.actions import Begin
from app.core.effects import Services, effect
from app.features.together.actions import MovesSigned, OpenByLink
from app.network import Network
from app.shared.rooms import RoomChanged, go_to_rematch, load_network, local_time, put_on_table
from app.shared.sharing import share
from app.shared.solo import new_solo_game
from app.storage.rooms import RoomGame
from yams.together import lobby, rematch
from yams.together.events import Codec
from yams.together.links import invitation_link, moves_link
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
    page = services.browser.page.info().address
    if room.is_host and room.setup and room.setup.invited and not room.has_begun:
        return invitation_link(page, room.invitation)  # The others may not have heard of it.
    codec = Codec(network.crypto, room.invitation.key, room.secret)
    own = codec.sealed(room.post, int(network.transport.time()))
    others = (
        event for key, event in room.events.items() if key in room.left or room.has_resigned(key)
    )
    return moves_link(page, room.id, (own, *others))


@effect
async def begin_rematch(services: Services, room_id: str) -> None:
    network, rooms = await load_network(services), services.games.rooms
    if finished := rooms.open(room_id):
        known = finished.room.sequel and rooms.open(finished.room.sequel.room_id)
        if not known or known.room.deleted or known.room.is_called_off:
            known = _take_up_rematch(services, network, finished)
        await put_on_table(services, known)


@effect
async def move_to_the_first_rematch(services: Services, room_id: str) -> None:
    """Leave a rematch that was offered at the same time as another, for that one."""
    network, rooms = await load_network(services), services.games.rooms
    finished = rooms.open(room_id)
    if finished and finished.room.sequel and (wrong := rooms.open(finished.room.sequel.room_id)):
        is_shown = services.games.owner is wrong
        wrong.change(lambda room: lobby.deleting(room, local_time()))
        right = _take_up_rematch(services, network, finished)
        if is_shown:
            services.send(Begin(right.match))


def _take_up_rematch(services: Services, network: Network, finished: RoomGame) -> RoomGame:
    """The room of a friend's rematch, or of a new one that they are told of."""
    finished.change(rematch.withdrawn)
    rooms = rematch.taken_up(network.crypto, finished.room, local_time())
    return go_to_rematch(services, finished, *rooms)


@effect
async def renew_the_offer(services: Services, room_id: str) -> None:
    """Offer a rematch to those who are now to play, after a late change to the result."""
    network, rooms = await load_network(services), services.games.rooms
    finished = rooms.open(room_id)
    if finished and finished.room.sequel and (game := rooms.open(finished.room.sequel.room_id)):
        old, new = rematch.offered_in(network.crypto, finished.room, game.room)
        game.change(lambda _room: new)
        finished.change(lambda _room: old)


@effect
def delete_room(services: Services, room_id: str, *, on_the_table: bool) -> None:
    rooms = services.games.rooms
    if on_the_table:
        services.send(Begin(new_solo_game(services.games, services.settings.current)))
    if game := rooms.open(room_id):
        if not game.room.has_begun:
            forget_the_rematch(room_id).run(services)
        game.change(lambda room: lobby.deleting(room, local_time()))


@effect
def forget_the_rematch(services: Services, room_id: str) -> None:
    """Leave the finished game that led to this lobby, if one did, free for another rematch."""
    for finished in services.games.rooms.open_recent():
        if finished.room.sequel and finished.room.sequel.room_id == room_id:
            finished.change(rematch.withdrawn)
