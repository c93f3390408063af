"""The menu: the way to every other screen."""

from app import assets
from app.i18n import _
from app.markup import Content, Node, h
from app.screens import Screen
from app.views.parts import icon


class Menu(Screen):
    """It closes as the chosen screen opens."""

    def title(self) -> str:
        return _("Menu")

    def body(self) -> Content:
        entries = [
            _entry("new-game", "plus", _("New game")),
            _entry("daily", "daily", _("Daily Yams")),
            _entry("games", "games", _("My games")),
            _entry("statistics", "statistics", _("Statistics")),
            _entry("rules", "rules", _("Rules of this game")),
            _entry("guide", "guide", _("Guide")),
            _entry("settings", "settings", _("Settings")),
            _entry("data", "export", _("Export and import")),
        ]
        download = assets.download_url()
        links = [
            h("a", _("Download as one file"), href=download, download=True) if download else None,
            h("a", _("Licences"), href=assets.licences_url(), target="_blank", rel="noopener"),
        ]
        return [h("div.entries", entries), h("p.small-print", links)]

    def on_go(self, action: str) -> None:
        self.close()
        self.table.act(action)


def _entry(action: str, drawing: str, label: str) -> Node:
    return h("button.entry", icon(drawing), label, type="button", data_action="go", data_arg=action)
