"""Clicks and taps on anything with a `data-action`, and the cell under the pointer."""

import js

from app.browser.display import Display
from app.browser.interop import DomEvent, listen
from app.core.actions import PointedAt
from app.core.app import App

DOUBLE_TAP = 300  # Milliseconds within which a second tap on Roll is ignored.


class Taps:
    """The one click listener, for the table and every screen."""

    def __init__(self, app: App, display: Display) -> None:
        self._app = app
        self._display = display
        self._rolled_at: float | None = None  # Unless there has been other input since.

    def listen(self) -> None:
        listen(js.document, "click", self._clicked)
        for other in ("keydown", "touchmove"):
            listen(js.document, other, self._forget_roll, passive=True)
        for kind in ("pointerover", "focusin"):
            listen(self._display.table, kind, self._pointed)

    def _clicked(self, event: DomEvent) -> None:
        control = event.target.closest("[data-action]")
        action = control and control.getAttribute("data-action")
        rolled_at, self._rolled_at = self._rolled_at, None
        if action == "roll":
            if rolled_at is not None and event.timeStamp - rolled_at < DOUBLE_TAP:
                self._rolled_at = rolled_at
                return
            self._rolled_at = event.timeStamp
        if action:
            arg = control.getAttribute("data-arg")
            self._app.click(action, arg if isinstance(arg, str) else None)

    def _forget_roll(self, _event: DomEvent) -> None:
        self._rolled_at = None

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
