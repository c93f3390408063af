"""IndexedDB as tables of texts. Every failure is an OSError."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

NAME = "yams:games"
VERSION = 1
TABLES = COPIES, RECORDS, SUMMARIES, ASIDE = "copies", "records", "summaries", "aside"
PATIENCE = 5  # Seconds. Some browsers never answer, and the game must start.

Change = tuple[str, str, str | None]  # A table, a key, and its new text or None to delete it.


@contextmanager
def as_os_error() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # Blocked, it may throw or be missing.
        raise OSError(str(error)) from None


class Database:
    """Opens when first needed, and again if the browser has closed it."""

    def __init__(self) -> None:
        self._connection: Any = None
        self._opening = asyncio.Lock()

    async def get(self, table: str, key: str) -> str | None:
        with as_os_error():
            request = (await self._begin([table], "readonly")).objectStore(table).get(key)
            await _settled(request, "onsuccess", "onerror")
            return None if request.result is None else str(request.result)

    async def texts(self, table: str) -> list[str]:
        """Every text of a table, in the order of their keys."""
        with as_os_error():
            request = (await self._begin([table], "readonly")).objectStore(table).getAll()
            await _settled(request, "onsuccess", "onerror")
            return list(map(str, request.result.to_py(depth=1)))

    async def keys(self, table: str) -> list[str]:
        with as_os_error():
            request = (await self._begin([table], "readonly")).objectStore(table).getAllKeys()
            await _settled(request, "onsuccess", "onerror")
            return list(map(str, request.result.to_py(depth=1)))

    async def write(self, changes: Iterable[Change]) -> None:
        """Make all of the changes or none, and wait until they are on disk."""
        with as_os_error():
            transaction = await self._begin(TABLES, "readwrite", durability="strict")
            _apply(transaction, changes)
            await _settled(transaction, "oncomplete", "onabort")

    def send(self, changes: Sequence[Change]) -> None:
        """Begin the changes now, and do not wait to hear of them."""
        with as_os_error():
            tables = to_js([table for table, _, _ in changes])
            _apply(self._connection.transaction(tables, "readwrite"), changes)

    async def _begin(self, tables: Sequence[str], mode: str, durability: str = "default") -> Any:
        async with self._opening:
            try:
                return self._connection.transaction(to_js(tables), mode, durability=durability)
            except (JsException, AttributeError):
                self._connection = await asyncio.wait_for(_connect(), PATIENCE)
                return self._connection.transaction(to_js(tables), mode, durability=durability)


async def _connect() -> Any:
    def create_tables(_event: object) -> None:
        for table in TABLES:
            request.result.createObjectStore(table)

    request = js.indexedDB.open(NAME, VERSION)
    request.onupgradeneeded = create_proxy(create_tables)
    await _settled(request, "onsuccess", "onerror")
    connection = request.result
    connection.onversionchange = create_proxy(lambda _event: connection.close())
    return connection


def _apply(transaction: Any, changes: Iterable[Change]) -> None:
    try:
        for table, key, text in changes:
            store = transaction.objectStore(table)
            store.delete(key) if text is None else store.put(text, key)
    except BaseException:
        transaction.abort()
        raise
    transaction.commit()


async def _settled(target: Any, success: str, failure: str) -> None:
    ended: asyncio.Future[str] = asyncio.Future()

    def end(event: Any) -> None:
        if not ended.done():
            ended.set_result(f"on{event.type}")

    handler = create_proxy(end)
    try:
        setattr(target, success, handler)
        setattr(target, failure, handler)
        if await ended == failure:
            raise OSError(str(target.error))
    finally:
        setattr(target, success, None)
        setattr(target, failure, None)
        handler.destroy()
