"""localStorage, with a copy of every game in IndexedDB.

localStorage is written before the call returns, and outlives a reload or a crashed tab. But a
browser may take a minute to put it on disk, while IndexedDB is there within moments.
"""

import json
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress

from app.storage.database import COPIES, Database
from app.storage.journal import GAME

ROOM = "yams:room:"


class MirroredStorage(MutableMapping[str, str]):
    """Passes everything on to localStorage, and each change to a game to the database too."""

    def __init__(self, local_storage: MutableMapping[str, str], database: Database) -> None:
        self._local = local_storage
        self._database = database

    def __getitem__(self, key: str) -> str:
        return self._local[key]

    def __setitem__(self, key: str, text: str) -> None:
        self._local[key] = text
        self._copy(key, text)

    def __delitem__(self, key: str) -> None:
        del self._local[key]
        self._copy(key, None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._local)

    def __len__(self) -> int:
        return len(self._local)

    def restore_rooms(self, copies: Iterable[str]) -> Iterator[str]:
        """Put back the copies of rooms that are newer than their entries, and give their ids."""
        for text in copies:
            if text.startswith('{"room":') and (revision := _revision(text)):
                room_id = str(json.loads(text)["room"])
                if revision > _revision(self._local.get(ROOM + room_id, "")):
                    self._local[ROOM + room_id] = text
                    yield room_id

    def _copy(self, key: str, text: str | None) -> None:
        if key.startswith((GAME, ROOM)):
            self._database.start_write([(COPIES, key, text)])


def _revision(text: str) -> int:
    with suppress(ValueError, TypeError, LookupError):
        return int(json.loads(text)["revision"])
    return 0
