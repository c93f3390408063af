"""Clicks and taps on anything with a `data-action` or outside a dialog, and the cell pointed at.

`static/boot/tap-guard.js` has already dropped those that were not meant.
"""

import js

from app.browser.display import Display
from app.browser.interop import DomEvent, listen
from app.core.actions import Close
from app.core.app import App
from app.features.play.actions import PointedAt


class Taps:
    """The one click listener, for the table and every screen."""

    def __init__(self, app: App, display: Display) -> None:
        self._app = app
        self._display = display

    def listen(self) -> None:
        listen(js.document, "click", self._clicked)
        listen(self._display.table, "focusin", self._pointed)
        if js.matchMedia("(any-hover: hover)").matches:
            listen(self._display.table, "pointerover", self._pointed)

    def _clicked(self, event: DomEvent) -> None:
        target = event.target
        if control := target.closest("[data-action]"):
            action, arg = js.yamsHost.actionOf(control, event), control.getAttribute("data-arg")
            self._app.click(action, arg if isinstance(arg, str) else None)
        elif screen := self._display.screen_of(target):  # Outside the dialog's frame.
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
