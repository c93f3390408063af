"""localStorage as a mapping, with a copy of every game in IndexedDB.

localStorage is written before the call returns, and outlives a reload or a crashed tab. But a
browser may take a minute to put it on disk, while IndexedDB is there within moments.
"""

from collections.abc import Iterator, MutableMapping
from contextlib import suppress

import js

from app.storage.database import COPIES, Database, as_os_error
from yams.history.journal import GAME


class LocalShelf(MutableMapping[str, str]):
    """Raises an OSError where storage is full or blocked."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def __getitem__(self, key: str) -> str:
        with as_os_error():
            text = js.localStorage.getItem(key)
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        with as_os_error():
            js.localStorage.setItem(key, text)
        self._copy(key, text)

    def __delitem__(self, key: str) -> None:
        with as_os_error():
            js.localStorage.removeItem(key)
        self._copy(key, None)

    def __iter__(self) -> Iterator[str]:
        with as_os_error():
            return map(str, js.Object.keys(js.localStorage).to_py())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _copy(self, key: str, text: str | None) -> None:
        if key.startswith(GAME):
            with suppress(OSError):
                self._database.send([(COPIES, key, text)])
