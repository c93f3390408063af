"""The games on separate phones: each room is one entry in localStorage, which all tabs share."""

import json
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from typing import Any

from app.storage.database import COPIES, Database
from app.storage.mirror import ROOM
from app.storage.tab import Tab
from yams.errors import BadRecord, NewerFormat
from yams.match import Match
from yams.record import Fields
from yams.together import stored
from yams.together.events import Letter
from yams.together.messages import parse
from yams.together.room import Room
from yams.together.session import Session

RECENT, KEPT = 3, 10  # How many finished games' rooms are watched for a rematch, and stored.


class KeptRoom:
    """One room, as this tab has it. What another tab has stored is merged in before each change.

    A room is stored once its player has asked for a seat.
    """

    def __init__(self, room: Room, store: "RoomStore") -> None:
        self.room = room
        self.session: Session | None = None  # While it is being kept in step.
        self.here = False
        self.is_saved = True
        self._store, self._key = store, ROOM + room.id
        self._text = self._flushed = ""  # The entry as last read or written, and as last on disk.
        self._revision = 0
        self._filed = 0  # How many moves the finished game had when it was put in the journal.

    def change(self, change: Callable[[Room], Room]) -> None:
        before, caught_up = self.room, self._with_other_tabs()
        self.room = change(caught_up)
        if self.room is not caught_up or not self.is_saved or self._is_to_be_filed:
            self.save()
            if self.session:
                self.session.wake()
        if self.room is not before:
            self._store.report(self.room.id)

    def catch_up(self) -> None:
        self.change(lambda room: room)

    def receive(self, letter: Letter) -> None:
        self.change(lambda room: room.receiving(letter))

    async def flush(self) -> None:
        while (text := self._text) != self._flushed:
            with suppress(OSError):  # The relays are then its only copy.
                await self._store.database.write([(COPIES, self._key, text)])
            self._flushed = text
        self.catch_up()

    def be_here(self, here: bool) -> None:
        self.here = here
        if self.session:
            self.session.be_here(here)

    def save(self) -> None:
        if not self.room.post or self._store.is_deleted(self):
            return
        self.is_saved = False
        with suppress(OSError):
            if self._is_to_be_filed:
                self._store.file(self.room.match)
                self._filed = len(self.room.match.record.moves)
            self._revision += 1
            notes = {"revision": self._revision, "filed": self._filed}
            text = json.dumps(stored.to_data(self.room) | notes, separators=(",", ":"))
            self._store.storage[self._key] = text
            self._text, self.is_saved = text, True

    @property
    def _is_to_be_filed(self) -> bool:
        return self.room.over and self._filed != len(self.room.match.record.moves)

    def _with_other_tabs(self) -> Room:
        with suppress(OSError, ValueError):
            if (text := self._store.storage.get(self._key, self._text)) != self._text:
                self._text = text
                fields = Fields(data := parse(text))
                self._revision = max(self._revision, fields.one("revision", int, 0))
                self._filed = fields.one("filed", int, 0)
                is_another_seat = fields.one("me", str, "") != self.room.me
                # This tab was only looking, and another has taken a seat.
                return stored.from_data(data) if is_another_seat else stored.merged(self.room, data)
        return self.room


