"""The games on separate phones: each room is one entry of the store, and owns its game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import reduce
from typing import Any

from app.storage.store import ROOM, Store
from yams.errors import BadRecord, NewerFormat
from yams.match import Match, Step
from yams.record import Fields
from yams.together import stored
from yams.together.messages import parse
from yams.together.room import Room
from yams.together.sync.pool import Pool
from yams.together.sync.session import Session

RECENT, KEPT = 3, 10  # How many finished games' rooms are watched for a rematch, and stored.
# How long a deleted room is kept, if no relay will take its last post.
KEEP_DELETED = timedelta(days=7)


class RoomGame:
    """The owner of a game on separate phones. Before each change, it merges in other tabs' saves.

    A room is stored once its player has asked for a seat.
    """

    def __init__(self, room: Room, rooms: "Rooms") -> None:
        self.room = room
        self.session: Session | None = None  # While it is being kept in step.
        self.here = False  # Whether this phone's player has the game in sight.
        self.is_saved = True
        self._rooms, self._store, self._key = rooms, rooms.store, ROOM + room.id
        self._text = self._flushed = ""  # The entry as last read or written, and as last on disk.
        self._revision = 0
        self._filed = 0  # How many moves the finished game had when it was saved as a record.

    @property
    def match(self) -> Match:
        return self.room.match

    def play(self, *steps: Step) -> None:
        self.change(lambda room: reduce(Room.playing, steps, room))

    def catch_up(self) -> bool:
        """Merge in other tabs' saves, and say whether one of them has played this seat."""
        before = self.room.post
        self.change(lambda room: room)
        return self.room.post != before

    def change(self, change: Callable[[Room], Room]) -> None:
        """Change the room, save it, and tell the relays and the page."""
        before, caught_up = self.room, self._merged_with_other_tabs()
        self.room = change(caught_up)
        if self.room.deleted and self.room.is_delivered:
            self._rooms.delete(self.room.id)
            return
        if before.over and self.room is not before and _moves(self.room) != _moves(before):
            self._filed = 0  # A late post has changed how it ended.
        if self.room is not caught_up or not self.is_saved or self._is_to_be_filed:
            self.save()
            if self.session:
                self.session.wake()
        if self.room.over and not before.over and not self.room.deleted:
            self._rooms.ended(self)
        if self.room is not before:
            self._rooms.changed(self.room.id, self.room)

    async def flush(self) -> None:
        """Wait until the room would outlive a killed browser."""
        while (text := self._text) != self._flushed:
            with suppress(OSError):  # The relays are then its only copy.
                await self._store.flush(self._key, text)
            self._flushed = text
        self.catch_up()

    def be_here(self, here: bool) -> None:
        self.here = here
        if self.session:
            self.session.be_here(here)

    def save(self) -> None:
        """Store the room's next revision and, once its game is over, that game's record."""
        if not self.room.post or self._rooms.is_deleted(self):
            return
        self.is_saved = False
        with suppress(OSError):
            if self._is_to_be_filed:
                self._rooms.file(self.match)
                self._filed = len(self.match.record.moves)
            self._revision += 1
            data = stored.to_data(self.room)
            self._text = self._store.write(self._key, data, self._revision, filed=self._filed)
            self.is_saved = True

    @property
    def _is_to_be_filed(self) -> bool:
        room = self.room
        return room.over and not room.deleted and self._filed != len(self.match.record.moves)

    def _merged_with_other_tabs(self) -> Room:
        if (text := self._store.changed_text(self._key, self._text)) is None:
            return self.room
        self._text = text
        with suppress(ValueError):
            fields = Fields(data := parse(text))
            self._revision = max(self._revision, fields.one("revision", int, 0))
            self._filed = fields.one("filed", int, 0)
            is_another_seat = fields.one("me", str, "") != self.room.me
            # This tab was only looking, and another has taken a seat.
            return stored.from_data(data) if is_another_seat else stored.merged(self.room, data)
        return self.room


