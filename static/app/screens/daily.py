"""The daily Yams, and the streak."""

from datetime import date, timedelta

from app import figures
from app.i18n import _, ngettext
from app.markup import Content, Node, h
from app.opening import own_name
from app.screens import Screen
from app.screens.challenge import Challenge
from app.table import Table
from app.views.charts import tile
from app.views.parts import button, icon, progress, unseen
from yams.history.daily import RULES, attempts, daily_seed, streak
from yams.history.summary import Summary
from yams.record import Record


class Daily(Screen):
    """Today is the device's today."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.today = figures.today()
        self.attempts: dict[date, Summary] | None = None

    def title(self) -> str:
        return _("Daily Yams")

    async def load(self) -> None:
        self.attempts = attempts(await (await self.table.store.archive()).summaries())

    def body(self) -> Content:
        if self.attempts is None:
            return progress(_("Loading…"))
        current, longest = streak(self.attempts, self.today)
        week = [self.today - timedelta(days=back) for back in reversed(range(7))]
        return [
            h("h3", figures.day(self.today)),
            h(
                "p",
                _("The same dice for everyone today. Your first attempt is the one that counts."),
            ),
            h("ol.week", (_day(day, self.attempts.get(day)) for day in week)),
            h(
                "dl.facts",
                tile(_("Streak"), current, ngettext("day", "days", current)),
                tile(_("Longest streak"), longest, ngettext("day", "days", longest)),
            ),
        ]

    def footer(self) -> Content:
        if self.attempts is None:
            return None
        game = self.attempts.get(self.today)
        if game and game.over:
            share = icon("share"), _("Challenge a friend")
            return [
                button("play", _("Play again")),
                button("challenge", share, kind="primary", data_arg=game.id),
            ]
        return button("play", _("Continue") if game else _("Play"), kind="primary")

    async def on_play(self) -> None:
        offer = Record(RULES, (own_name(self.table),), seed=daily_seed(figures.today()))
        match = await self.table.store.take_up(offer)
        self.close_all()
        self.table.begin(match)

    async def on_challenge(self, game_id: str) -> None:
        if match := await (await self.table.store.archive()).match(game_id):
            Challenge(self.table, match).open()


def _day(day: date, game: Summary | None) -> Node:
    total = game.totals[0] if game and game.over else None
    result = h("b", unseen(_("not played"))) if total is None else h("b", total, data_played=True)
    return h("li", h("span", figures.day(day, weekday="short")), " ", result)
