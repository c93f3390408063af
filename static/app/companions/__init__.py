"""Companions sit at the table beside the game: the coach, the computer, the sounds."""

from typing import TYPE_CHECKING

from app.scene import Scene
from yams.match import Match

if TYPE_CHECKING:
    from app.table import Table


class Companion:
    """It hears of every move, may add to what is drawn, and has an `on_ACTION` for each action."""

    def __init__(self, table: "Table") -> None:
        self.table = table

    def moved(self, before: Match | None) -> None:
        """`table.match` is saved and about to be drawn. `before` is None for a game just opened.

        This is on the way from a tap to the screen: leave slow work and moves to `table.spawn`.
        """

    def dress(self, scene: Scene) -> Scene:
        """The scene with this companion's `notes`, `marks`, `ending` or `controls` added."""
        return scene