class Rooms:
    """The rooms that this tab has open."""

    def __init__(
        self, store: Store, *, file: Callable[[Match], None], ended: Callable[[RoomGame], None]
    ) -> None:
        """`file` saves a finished game, or raises an OSError. `ended` is told as a game ends."""
        self.store, self.ended = store, ended
        self.changed: Callable[[str, Room | None], None] = lambda _id, _room: None
        self.pool: Pool | None = None  # Once the libraries for it have loaded.
        self._file = file
        self._open: dict[str, RoomGame] = {}

    @property
    def saving(self) -> bool:
        return all(game.is_saved for game in self._open.values())

    def watch(self, changed: Callable[[str, Room | None], None]) -> None:
        """Have `changed(id, room)` called for each open room, and for each change from now on.

        A deleted room is given as None.
        """
        self.changed = changed
        for room_id, game in list(self._open.items()):
            changed(room_id, game.room)

    def open(self, room_id: str) -> RoomGame | None:
        """A room, unless it is missing or cannot be read. A damaged one is set aside."""
        if room_id not in self._open and (text := self.store.text(ROOM + room_id)):
            try:
                room = stored.from_data(parse(text))
            except NewerFormat:
                return None
            except ValueError:
                self.store.set_aside(ROOM + room_id, text)
                return None
            if _is_given_up(room):
                self.delete(room_id)
                return None
            game = self._open[room_id] = RoomGame(room, self)
            self.changed(room_id, game.room)
            game.catch_up()
        return self._open.get(room_id)

    def add(self, room: Room) -> RoomGame:
        """Keep a new room, unless that of its game is here already."""
        if not (game := self.open(room.id)):
            game = self._open[room.id] = RoomGame(room, self)
            game.save()
            self.changed(room.id, room)
        return game

    def delete(self, room_id: str) -> None:
        self.store.remove(ROOM + room_id)
        if self._open.pop(room_id, None):
            self.changed(room_id, None)

    def is_deleted(self, game: RoomGame) -> bool:
        return self._open.get(game.room.id) is not game

    def catch_up(self) -> None:
        for game in list(self._open.values()):
            game.catch_up()

    def open_recent(self) -> list[RoomGame]:
        """Open the rooms of all games under way, and of those last finished."""
        under_way, finished = self._stored_ids()
        return list(filter(None, map(self.open, (*under_way, *finished[:RECENT]))))

    def file(self, match: Match) -> None:
        """Put a finished game with the others, and forget the oldest finished games' rooms."""
        self._file(match)
        for room_id in self._stored_ids()[1][KEPT - 1 :]:
            if room_id != match.record.id:
                self.delete(room_id)

    def exported(self) -> dict[str, dict[str, Any]]:
        """The rooms of the games under way, as a file holds them, by their ids."""
        self.open_recent()
        rooms = (game.room for game in self._open.values())
        under_way = (room for room in rooms if room.post and not (room.over or room.deleted))
        return {room.id: stored.to_data(room) for room in under_way}

    def adopt(self, room: Room) -> bool:
        """Take a room from a file, and say whether it brought anything."""
        if not (game := self.open(room.id)):
            return bool(self.add(room))
        before = game.room
        if not before.post:
            game.change(lambda _looking: room)
        elif before.me == room.me:
            game.change(lambda mine: stored.merged(mine, stored.to_data(room)))
        return game.room.posts != before.posts

    def _stored_ids(self) -> tuple[list[str], list[str]]:
        """The ids of the games under way, and of the finished ones, the latest first."""
        entries = sorted(self._entries(), reverse=True)
        under_way = [room_id for _, room_id, is_filed in entries if not is_filed]
        return under_way, [room_id for _, room_id, is_filed in entries if is_filed]

    def _entries(self) -> Iterator[tuple[str, str, bool]]:
        """Each stored room's start, its id, and whether its game is finished and filed."""
        for room_id in self.store.ids(ROOM):
            try:
                fields = Fields(parse(self.store.text(ROOM + room_id) or ""))
                yield fields.one("started", str, ""), room_id, fields.one("filed", int, 0) > 0
            except ValueError:
                yield "", room_id, False


def _moves(room: Room) -> tuple[str, ...]:
    return room.match.record.moves


def _is_given_up(room: Room) -> bool:
    """Whether a deleted room has waited long enough to tell the others."""
    earliest = datetime.now().astimezone() - KEEP_DELETED
    return bool(room.deleted) and room.deleted < earliest.isoformat()


def read_room(data: object) -> Room:
    """A room from a file, or a `Refusal`."""
    try:
        return stored.from_data(data)
    except NewerFormat:
        raise
    except ValueError:
        raise BadRecord("a game on separate phones is damaged") from None
