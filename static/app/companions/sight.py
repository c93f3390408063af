"""Where the sheet is too long for the screen, the box that matters is scrolled into sight."""

import asyncio

from app.companions import Companion
from app.scene import Scene
from app.table import Table
from yams.rules import Cell

MARGIN = 48  # Pixels kept clear above and below it.


class Sight(Companion):
    """That box is the one that the coach points at, or the only one that can be played."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.cell: Cell | None = None

    def dress(self, scene: Scene) -> Scene:
        due = scene.game.turn.cells
        cell = scene.marks.cell or (due[0] if len(due) == 1 else None)
        if cell and cell is not self.cell:
            asyncio.get_running_loop().call_later(0.05, self.reveal, cell)  # Once it is drawn.
        self.cell = cell
        return scene

    def reveal(self, cell: Cell) -> None:
        pane = self.table.element.querySelector(".ruled")
        if drawn := pane.querySelector(f'[data-cell="{cell}"]'):
            frame, box = pane.getBoundingClientRect(), drawn.getBoundingClientRect()
            above, below = box.top - frame.top - MARGIN, box.bottom - frame.bottom + MARGIN
            pane.scrollTop += min(above, 0) or max(below, 0)
