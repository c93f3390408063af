"""The button that downloads the game on the table."""

from collections.abc import Callable

from app.core.action import Action
from app.core.table import Table
from app.core.view import Node
from app.text.i18n import _
from app.ui.widgets import button, icon
from yams.record import Record


def export_button(table: Table, export: Callable[[Record], Action]) -> Node | None:
    """There is none in a practice from a bare position, which no file could bring back."""
    if not (table.is_whole_game or table.is_shared):
        return None
    label = _("Export the game on the table")
    return button(export(table.match.record), icon("export"), label)
