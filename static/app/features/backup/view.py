"""The Export and import screen."""

from app.core.ports import File
from app.core.state import Screen, State
from app.core.value import Value
from app.core.view import Dialog
from app.features.backup.actions import (
    CancelImport,
    ExportAll,
    ExportGame,
    FollowLink,
    ImportFile,
)
from app.features.backup.eviction import advice
from app.text.i18n import _, ngettext
from app.ui.dialog import dialog
from app.ui.export import export_button
from app.ui.fields import file_field
from app.ui.link import paste_field
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, progress


class Import(Value):
    """The file being imported, if any, and how many of its games are checked."""

    file: File | None = None
    done: int = 0
    whole: int = 0


class Backup(Screen):
    """The screen that exports and imports files, and takes a pasted link."""

    damaged: int = 0  # How many unreadable saves are stored.
    outcome: str = ""  # Of the last import.

    def draw(self, state: State) -> Dialog:
        title, running = _("Export and import"), state.part(Import)
        if not running.file:
            return dialog(self, state, title, self._choices(state))
        is_being_stored = 0 < running.whole == running.done
        cancel = button(CancelImport(), _("Cancel"), disabled=is_being_stored)
        body = progress(_("Checking every move…"), running.done, running.whole)
        return dialog(self, state, title, body, cancel)

    def _choices(self, state: State) -> Content:
        damaged = ngettext(
            "{count} damaged save is kept, and is part of the export.",
            "{count} damaged saves are kept, and are part of the export.",
            self.damaged,
        )
        chooser = file_field("file", ".json,.txt,.csv,.tsv,application/json,text/csv", ImportFile)
        return [
            h("p", _("Your games are kept in this browser, and nowhere else.")),
            h("p.small-print", keeping) if (keeping := advice(state)) else None,
            h("p.small-print", damaged) if self.damaged else None,
            button(ExportAll(), icon("export"), _("Export everything")),
            export_button(state.table, ExportGame),
            h("label.button", icon("import"), _("Import a file"), chooser),
            h("p.news", self.outcome, role="status"),
            paste_field("link", state.settings, FollowLink()),
        ]
