"""localStorage, with a copy of every game in IndexedDB.

localStorage is written before the call returns, and outlives a reload or a crashed tab. But a
browser may take a minute to put it on disk, while IndexedDB is there within moments.
"""

from collections.abc import Iterator, MutableMapping

from app.storage.database import COPIES, Database
from yams.history.journal import GAME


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

    def _copy(self, key: str, text: str | None) -> None:
        if key.startswith(GAME):
            self._database.start_write([(COPIES, key, text)])
