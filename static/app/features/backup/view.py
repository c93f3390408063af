"""The Export and import screen, and the advice to install on iOS."""

from app.core.actions import ExportGame
from app.core.state import Screen, State
from app.core.view import Decorations, Dialog
from app.features.backup.actions import (
    DismissInstallAdvice,
    ExportAll,
    FollowLink,
    ImportFile,
    TypeLink,
)
from app.storage.settings import Setting
from app.text.i18n import _, ngettext
from app.ui.dialog import dialog
from app.ui.fields import file_field, text_field
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, note, progress

KNOWS_INSTALL = Setting("knows_install", False)


class Backup(Screen):
    """Files in and out, and a field for a link that cannot be followed in the usual way."""

    damaged: int = 0  # How many unreadable saves are stored.
    importing: tuple[int, int] | None = None  # How many games are checked, of how many.
    outcome: str = ""  # Of the last import.
    link: str = ""

    def draw(self, state: State) -> Dialog:
        if self.importing:
            body: Content = progress(_("Checking every move…"), *self.importing)
        else:
            body = self._choices(state)
        return dialog(self, state, _("Export and import"), body)

    def _choices(self, state: State) -> Content:
        damaged = ngettext(
            "{count} damaged save is kept, and is part of the export.",
            "{count} damaged saves are kept, and are part of the export.",
            self.damaged,
        )
        export = ExportGame(state.match.record)
        chooser = file_field("file", ".json,.txt,application/json", ImportFile)
        link = text_field("link", self.link, TypeLink, inputmode="url")
        return [
            h("p", _("Your games are kept in this browser, and nowhere else.")),
            h("p.small-print", _install_advice()) if state.device.is_ios_tab else None,
            h("p.small-print", damaged) if self.damaged else None,
            button(ExportAll(), icon("export"), _("Export everything")),
            button(export, icon("export"), _("Export the game on the table")),
            h("label.button", icon("import"), _("Import a file"), chooser),
            h("p.news", self.outcome, role="status"),
            h(
                "div.aside",
                h("label.field", _("Paste a friend's challenge"), link),
                button(FollowLink(), _("Open")),
            ),
        ]


def decorate(state: State, decorations: Decorations) -> Decorations:
    at_risk = state.device.is_ios_tab and not state.settings[KNOWS_INSTALL]
    if not (at_risk and state.game.over) or state.table.mode.is_practice:
        return decorations
    return decorations.with_note(note(_install_advice(), dismiss=DismissInstallAdvice()))


def _install_advice() -> str:
    return _(
        "Safari deletes a site's games after a week without a visit. To protect yours, tap Share, "
        "then Add to Home Screen, and move them there with Export and import."
    )
