"""Everything that the table is drawn from."""

from typing import NamedTuple

from app.core.table import Table
from app.core.view import Decorations
from app.storage.settings import UNFOLDED, Setting, Settings
from yams import Game

KNOWS_HOLD = Setting("knows_hold", False)
KNOWS_SWIPE = Setting("knows_swipe", False)


class Scene(NamedTuple):
    """The table, the settings that change its look, and what other features add to it."""

    table: Table
    settings: Settings
    decorations: Decorations = Decorations()

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def unfolded(self) -> bool:
        """Whether the panel is unfolded: as the player left it, and always on the score pad."""
        return self.settings[UNFOLDED] or self.table.mode.has_real_dice
