"""The menu's screen."""

from app.core.state import Screen, State
from app.core.view import Dialog, MenuEntry, Node
from app.features.menu.actions import Go
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.widgets import icon


class Menu(Screen):
    """The entries, and links to the single file and the licences."""

    def draw(self, state: State) -> Dialog:
        single_file, licences = state.device.single_file_url, state.device.licences_url
        links = [
            single_file and h("a", _("Download as one file"), href=single_file, download=True),
            h("a", _("Licences"), href=licences, target="_blank", rel="noopener"),
        ]
        body = [h("div.entries", map(_entry, state.menu)), h("p.small-print", links)]
        return dialog(self, state, _("Menu"), body)


def _entry(entry: MenuEntry) -> Node:
    node = h("button.entry", icon(entry.icon), entry.label(), type="button")
    return node.on_click(Go(entry.action))
