"""What is said when a zero is touched while throws remain."""

from app.core.view import Node
from app.text.i18n import _
from app.text.rules import box_rule
from app.ui.markup import h
from app.ui.widgets import note
from yams.rules import Cell


def zero_warning(cell: Cell) -> tuple[str, str]:
    """What the next tap does, and the box's rule."""
    return _("Tap again to write 0."), box_rule(cell.box)


def zero_note(cell: Cell) -> Node:
    warning, rule = zero_warning(cell)
    return h("div.zero", note(h("b", warning), " ", rule))
