"""The button that downloads the game on the table."""

from app.core.actions import ExportGame
from app.core.table import Table
from app.core.view import Node
from app.text.i18n import _
from app.ui.widgets import button, icon


def export_button(table: Table) -> Node | None:
    """There is none in a practice from a bare position, which no file could bring back."""
    if not (table.is_whole_game or table.is_shared):
        return None
    label = _("Export the game on the table")
    return button(ExportGame(table.match.record), icon("export"), label)
