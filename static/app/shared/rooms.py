"""What features share about games on separate phones: the rooms, their relays, and QR codes."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import field
from datetime import datetime

from app.core.action import Action, Event
from app.core.actions import Begin
from app.core.downloads import RETRY
from app.core.effects import Services, effect
from app.core.state import State
from app.core.value import Value
from app.network import Network
from app.storage.rooms import RoomGame
from app.storage.settings import Setting, Settings
from yams.errors import Refusal
from yams.match import Match
from yams.together import rematch
from yams.together.relays import DEFAULT_RELAYS, checked_relays
from yams.together.room import Room
from yams.together.sync.health import Health, Report
from yams.together.sync.pool import Pool
from yams.together.sync.session import Status

RELAYS = Setting[list[str]]("relays", [])  # For new invitations, in place of the default ones.
NOTIFICATIONS = Setting("notifications", False)


class KnownRooms(Value):
    """The rooms that this tab has read, and how the relays are of those being kept in step."""

    known: Mapping[str, Room] = field(default_factory=dict)
    statuses: Mapping[str, Status] = field(default_factory=dict)

    def status(self, room: Room) -> Status:
        return self.statuses.get(room.id, Status())

    @property
    def joined(self) -> list[Room]:
        """Those in which this phone has asked for a seat, and which its player has not deleted."""
        return [room for room in self.known.values() if room.post and not room.deleted]

    @property
    def unfinished(self) -> list[Room]:
        """Those of them whose game is not over, or whose rematch waits for an answer."""
        return [room for room in self.joined if not room.over or rematch.is_asked(room)]


class QrCode(Value):
    """The QR code last drawn."""

    link: str = ""
    picture: str = ""


class WantNotifications(Action):
    """Have a notification shown when it is this phone's turn, or not."""

    wanted: bool


class RoomChanged(Event):
    """A room has been read or changed or, if it is None, deleted."""

    room_id: str
    room: Room | None


class StatusChanged(Event):
    """A room's relays, or who is present there, have changed."""

    room_id: str
    status: Status


class QrCodeDrawn(Event):
    """A QR code is ready to show."""

    code: QrCode


def room_on_table(state: State) -> Room | None:
    return state.part(KnownRooms).known.get(state.match.record.id)


def is_own_turn(room: Room) -> bool:
    """Whether the others are waiting for this phone's move."""
    return bool(room.replay and room.replay.in_turns) and room.match.is_own_turn


def own_seat(state: State, match: Match) -> int | None:
    """The seat that was played here, if this game was on separate phones and its room is known."""
    room = state.part(KnownRooms).known.get(match.record.id)
    return room.seat if room else None


def chosen_relays(settings: Settings) -> tuple[str, ...]:
    with suppress(Refusal):
        return checked_relays(map(str, settings[RELAYS]))
    return DEFAULT_RELAYS


def local_time() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


async def load_network(services: Services) -> Network:
    try:
        return await services.browser.network()
    except OSError:
        raise Refusal("that part of Yams could not be loaded: check the connection") from None


def pool_of(services: Services, network: Network) -> Pool:
    rooms = services.games.rooms
    rooms.pool = rooms.pool or Pool(network.transport, network.crypto)
    return rooms.pool


def go_to_rematch(services: Services, finished: RoomGame, old: Room, new: Room) -> RoomGame:
    """Keep the room of a rematch, and what the finished game's room says of it."""
    game = services.games.rooms.add(new)
    game.change(lambda room: room if room.post else new)
    finished.change(lambda _room: old)
    return game


async def put_on_table(services: Services, game: RoomGame) -> None:
    services.send(Begin(await services.games.load(game.room.id) or game.room.match))


@effect
def change_room(services: Services, room_id: str, change: Callable[[Room], Room]) -> None:
    if game := services.games.rooms.open(room_id):
        game.change(change)


@effect
async def keep_in_sync(services: Services, room_id: str, _seat_key: str) -> None:
    """Stay connected to a room's relays. A new `_seat_key`, from another tab, restarts it."""

    def report(status: Status) -> None:
        services.send(StatusChanged(room_id, status))

    report(Status())
    network = None
    while not network:
        try:
            network = await services.browser.network()
        except OSError:
            report(Status((Report(Health.DOWN),)))
            await asyncio.sleep(RETRY)
    if game := services.games.rooms.open(room_id):
        pool = pool_of(services, network)
        game.session = session = pool.session(game, report)
        session.here = game.here
        await pool.keep_in_step(session)


@effect
async def draw_qr_code(services: Services, link: str) -> None:
    network = await load_network(services)
    services.send(QrCodeDrawn(QrCode(link, network.qr_code(link))))
