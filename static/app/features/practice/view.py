"""The banner that a practice puts on the table."""

from app.core.state import State
from app.core.view import Decorations
from app.features.practice.actions import PractiseAgain, StopPractice
from app.text.i18n import _
from app.ui.markup import h
from app.ui.widgets import button, note


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not state.table.mode.is_graded:
        return decorations
    back = _("Back to the review") if state.table.practised else _("Back to the analysis")
    card = note(
        h("b", _("Practice")),
        button(PractiseAgain(), _("Again"), kind="quiet"),
        button(StopPractice(), back, kind="quiet"),
        kind="offer.banner",
    )
    return decorations._replace(banner=card)
