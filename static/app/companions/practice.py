"""A position from a review, played again. Nothing of it is saved."""

from collections.abc import Callable
from dataclasses import replace

from app.companions import Companion
from app.i18n import _
from app.markup import h
from app.scene import Scene
from app.table import Table
from app.views.parts import button, note
from yams.match import Match


class Practice(Companion):
    """It remembers the game that was on the table, and the way back to the review."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.start = self.interrupted = table.match
        self.back: Callable[[], None] = lambda: None

    def on_practise(self, position: Match, back: Callable[[], None]) -> None:
        if self.table.match.record.id:
            self.interrupted = self.table.match
        self.start, self.back = position.noting(id="", held=frozenset(), rival=None), back
        self.on_practise_again()

    def on_practise_again(self) -> None:
        self.table.begin(self.start)

    async def on_stop_practice(self) -> None:
        """The game is read again, since another tab may have moved it on."""
        latest = await self.table.store.load(self.interrupted.record.id)
        self.table.begin(latest or self.interrupted)
        self.back()

    def dress(self, scene: Scene) -> Scene:
        if scene.match.record.id:
            return scene
        card = note(
            h("b", _("Practice")),
            button("practise-again", _("Again"), kind="quiet"),
            button("stop-practice", _("Back to the review"), kind="quiet"),
            kind="offer",
        )
        return replace(scene, notes=(card, *scene.notes))
