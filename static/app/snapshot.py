"""A picture of the table, which the boot script paints at the next start until Python is up."""

import asyncio
import json
from contextlib import suppress

import js
from pyodide.ffi import JsException

from app import i18n
from app.companions import Companion
from app.dom import js_object, listen
from app.table import Table
from app.views.table import table as draw
from yams.match import Match

KEY = "yams:table"
PAUSE = 0.4  # Seconds without a move before it is taken.


class Snapshot(Companion):
    """It also notes the game in the tab's history entry, so that a reload comes back to it."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.game_id: str | None = None
        self.due: asyncio.TimerHandle | None = None
        for leaving in ("pagehide", "visibilitychange"):
            listen(js.window, leaving, lambda _event: self.take(), capture=True)

    def moved(self, before: Match | None) -> None:
        game_id = self.table.match.record.id
        if not game_id:  # Practice is not kept.
            return
        with suppress(JsException):
            if game_id != self.game_id:
                # The address that opened the first game says nothing of a later one.
                address = js.location.pathname if self.game_id else js.location.href
                self.game_id = game_id
                js.history.replaceState(js_object(game=game_id), "", address)
            if not self.due:
                js.localStorage.removeItem(KEY)  # No picture is better than a stale one.
        if self.due:
            self.due.cancel()
        self.due = asyncio.get_running_loop().call_later(PAUSE, self.take)

    def take(self) -> None:
        self.due, match = None, self.table.match
        if match.record.id and self.table.store.saving:
            picture = {
                "release": js.document.documentElement.dataset.release,
                "language": i18n.language(),
                "search": js.location.search,
                "game": match.record.id,
                "html": str(draw(self.table.first_scene(match))),
            }
            with suppress(JsException):
                js.localStorage.setItem(KEY, json.dumps(picture))
