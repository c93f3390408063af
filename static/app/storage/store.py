"""The store: each game under way as one entry of localStorage, with a copy in IndexedDB.

localStorage is written before the call returns, is shared by all tabs, and outlives a reload or a
crashed tab. But a browser may take a minute to put it on disk, while IndexedDB is there within
moments. Each entry counts its revisions, which tells the later of two copies. See docs/saves.md.
"""

import json
import os
import time
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any

from app.storage.database import COPIES, Database
from app.storage.saves import Outline, Save
from yams.errors import NewerFormat
from yams.game import Game
from yams.match import Match
from yams.record import Record

GAME = "yams:game:"
ROOM = "yams:room:"
ASIDE = "yams:aside:"
LAST = "yams:last"
SEEN = "yams:seen"

compact_json = json.JSONEncoder(separators=(",", ":")).encode


class Store:
    """Reads and writes the entries of games and rooms. A write that fails is an OSError."""

    def __init__(self, local_storage: MutableMapping[str, str], database: Database) -> None:
        self.database = database
        self.newly_set_aside = 0  # How many damaged entries the player has not been told of.
        self._local = local_storage
        self._damaged: set[str] = set()

    # Entries of either kind

    def text(self, key: str) -> str | None:
        """What is stored under a key. Where storage is blocked, nothing is."""
        try:
            return self._local[key]
        except (KeyError, OSError):
            return None

    def changed_text(self, key: str, known: str) -> str | None:
        """What another tab has stored under a key, since this one read or wrote `known` there."""
        text = self.text(key)
        return None if text == known else text

    def ids(self, prefix: str) -> list[str]:
        """The ids of the entries whose keys have this prefix."""
        try:
            return [key.removeprefix(prefix) for key in self._local if key.startswith(prefix)]
        except OSError:
            return []

    def write(self, key: str, data: dict[str, Any], revision: int, **notes: int) -> str:
        """Store a revision of an entry, start copying it to the database, and give its text."""
        text = compact_json({**data, "revision": revision, **notes})
        self._put(key, text)
        return text

    async def flush(self, key: str, text: str) -> None:
        """Wait until the copy of an entry is on disk."""
        await self.database.write([(COPIES, key, text)])

    def remove(self, key: str) -> None:
        with suppress(OSError, KeyError):
            del self._local[key]
            self.database.start_write([(COPIES, key, None)])

    def _put(self, key: str, text: str) -> None:
        self._local[key] = text
        self.database.start_write([(COPIES, key, text)])

    # Saves

    def read_save(self, game_id: str) -> Save | None:
        """A game's save, unless it is missing, a newer release's, or damaged and so set aside."""
        if (text := self.text(GAME + game_id)) is None:
            return None
        try:
            save = Save.read(text)
        except NewerFormat:
            return None
        except ValueError:
            self.set_aside(GAME + game_id, text)
            return None
        return save._replace(record=replace(save.record, id=game_id))

    def replay(self, save: Save) -> Match | None:
        """The game of a save. If a move is illegal, the save is set aside."""
        try:
            return Match.of(save.record)
        except ValueError:
            self.set_aside(GAME + save.record.id, save.text)
            return None

    def saves(self) -> Iterator[Save]:
        return filter(None, map(self.read_save, self.ids(GAME)))

    def outlines(self) -> Iterator[Outline]:
        for game_id in self.ids(GAME):
            try:
                yield Outline.read(self.text(GAME + game_id) or "", game_id)
            except (ValueError, RecursionError):
                self.read_save(game_id)  # That sets it aside, unless it is a newer release's.

    def write_save(self, record: Record, game: Game, base: Save | None) -> Save:
        """Save a record whose moves lead to `game`, as the revision after `base`."""
        revision, saved = base.revision + 1 if base else 1, time.time_ns() // 1_000_000
        standing = {"over": game.over, "turn": game.turn.number, "totals": game.totals}
        text = self.write(GAME + record.id, record.to_data() | standing, revision, saved=saved)
        return Save(text, record, game.over, revision, saved)

    # The game last played, and the dice that have been seen

    @property
    def last_played(self) -> str | None:
        """The id of the game last played, in any tab."""
        return self.text(LAST)

    def note_last_played(self, game_id: str) -> None:
        """Make this the game last played. If the one before was never begun, it is dropped."""
        if (before := self.text(LAST)) == game_id:
            return
        self._local[LAST] = game_id
        if before and (save := self.read_save(before)) and not save.record.moves:
            self.remove(GAME + before)

    @property
    def has_seen_dice(self) -> bool:
        """Whether the page has thrown any dice here."""
        return bool(self.text(SEEN))

    def has_seen(self, seed: str | None) -> bool:
        """Whether a game on these dice has been begun here, even one since deleted."""
        return seed is not None and _digest(seed) in (self.text(SEEN) or "")

    def note_seen(self, *seeds: str | None) -> None:
        known = self.text(SEEN) or ""
        digests = {_digest(seed) for seed in seeds if seed is not None}
        if new := sorted(digest for digest in digests if digest not in known):
            self._local[SEEN] = known + "".join(new)

    # Damage and crashes

    def set_aside(self, key: str, text: str) -> None:
        """Move an entry that cannot be read to where it is kept for an export."""
        self.newly_set_aside += text not in self._damaged
        self._damaged.add(text)
        with suppress(OSError):  # If storage is full, it stays where it is.
            self._local[ASIDE + new_id()] = text
            self.remove(key)

    def aside(self) -> list[str]:
        """The text of each entry that was set aside."""
        return [self.text(ASIDE + name) or "" for name in self.ids(ASIDE)]

    def restore(self, copies: Iterable[str]) -> None:
        """Put back the copies of a later revision than their entries, as after a crash."""
        current = {self.text(GAME + game_id) for game_id in self.ids(GAME)}
        saves, rooms = [], []
        for text in copies:
            if text.startswith('{"room":'):
                rooms.append(text)
            elif text not in current:
                with suppress(ValueError):
                    saves.append(Save.read(text))
        for save in sorted(saves, key=lambda save: save.saved):
            with suppress(OSError):
                self._restore_save(save)
        for text in rooms:
            with suppress(OSError):
                self._restore_room(text)

    def _restore_save(self, copy: Save) -> None:
        record = copy.record
        save = self.read_save(record.id)
        if copy.revision > save.revision if save else self.text(GAME + record.id) is None:
            self._put(GAME + record.id, copy.text)
            self.note_last_played(record.id)
            self.note_seen(record.seed if record.moves else None)

    def _restore_room(self, copy: str) -> None:
        if revision := _revision(copy):
            room_id = str(json.loads(copy)["room"])
            if revision > _revision(self.text(ROOM + room_id) or ""):
                self._put(ROOM + room_id, copy)
                self.note_last_played(room_id)


def new_id() -> str:
    return os.urandom(8).hex()


def _digest(seed: str) -> str:
    return sha256(seed.encode(errors="replace")).hexdigest()[:10] + " "


def _revision(text: str) -> int:
    with suppress(ValueError, TypeError, LookupError):
        return int(json.loads(text)["revision"])
    return 0