class RoomStore:
    """The rooms that this tab has open. `changed` is called when `take_change` has news."""

    def __init__(
        self,
        storage: MutableMapping[str, str],
        database: Database,
        tab: Tab,
        changed: Callable[[], None],
    ) -> None:
        self.storage, self.database = storage, database
        self._tab, self._changed = tab, changed
        self._open: dict[str, KeptRoom] = {}
        self._news: set[str] = set()

    @property
    def saving(self) -> bool:
        return all(kept.is_saved for kept in self._open.values())

    def open(self, room_id: str) -> KeptRoom | None:
        """A room, unless it is missing or cannot be read. A damaged one is set aside."""
        if room_id not in self._open and (text := self._text(room_id)):
            try:
                room = stored.from_data(parse(text))
            except NewerFormat:
                return None
            except ValueError:
                self._tab.journal.set_aside(ROOM + room_id, text)
                return None
            self._open[room_id] = KeptRoom(room, self)
            self._news.add(room_id)
            self._open[room_id].catch_up()
            self._changed()
        return self._open.get(room_id)

    def add(self, room: Room) -> KeptRoom:
        """Keep a new room, unless that of its game is here already."""
        if not (kept := self.open(room.id)):
            kept = self._open[room.id] = KeptRoom(room, self)
            kept.save()
            self.report(room.id)
        return kept

    def play(self, match: Match) -> None:
        """Take a hold or a move from the table. If the room has moved on, the table is told."""
        if (kept := self.open(match.record.id)) and match is not kept.room.match:
            kept.change(lambda room: room.after(match))
            self.report(match.record.id)

    def delete(self, room_id: str) -> None:
        with suppress(OSError):
            self.storage.pop(ROOM + room_id, None)
        if self._open.pop(room_id, None):
            self.report(room_id)

    def is_deleted(self, kept: KeptRoom) -> bool:
        return self._open.get(kept.room.id) is not kept

    def catch_up(self) -> None:
        for kept in list(self._open.values()):
            kept.catch_up()

    def open_recent(self) -> list[KeptRoom]:
        """Open the rooms of all games under way, and of those last finished."""
        under_way, finished = self._stored_ids()
        return list(filter(None, map(self.open, (*under_way, *finished[:RECENT]))))

    def file(self, match: Match) -> None:
        """Put a finished game with the others, and forget the oldest finished games' rooms."""
        self._tab.keep(match)
        for room_id in self._stored_ids()[1][KEPT - 1 :]:
            if room_id != match.record.id:
                self.delete(room_id)

    def exported(self) -> dict[str, dict[str, Any]]:
        """The rooms of the games under way, as a file holds them, by their ids."""
        self.open_recent()
        rooms = (kept.room for kept in self._open.values())
        return {room.id: stored.to_data(room) for room in rooms if room.post and not room.over}

    def adopt(self, room: Room) -> bool:
        """Take a room from a file, and say whether it brought anything."""
        if not (kept := self.open(room.id)):
            return bool(self.add(room))
        before = kept.room
        if not before.post:
            kept.change(lambda _looking: room)
        elif before.me == room.me:
            kept.change(lambda mine: stored.merged(mine, stored.to_data(room)))
        return kept.room is not before

    def report(self, room_id: str) -> None:
        self._news.add(room_id)
        self._changed()

    def take_change(self) -> tuple[str, Room | None] | None:
        """The id and the latest state of a room that has changed since it was last given."""
        if not self._news:
            return None
        kept = self._open.get(room_id := self._news.pop())
        return room_id, kept.room if kept else None

    def _text(self, room_id: str) -> str | None:
        with suppress(OSError):
            return self.storage.get(ROOM + room_id)
        return None

    def _stored_ids(self) -> tuple[list[str], list[str]]:
        """Those of the games under way, and of the finished ones, the latest first."""
        entries = sorted(self._entries(), reverse=True)
        under_way = [room_id for _, room_id, is_filed in entries if not is_filed]
        return under_way, [room_id for _, room_id, is_filed in entries if is_filed]

    def _entries(self) -> Iterator[tuple[str, str, bool]]:
        with suppress(OSError):
            for room_id in [it.removeprefix(ROOM) for it in self.storage if it.startswith(ROOM)]:
                try:
                    fields = Fields(parse(self._text(room_id) or ""))
                    yield fields.one("started", str, ""), room_id, fields.one("filed", int, 0) > 0
                except ValueError:
                    yield "", room_id, False


def read_room(data: object) -> Room:
    """A room from a file, or a `Refusal`."""
    try:
        return stored.from_data(data)
    except NewerFormat:
        raise
    except ValueError:
        raise BadRecord("a game on separate phones is damaged") from None
