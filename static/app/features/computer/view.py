"""The computer's face on the table, and the buttons shown during its turn."""

from app.core.state import State
from app.core.view import Decorations
from app.features.computer.actions import Skip, ToggleFastPace
from app.storage.settings import PACE
from app.text.i18n import _
from app.ui.faces import face
from app.ui.widgets import main_button, side_button


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not state.match.record.levels:
        return decorations
    decorations = decorations._replace(face=face)
    if not state.table.computers_turn:
        return decorations
    label = _("Slower") if state.settings[PACE] == "fast" else _("Faster")
    skip = main_button(Skip(), _("Skip"), _("the computer's turn"))
    return decorations._replace(controls=(skip, side_button(ToggleFastPace(), "faster", label)))
