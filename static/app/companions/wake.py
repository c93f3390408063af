"""The screen stays awake while a game is under way."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from app.companions import Companion
from app.dom import listen
from app.table import Table
from yams.match import Match


class Wake(Companion):
    """The browser lets the lock go whenever the page is hidden, so it is asked for again."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.wanted = False
        self.lock: Any = None
        listen(js.document, "visibilitychange", lambda _event: table.spawn(self.renew()))

    def moved(self, before: Match | None) -> None:
        match = self.table.match
        if self.wanted != (wanted := bool(match.record.moves) and not match.game.over):
            self.wanted = wanted
            self.table.spawn(self.renew())

    async def renew(self) -> None:
        lock = None
        with suppress(JsException, AttributeError):  # Refused to save battery, or not there.
            if self.wanted and not js.document.hidden:
                lock = await js.navigator.wakeLock.request("screen")
        stale, self.lock = self.lock, lock
        if stale:
            stale.release()
