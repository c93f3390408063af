"""The screen that shows what a spreadsheet would add."""

from collections import Counter
from collections.abc import Sequence

from app.core.action import Event
from app.core.ports import File
from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.notebook.actions import ChooseDateOrder, ChooseImportedSheet, ImportSpreadsheet
from app.features.notebook.games import describe
from app.features.notebook.sheets import sheet_choices, sheet_field
from app.storage.settings import Settings
from app.text import numbers
from app.text.i18n import _, isolated, ngettext
from app.ui.dialog import dialog
from app.ui.markup import Content, h
from app.ui.widgets import button, progress
from yams.history.past import PastGame
from yams.history.spreadsheet import Doubt

SAMPLE = 10  # How many of the games are listed.
MOST_NAMES = 30


class SpreadsheetRead(Event):
    """What a file would add, or the question or the problem that stands in the way."""

    new: Sequence[PastGame] = ()
    old: int = 0  # How many of its games are here already.
    remarks: Sequence[str] = ()
    doubt: Doubt | None = None
    problem: str = ""


class Preview(Screen):
    """A spreadsheet's games, of which nothing is stored yet."""

    file: File
    day_first: bool | None = None  # None unless the player was asked.
    found: SpreadsheetRead | None = None  # None while the file is read.
    sheet: str = ""  # For the games that name none.
    is_saving: bool = False

    def games(self, settings: Settings, most: int | None = None) -> list[PastGame]:
        """The games to store."""
        rules, new = sheet_choices(settings).get(self.sheet), self.found.new if self.found else ()
        return [game._replace(rules=game.rules or rules) for game in new[:most]]

    def draw(self, state: State) -> Dialog:
        found, footer = self.found, None
        body: Content
        if not found or self.is_saving:
            body = progress(_("Loading…"))
        elif found.problem:
            body = [
                h("p.past-problem", found.problem, role="alert"),
                h("p", _("Nothing was imported.")),
            ]
        elif found.doubt:
            body = _question(found.doubt)
        elif not found.new:
            body = h("p", _("All the games in this file are here already."), role="status")
        else:
            body = self._games(found, state.settings)
            label = ngettext("Import {count} game", "Import {count} games", len(found.new))
            footer = button(ImportSpreadsheet(), label, kind="primary")
        return dialog(self, state, _("Import a CSV"), body, footer)

    def _games(self, found: SpreadsheetRead, settings: Settings) -> Content:
        games = found.new
        first, last = (numbers.day(game.day) for game in (games[0], games[-1]))
        people = Counter(name for game in games for name in game.players).most_common(MOST_NAMES)
        old = [_("Already here: {old}.", old=found.old)] if found.old else []
        sheet = sheet_field("imported-sheet", settings, self.sheet, ChooseImportedSheet, None)
        rows = (h("li", describe(game, settings)) for game in self.games(settings, SAMPLE))
        more = len(games) - SAMPLE
        return [
            h("h3", first if first == last else f"{first} – {last}"),
            h("p", ", ".join(isolated(name) for name, _count in people), role="status"),
            (h("p.small-print", remark) for remark in (*old, *found.remarks)),
            None if all(game.rules for game in games) else sheet,
            h("ul.history.past-sample", rows),
            h("p.small-print", _("And {count} more.", count=more)) if more > 0 else None,
        ]


def _question(doubt: Doubt) -> Content:
    return [
        h("p", _("Which day is {text}?", text=doubt.text), role="status"),
        button(ChooseDateOrder(day_first=True), numbers.day(doubt.day_first)),
        button(ChooseDateOrder(day_first=False), numbers.day(doubt.month_first)),
    ]
