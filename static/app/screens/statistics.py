"""Statistics, for one player and one set of rules at a time."""

from app.coaching import reviewed
from app.house import in_force
from app.i18n import _, ngettext
from app.markup import Content, h
from app.screens import Screen
from app.table import Table
from app.views import career as view
from app.views.parts import button, progress, select
from app.words import game_name
from yams.history.statistics import Career, careers
from yams.history.summary import Summary

BATCH = 20  # Games reviewed at one request.


class Statistics(Screen):
    """It opens on whoever played last."""

    size = "page"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.careers: list[Career] | None = None
        self.chosen = 0
        self.reviewing: tuple[int, int] | None = None  # How many games are done, of how many.

    def title(self) -> str:
        return _("Statistics")

    async def load(self) -> None:
        self.careers = careers(await (await self.table.store.archive()).summaries())

    def body(self) -> Content:
        if self.careers is None:
            return progress(_("Loading…"))
        if not self.careers:
            return h("p", _("Finish a game, and your statistics begin here."))
        if self.reviewing:
            return progress(_("The coach is going over your games…"), *self.reviewing)
        career = self.careers[self.chosen]
        names = {
            str(index): " · ".join([it.player, game_name(it.rules.name), *in_force(it.rules)])
            for index, it in enumerate(self.careers)
        }
        waiting = len(self.unreviewed(career))
        ask = ngettext("Review {count} game", "Review {count} games", waiting)
        mistakes = view.mistakes(career)
        return [
            h("label.field", _("Player and game"), select("career", names, str(self.chosen))),
            view.totals(career),
            h("h3", _("Mistakes per game")) if mistakes or waiting else None,
            mistakes,
            button("review-games", ask) if waiting else None,
            view.duels(career),
            view.boxes(career),
            view.dice(career),
        ]

    def unreviewed(self, career: Career) -> list[Summary]:
        games = (played.game for played in reversed(career.games))
        return [game for game in games if not game.mistakes and any(map(any, game.faces))][:BATCH]

    def changed(self, name: str, value: str) -> None:
        self.chosen = int(value)
        self.render()

    async def on_review_games(self) -> None:
        archive = await self.table.store.archive()
        games = self.unreviewed(self.careers[self.chosen]) if self.careers else []
        try:
            for done, game in enumerate(games):
                self.reviewing = done, len(games)
                self.render()
                if self.is_open and (match := await archive.match(game.id)):
                    review = await reviewed(match.record, lambda _moves: None)
                    await archive.note(game._replace(mistakes=review.mistakes))
        finally:
            self.reviewing = None
            self.reload()
