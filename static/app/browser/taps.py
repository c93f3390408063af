"""Clicks and taps on anything with a `data-action` or outside a dialog, and the cell pointed at.

`static/boot/tap-guard.js` has already dropped those that were not meant.
"""

import js
from pyodide.ffi import create_proxy

from app.browser.display import Display
from app.browser.interop import DomEvent, Element, listen
from app.core.actions import Close
from app.core.app import App
from app.features.play.actions import PointedAt


class Taps:
    """The one click listener, for the table and every screen."""

    def __init__(self, app: App, display: Display) -> None:
        self._app = app
        self._display = display

    def listen(self) -> None:
        # It passes on only texts, since looking at an event and its elements from here is slow.
        js.yamsHost.followClicks(create_proxy(self._app.click), create_proxy(self._clicked_outside))
        listen(self._display.table, "focusin", self._pointed)
        if js.matchMedia("(any-hover: hover)").matches:
            listen(self._display.table, "pointerover", self._pointed)

    def _clicked_outside(self, dialog: Element) -> None:
        if screen := self._display.screen_of(dialog):
            self._app.send(Close(screen))

    def _pointed(self, event: DomEvent) -> None:
        """Say which cell is being considered, in games where that decides which dice count."""
        table = self._app.state.table
        if not table.game.rules.has_spare_dice or not table.game.turn.entries:
            return
        is_focus = event.type == "focusin"
        control = event.target.closest(f"[data-offer]{':focus-visible' if is_focus else ''}")
        cell = table.game.rules.cells.get(control.dataset.arg) if control else None
        if cell is not table.pointed:
            self._app.send(PointedAt(cell))
