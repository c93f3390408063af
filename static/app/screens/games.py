"""My games: those under way, and the history of the finished ones."""

from collections.abc import Sequence
from datetime import date

from app import figures
from app.house import rules_name
from app.i18n import _
from app.markup import Content, Node, h
from app.screens import Screen
from app.screens.game import GameScreen
from app.table import Table
from app.views.parts import button, icon_button, progress, unseen
from yams.errors import Refusal
from yams.history.daily import day_of
from yams.history.summary import Summary

PAGE = 30


class Games(Screen):
    """The latest first, a page at a time."""

    size = "page"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.games: list[Summary] | None = None
        self.shown = PAGE

    def title(self) -> str:
        return _("My games")

    async def load(self) -> None:
        self.games = await (await self.table.store.archive()).summaries()

    def body(self) -> Content:
        if self.games is None:
            return progress(_("Loading…"))
        waiting = [game for game in self.games if not game.over]
        finished = [game for game in self.games if game.over]
        more = max(len(waiting), len(finished)) > self.shown
        return [
            self.section(_("Under way"), waiting) if waiting else None,
            self.section(_("Finished"), finished)
            if finished
            else h("p.small-print", _("Your finished games will be kept here.")),
            button("more", _("Show more"), kind="quiet") if more else None,
        ]

    def section(self, heading: str, games: Sequence[Summary]) -> Content:
        return [h("h3", heading), h("ul.history", map(_row, games[: self.shown]))]

    def on_more(self) -> None:
        self.shown += PAGE
        self.render()

    async def on_look_up(self, game_id: str) -> None:
        if not (match := await (await self.table.store.archive()).match(game_id)):
            self.reload()
            raise Refusal("that game can no longer be opened")
        GameScreen(self.table, match, when_deleted=self.reload).open()

    async def on_resume(self, game_id: str) -> None:
        if not (match := await self.table.store.load(game_id)):
            self.reload()
            raise Refusal("that game can no longer be opened")
        self.close_all()
        self.table.begin(match)


def _row(game: Summary) -> Node:
    name = _("Daily Yams") if day_of(game.seed) else rules_name(game.rules, game.options)
    details = [
        game.started and figures.day(date.fromisoformat(game.started[:10]), dateStyle="medium"),
        "" if game.over else _("turn {turn}", turn=game.turn),
        _("score pad") if game.seed is None else "",
        _("with help") if game.helped else "",
        _("dice seen before") if game.seen else "",
    ]
    scores = [*zip(game.players, game.totals, strict=True), *filter(None, [game.rival])]
    standing = (
        h("span", unseen(", "), h("bdi", player), " ", h("b", total)) for player, total in scores
    )
    entry = h(
        "button.entry",
        h("span", name, " ", h("small", " · ".join(filter(None, details)))),
        h("span.standing", standing),
        type="button",
        data_action="look-up" if game.over else "resume",
        data_arg=game.id,
    )
    more = icon_button("look-up", "more", _("More about this game"), data_arg=game.id)
    return h("li", entry, None if game.over else more)
