"""What is offered between games: a challenge, a new release, and a safer home for the saves."""

from dataclasses import replace

import js

from app import outside, updates
from app.companions import Companion
from app.dom import listen
from app.i18n import _
from app.markup import Node, h
from app.narration import tell_duel
from app.scene import Scene
from app.table import Table
from app.views.parts import button, icon, note
from yams.links import can_challenge
from yams.match import Match


class Steward(Companion):
    """It says nothing while a game is under way."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.release_waits = False
        self.can_challenge = False
        updates.watch(self.release_came)
        # Following a challenge to the page that is already open changes only its fragment.
        listen(js.window, "hashchange", lambda _event: js.location.reload())

    def release_came(self) -> None:
        self.release_waits = True
        self.table.render()

    def moved(self, before: Match | None) -> None:
        match = self.table.match
        self.can_challenge = bool(match.record.id) and can_challenge(match)
        if before and match.game.over and not before.game.over and match.record.rival:
            self.table.act("sheets")

    def dress(self, scene: Scene) -> Scene:
        record, over = scene.match.record, scene.game.over
        if not record.id or (record.moves and not over):
            return scene
        notes = (*scene.notes, *filter(None, self.notes(scene.match)))
        return replace(scene, notes=notes, ending=self.ending(scene.match) if over else ())

    def notes(self, match: Match) -> list[Node | None]:
        settings, rival = self.table.settings, match.record.rival
        update = _("A new version of Yams is ready."), button("update", _("Update"), kind="quiet")
        unprotected = outside.is_ios_tab() and not settings.get("knows_install", False)
        return [
            note(_("{name} challenges you, on the same dice.", name=rival.players[0]))
            if rival and not match.record.moves
            else None,
            note(update, dismiss="update-later", kind="offer") if self.release_waits else None,
            note(outside.install_advice(), dismiss="knows-install")
            if unprotected and match.game.over
            else None,
        ]

    def ending(self, match: Match) -> tuple[Node, ...]:
        rival = match.record.rival
        parts = (
            h("p", tell_duel(match.game, rival.replay())) if rival else None,
            button("challenge", icon("share"), _("Challenge a friend"))
            if self.can_challenge
            else None,
            button("sheets", _("Compare the sheets"))
            if rival or len(match.game.players) > 1
            else None,
        )
        return tuple(filter(None, parts))

    def on_update(self) -> None:
        updates.take()

    def on_update_later(self) -> None:
        self.release_waits = False
        self.table.render()

    def on_knows_install(self) -> None:
        self.table.settings.set(knows_install=True)
        self.table.render()
