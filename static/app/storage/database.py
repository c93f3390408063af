"""The IndexedDB database: its object stores, and what can be asked of it."""

from collections.abc import Iterable, Sequence
from typing import Protocol

STORES = "copies", "records", "summaries", "aside", "past"
COPIES, RECORDS, SUMMARIES, ASIDE, PAST = STORES

Change = tuple[str, str, str | None]  # A store, a key, and its new text or None to delete it.


class Database(Protocol):
    """Texts by key, in each of `STORES`. Every failure is an OSError."""

    async def get(self, store: str, key: str) -> str | None: ...

    async def texts(self, store: str) -> list[str]:
        """Every text of a store, in the order of their keys."""

    async def keys(self, store: str) -> list[str]: ...

    async def write(self, changes: Iterable[Change]) -> None:
        """Make all of the changes or none, and wait until they are on disk."""

    def start_write(self, changes: Sequence[Change]) -> None:
        """Make the changes in a moment or, if that fails, with the next ones."""
