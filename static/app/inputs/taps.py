"""Clicks and taps on anything with a `data-action`, and the cell under the pointer."""

import js

from app.dom import Event, listen
from app.table import Table
from yams.rules import Cell

DOUBLE_TAP = 300  # Milliseconds within which a second tap on Roll is taken for a slip.


class Taps:
    """One listener serves the table and every screen."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.rolled_at: float | None = None  # Unless there has been other input since.

    def listen(self) -> None:
        listen(js.document, "click", self.clicked)
        for other in ("keydown", "touchmove"):
            listen(js.document, other, self.interrupted, passive=True)
        for kind in ("pointerover", "focusin"):
            listen(self.table.element, kind, self.pointed)

    def clicked(self, event: Event) -> None:
        control = event.target.closest("[data-action]")
        action = control and control.getAttribute("data-action")
        rolled_at, self.rolled_at = self.rolled_at, None
        if action == "roll":
            if rolled_at is not None and event.timeStamp - rolled_at < DOUBLE_TAP:
                self.rolled_at = rolled_at
                return
            self.rolled_at = event.timeStamp
        if action:
            arg = control.getAttribute("data-arg")
            self.table.act(action, *([arg] if isinstance(arg, str) else []))

    def interrupted(self, _event: Event) -> None:
        self.rolled_at = None

    def pointed(self, event: Event) -> None:
        """Where a die is spare, show which five count for the cell being considered."""
        scene = self.table.scene
        if not scene.game.rules.has_spare_dice or not scene.game.turn.entries:
            return
        is_focus = event.type == "focusin"
        control = event.target.closest(f"[data-offer]{':focus-visible' if is_focus else ''}")
        cell = scene.game.rules.cells.get(control.dataset.arg) if control else None
        if cell is not scene.pointed:
            self.table.spawn(self._point(cell))

    async def _point(self, cell: Cell | None) -> None:
        """Not at once: the focus also moves in the middle of a redraw."""
        self.table.look(pointed=cell)
