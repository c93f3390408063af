"""The computer's turns, played in the open one step at a time."""

import asyncio
from dataclasses import replace

import js

from app.coaching import fetch_tables
from app.companions import Companion
from app.i18n import _, pgettext
from app.scene import Scene
from app.settings import Settings
from app.table import Table
from app.views.controls import big, side
from app.words import explain
from yams.coach.opponent import choose, improvise
from yams.errors import Refusal
from yams.match import Match

PAUSES = {"slow": 1.5, "normal": 0.85, "fast": 0.3}  # Seconds between two steps.


def pace(settings: Settings) -> str:
    chosen = settings.get("pace", "")
    return chosen if chosen in PAUSES else "normal"


def pace_names() -> dict[str, str]:
    return {
        "slow": pgettext("pace", "Slow"),
        "normal": pgettext("pace", "Normal"),
        "fast": pgettext("pace", "Fast"),
    }


class Computer(Companion):
    """Any change at the table calls off its next step, so an undo needs nothing of it."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.next_step: asyncio.Future[None] | None = None
        self.skipping = False
        self.improvising = False

    def moved(self, before: Match | None) -> None:
        if self.next_step:
            self.next_step.cancel()
        if before is None:
            self.improvising = False
        self.skipping &= bool(before and self.table.match.level)
        self.next_step = self.table.spawn(self.play()) if self.table.match.level else None

    def dress(self, scene: Scene) -> Scene:
        if not scene.match.level:
            return scene
        fast = pace(self.table.settings) == "fast"
        speed = side("hurry", "faster", _("Slower") if fast else _("Faster"))
        return replace(scene, controls=(big("skip", _("Skip"), _("the computer's turn")), speed))

    def on_skip(self) -> None:
        self.skipping = True
        self.moved(self.table.match)

    def on_hurry(self) -> None:
        settings = self.table.settings
        settings.set(pace="normal" if pace(settings) == "fast" else "fast")
        self.table.render()

    async def play(self) -> None:
        """One step after a pause or, when skipping, the rest of the turn."""
        table = self.table
        await asyncio.sleep(0.02 if self.skipping else PAUSES[pace(table.settings)])
        if table.screens or js.document.hidden:  # It plays only while it can be watched.
            self.skipping, self.next_step = False, table.spawn(self.play())
            return
        if not self.improvising:
            await fetch_tables(table.match.game.rules)
        match = self.step(table.match)
        while self.skipping and match.game.turn.dice:
            match = self.step(match)
        self.next_step = None
        table.advance(match)

    def step(self, match: Match) -> Match:
        if match.game.turn.awaits_roll:
            return match.roll()
        if not self.improvising:
            try:
                return match.step_towards(choose(match.game, match.level or ""))
            except Refusal as why:
                self.improvising = True
                instead = _("The computer plays on without the coach, and less well.")
                self.table.say(explain(why), instead, topic="coach")
        return match.step_towards(improvise(match.game))
