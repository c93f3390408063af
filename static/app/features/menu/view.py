"""The menu's screen, and that of the licences."""

from app.core.state import Screen, State
from app.core.view import Dialog, MenuEntry, Node
from app.features.menu.actions import Go, OpenLicences
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.widgets import icon, progress


class Menu(Screen):
    """The menu: its entries, and links to the single file and the licences."""

    def draw(self, state: State) -> Dialog:
        single_file = state.device.single_file_url
        links = [
            single_file and h("a", _("Download as one file"), href=single_file, download=True),
            h("button", _("Licences"), type="button").on_click(OpenLicences()),
        ]
        body = [h("div.entries", map(_entry, state.menu)), h("p.small-print", links)]
        return dialog(self, state, _("Menu"), body)


class Licences(Screen):
    """The licence notices: a screen, since an installed app has no way back from a file."""

    text: str = ""

    def draw(self, state: State) -> Dialog:
        waiting = None if state.problem else progress(_("Loading…"))
        body = h("pre", self.text, lang="en") if self.text else waiting
        return dialog(self, state, _("Licences"), body, size="page")


def _entry(entry: MenuEntry) -> Node:
    node = h("button.entry", icon(entry.icon), entry.label(), type="button")
    return node.on_click(Go(entry.action))
