"""The coach at the table: a hint when asked, and in training a word after a costly move."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from app.coaching import fetch_tables, missing_tables
from app.companions import Companion
from app.i18n import _
from app.markup import Node, text_of
from app.scene import Marks, Scene
from app.table import Table
from app.views.advice import hint, verdict
from app.views.parts import note
from app.words import explain
from yams import Game
from yams.coach import BadTable, recommend
from yams.coach.review import COSTS, Grade, judge
from yams.match import Match, places_of
from yams.moves import Keep, Move, Nominate, Score, parse_move


class Remark(NamedTuple):
    """What the coach has said. It stands until a person next moves."""

    note: Node
    move: Move | None = None  # The one that it points at.


class Coach(Companion):
    """A game in which it has been heard, or could have been, is marked as helped."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.remark: Remark | None = None

    def moved(self, before: Match | None) -> None:
        table, match = self.table, self.table.match
        if before is None:
            self.remark = None
            table.spawn(fetch_tables(match.game.rules))
            return
        made = match.record.moves[len(before.record.moves) :]
        if match.game is before.game or (made and before.level):
            return
        self.remark = None
        training = table.settings.get("training", False) or not match.record.id
        if training and made and not before.game.turn.awaits_roll:
            table.spawn(self.comment(before.game, made[0]))

    def dress(self, scene: Scene) -> Scene:
        if not self.remark:
            return scene
        marks = _marks(scene.match, self.remark.move)
        return replace(scene, notes=(*scene.notes, self.remark.note), marks=marks)

    def on_hint(self) -> None:
        game = self.table.match.game
        if self.remark and self.remark.move:
            self.on_hush()
        elif missing_tables(game.rules):
            self.table.spawn(self.advise_once_fetched(game))
        else:
            self.advise(game)

    async def advise_once_fetched(self, game: Game) -> None:
        await fetch_tables(game.rules)
        self.advise(game)

    def advise(self, game: Game) -> None:
        if game is not self.table.match.game or not self.table.scene.can_hint:
            return
        try:
            ranking = recommend(game)
            self.say(Remark(hint(game, ranking), parse_move(ranking[0].move)))
        except BadTable as why:
            self.table.say(explain(why), _("The game goes on without the coach."))

    def on_hush(self) -> None:
        self.remark = None
        self.table.render()

    async def comment(self, game: Game, move: str) -> None:
        """In practice every decision gets its grade; in training, only the costly ones."""
        after = self.table.match
        await asyncio.sleep(0.02)  # The move is painted first.
        await fetch_tables(game.rules)
        if self.table.match.record.id != after.record.id:
            return
        try:
            step = judge(game, move)
        except BadTable as why:
            self.table.say(explain(why), _("The game goes on without the coach."), topic="coach")
            return
        speaks = step.cost >= COSTS[Grade.MISTAKE] or not after.record.id
        if step.grade and speaks and self.table.match.record.continues(after.record):
            self.say(Remark(note(verdict(step), dismiss="hush", kind="coach")))
        elif not self.table.match.record.helped:
            self.table.advance(self.table.match.noting(helped=True))

    def say(self, remark: Remark) -> None:
        self.remark = remark
        self.table.advance(self.table.match.noting(helped=True))
        self.table.announce(text_of(remark.note))


def _marks(match: Match, move: Move | None) -> Marks:
    turn = match.game.turn
    match move:
        case Keep(dice):
            return Marks(dice=places_of(dice, turn.dice, prefer=match.held))
        case Score(cell):
            return Marks(cell=match.game.rules.cells[cell])
        case Nominate(box):
            return Marks(cell=next(cell for cell in turn.nominations if cell.box.name == box))
    return Marks()
