"""The crash screen."""

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.backup.actions import ExportGame
from app.features.crash.actions import Reload
from app.features.new_game.actions import OpenNewGame
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.export import export_button
from app.ui.markup import h
from app.ui.widgets import button, icon


class Crash(Screen):
    """The screen with a traceback. Closing it goes back to the game as it was last saved."""

    report: str

    def draw(self, state: State) -> Dialog:
        safe = _("Your game is saved up to its last move.")
        body = [
            h("p", safe if state.saving else _("Export your game before you reload.")),
            h("details", h("summary", _("Details")), h("pre", self.report)),
            export_button(state.table, ExportGame),
            button(OpenNewGame(), icon("plus"), _("New game")),
        ]
        footer = [button(Reload(), _("Reload")), button(Close(), _("Play on"), kind="primary")]
        return dialog(self, state, _("Something went wrong"), body, footer)
