"""The Old notebook screen."""

from collections.abc import Sequence

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.notebook.actions import (
    AddPastGame,
    OpenPastGame,
    PreviewSpreadsheet,
    ShowMorePastGames,
    UndoSpreadsheet,
)
from app.shared.house_rules import rules_title
from app.storage.settings import Settings
from app.text import numbers
from app.text.i18n import _, ngettext
from app.ui.dialog import dialog
from app.ui.fields import file_field
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, progress, screen_reader_text
from yams.history.past import PastGame

PAGE = 30


class Notebook(Screen):
    """The past games, the latest first, a page at a time."""

    games: Sequence[PastGame] | None = None  # None until they are read.
    shown: int = PAGE
    imported: tuple[str, ...] = ()  # The ids of the games that a spreadsheet has just added.

    def draw(self, state: State) -> Dialog:
        games = self.games
        body = progress(_("Loading…")) if games is None else self._list(games, state.settings)
        chooser = file_field("spreadsheet", "", PreviewSpreadsheet)
        footer = [
            h("label.button", icon("import"), _("Import a CSV"), chooser),
            button(
                AddPastGame(), icon("plus"), _("Add a game"), kind="primary", disabled=games is None
            ),
        ]
        return dialog(self, state, _("Old notebook"), body, footer, size="page")

    def _list(self, games: Sequence[PastGame], settings: Settings) -> Content:
        if not games:
            return [
                h(
                    "p",
                    _("Add the games that you played on paper, and they count in the standings."),
                ),
                h("p.small-print", _("From a spreadsheet, save a table like this as CSV:")),
                _example(),
            ]
        rows = (
            h("button.entry", describe(game, settings), type="button").on_click(
                OpenPastGame(game.id)
            )
            for game in games[: self.shown]
        )
        has_more = len(games) > self.shown
        return [
            self._imported(),
            h("h3", ngettext("{count} past game", "{count} past games", len(games))),
            h("ul.history", (h("li", row) for row in rows)),
            button(ShowMorePastGames(), _("Show more"), kind="quiet") if has_more else None,
        ]

    def _imported(self) -> Node | None:
        if not (count := len(self.imported)):
            return None
        news = h("p.news", _("Games imported: {new}.", new=count), role="status")
        return h("div.aside", news, button(UndoSpreadsheet(), _("Undo")))


def describe(game: PastGame, settings: Settings) -> list[Node]:
    """A game's date and sheet, and beside them its totals."""
    sheet = h("small", rules_title(settings, game.rules)) if game.rules else None
    scores = (
        h("span", screen_reader_text(", "), h("bdi", name), " ", h("b", total))
        for name, total in zip(game.players, game.totals, strict=True)
    )
    return [h("span", numbers.day(game.day), " ", sheet), h("span.standing", scores)]


def _example() -> Node:
    heads = (h("th", text, scope="col") for text in (_("Date"), "Ana", "Bo", "Rose"))
    rows = ("2019-08-04", 245, 198, 231), ("2019-08-11", 212, "", 260)
    body = (h("tr", (h("td", cell) for cell in row)) for row in rows)
    return h("table.past-example", h("thead", h("tr", heads)), h("tbody", body))
