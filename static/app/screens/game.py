"""One game's sheets, beside a challenger's if it has one, and what can be done with it."""

from collections.abc import Callable

from app import outside
from app.house import in_force, rules_name
from app.i18n import _
from app.markup import Content, h
from app.narration import tell_duel, tell_result
from app.opening import new_solo
from app.screens import Screen
from app.table import Table
from app.views.grid import grid
from app.views.parts import button, icon
from yams.links import can_challenge
from yams.match import Match


class GameScreen(Screen):
    """Deleting is offered only from the list of games, and asks twice."""

    size = "page"

    def __init__(
        self, table: Table, match: Match, when_deleted: Callable[[], None] | None = None
    ) -> None:
        super().__init__(table)
        self.match, self.when_deleted = match, when_deleted
        self.rival = match.record.rival.replay() if match.record.rival else None
        self.asks = False

    def title(self) -> str:
        return rules_name(self.match.record.rules, self.match.record.options)

    def body(self) -> Content:
        game, record, rival = self.match.game, self.match.record, self.rival
        result = tell_duel(game, rival) if rival else tell_result(game)
        remarks = in_force(game.rules) + [
            _("{name} played with help.", name=played.players[0])
            for played in (record, record.rival)
            if rival and played and (played.helped or played.seen)
        ]
        return [
            h("h3", result) if game.over else None,
            h("p.small-print", " · ".join(remarks)) if remarks else None,
            self.sheets(),
            h(
                "div.row",
                button("export", icon("export"), _("Export")),
                button("challenge", icon("share"), _("Challenge a friend"))
                if can_challenge(self.match)
                else None,
                button("ask", _("Delete"), kind="danger") if self.when_deleted else None,
            ),
        ]

    def sheets(self) -> Content:
        games = [self.match.game, *filter(None, [self.rival])]
        sheets = [sheet for game in games for sheet in game.sheets]
        names = [name for game in games for name in game.players]
        if len(self.match.game.rules.columns) == 1:
            return grid(sheets, names)
        apart = (
            h("div", h("h4", h("bdi", name), " ", h("b", sheet.total)), grid([sheet], [name]))
            for sheet, name in zip(sheets, names, strict=True)
        )
        return h("div.sheets", apart)

    def footer(self) -> Content:
        if self.asks:
            return [
                h("p", _("Delete this game for good?"), role="alert"),
                button("ask", _("Keep it"), kind="primary"),
                button("delete", _("Delete"), kind="danger"),
            ]
        if self.match.game.over and self.match.record.has_dice:
            return button("review", icon("review"), _("Review"), kind="primary")
        return None

    def on_review(self) -> None:
        from app.screens.review import ReviewScreen

        ReviewScreen(self.table, self.match).open()

    def on_challenge(self) -> None:
        from app.screens.challenge import Challenge

        Challenge(self.table, self.match).open()

    def on_export(self) -> None:
        outside.download_game(self.match.record)

    def on_ask(self) -> None:
        self.asks = not self.asks
        self.render()

    async def on_delete(self) -> None:
        table, game_id = self.table, self.match.record.id
        if table.match.record.id == game_id:
            table.begin(new_solo(table))
        await (await table.store.archive()).delete(game_id)
        self.close()
        if self.when_deleted:
            self.when_deleted()
