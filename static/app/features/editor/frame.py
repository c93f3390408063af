"""The frame of the screens that change one part of the sheet."""

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.editor.actions import Kind, RemovePart
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.markup import Content
from app.ui.widgets import button


def part_dialog(
    screen: Screen, state: State, title: str, body: Content, removes: Kind | None = None
) -> Dialog:
    """A dialog as tall as the window, so that no field moves as others come and go."""
    remove = removes and button(RemovePart(removes), _("Remove"), kind="danger")
    footer = [remove, button(Close(), _("Done"), kind="primary")]
    return dialog(screen, state, title, body, footer, size="page")
