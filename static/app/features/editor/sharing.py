"""The screen that gives a sheet away, as a link or a file."""

from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.editor.actions import CopySheetLink, DownloadSheet, ShareSheetLink
from app.features.editor.draft import Draft
from app.shared.house_rules import named
from app.text.i18n import _
from app.text.names import is_built_in_name
from app.ui.dialog import dialog
from app.ui.link import link_buttons, link_field
from app.ui.markup import h
from app.ui.widgets import button, icon
from yams.formats.links import sheet_link
from yams.rules import Rules


class SheetLink(Screen):
    """The screen that offers the draft as a link or a file, under the name typed."""

    copied: bool = False

    def draw(self, state: State) -> Dialog:
        body = [
            h("p", _("Whoever opens the link gets this sheet, and a game on it.")),
            link_field(shared_link(state), state.device),
            button(DownloadSheet(), icon("export"), _("Download it as a file")),
        ]
        footer = link_buttons(CopySheetLink(), ShareSheetLink(), state.device, copied=self.copied)
        return dialog(self, state, _("Share this sheet"), body, footer)


def shared_rules(state: State) -> Rules:
    draft = state.part(Draft)
    return named(draft.rules, "" if is_built_in_name(draft.name) else draft.name.strip())


def shared_link(state: State) -> str:
    return sheet_link(state.device.address, shared_rules(state))
