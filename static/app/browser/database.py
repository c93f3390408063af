"""The games' database, in IndexedDB. `static/boot/database.js` opens it."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from app.browser.interop import as_os_error
from app.core.background import START_DELAY
from app.storage.database import STORES, Change

TIMEOUT = 5  # Seconds. Some browsers never answer, and the game must start.


class IndexedDatabase:
    """Implements `Database`. It connects when first needed, and again if the browser closed it."""

    def __init__(self) -> None:
        self._connection: Any = None
        self._opening = asyncio.Lock()
        self._waiting: dict[tuple[str, str], str | None] = {}  # By store and key.
        self._writer: asyncio.Future[None] | None = None
        # It is called in every tap, and is several times quicker than the loop's `call_later`.
        self._write_soon = partial(
            js.setTimeout, create_proxy(self._start_writer), 1000 * START_DELAY
        )

    async def get(self, store: str, key: str) -> str | None:
        with as_os_error():
            request = (await self._begin([store], "readonly")).objectStore(store).get(key)
            await _wait_for(request, "onsuccess", "onerror")
            return None if request.result is None else str(request.result)

    async def texts(self, store: str) -> list[str]:
        with as_os_error():
            request = (await self._begin([store], "readonly")).objectStore(store).getAll()
            await _wait_for(request, "onsuccess", "onerror")
            return list(map(str, request.result.to_py(depth=1)))

    async def keys(self, store: str) -> list[str]:
        with as_os_error():
            request = (await self._begin([store], "readonly")).objectStore(store).getAllKeys()
            await _wait_for(request, "onsuccess", "onerror")
            return list(map(str, request.result.to_py(depth=1)))

    async def write(self, changes: Iterable[Change]) -> None:
        changes = list(changes)
        with as_os_error():
            transaction = await self._begin(STORES, "readwrite", durability="strict")
            _apply(transaction, changes)
            if not await _is_stored(transaction):
                await self.write(changes)

    def start_write(self, changes: Sequence[Change]) -> None:
        self._waiting |= {(store, key): text for store, key, text in changes}
        self._write_soon()

    def _start_writer(self) -> None:
        if not self._writer or self._writer.done():
            self._writer = asyncio.ensure_future(self._write_waiting())

    async def _write_waiting(self) -> None:
        with suppress(OSError), as_os_error():  # Then they wait for the next write.
            transaction = await self._begin(STORES, "readwrite")
            waiting, self._waiting = self._waiting, {}
            _apply(transaction, [(*place, text) for place, text in waiting.items()])
            if not await _is_stored(transaction):
                self._waiting = waiting | self._waiting
            if self._waiting:
                await self._write_waiting()

    async def _begin(self, stores: Sequence[str], mode: str, durability: str = "default") -> Any:
        async with self._opening:
            try:
                return self._connection.transaction(to_js(stores), mode, durability=durability)
            except (JsException, AttributeError):
                self._connection = await asyncio.wait_for(js.yamsHost.connect(), TIMEOUT)
                return self._connection.transaction(to_js(stores), mode, durability=durability)


def _apply(transaction: Any, changes: Iterable[Change]) -> None:
    try:
        for store, key, text in changes:
            objects = transaction.objectStore(store)
            objects.delete(key) if text is None else objects.put(text, key)
    except BaseException:
        transaction.abort()
        raise
    transaction.commit()


async def _is_stored(transaction: Any) -> bool:
    """Wait for a write. If it lacked room and the memory snapshot has made some, say no."""
    try:
        await _wait_for(transaction, "oncomplete", "onabort")
    except OSError as error:
        if str(error).startswith("QuotaExceeded") and await js.yamsHost.snapshot.discard():
            return False
        raise
    return True


async def _wait_for(target: Any, success: str, failure: str) -> None:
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
