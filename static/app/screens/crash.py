"""An error that nobody foresaw."""

import js

from app import outside
from app.i18n import _
from app.markup import Content, h
from app.screens import Screen
from app.table import Table
from app.views.parts import button, icon


class Crash(Screen):
    """Closing it goes back to the game as it was last saved."""

    def __init__(self, table: Table, report: str) -> None:
        super().__init__(table)
        self.report = report

    def title(self) -> str:
        return _("Something went wrong")

    def body(self) -> Content:
        safe = _("Your game is saved up to its last move.")
        return [
            h("p", safe if self.table.store.saving else _("Export your game before you reload.")),
            h("details", h("summary", _("Details")), h("pre", self.report)),
            button("export", icon("export"), _("Export the game on the table")),
            button("new-game", icon("plus"), _("New game")),
        ]

    def footer(self) -> Content:
        return [button("reload", _("Reload")), button("close", _("Play on"), kind="primary")]

    def on_export(self) -> None:
        outside.download_game(self.table.match.record)

    def on_reload(self) -> None:
        js.location.reload()
