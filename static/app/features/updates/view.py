"""The note that offers a new release."""

from app.core.state import State
from app.core.value import Value
from app.core.view import Decorations
from app.features.updates.actions import Update, UpdateLater
from app.text.i18n import _
from app.ui.widgets import button, note


class UpdateOffer(Value):
    """Whether there is a release to offer."""

    pending: bool = False


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not state.part(UpdateOffer).pending or not state.table.is_between_games:
        return decorations
    offer = _("A new version of Yams is ready."), button(Update(), _("Update"), kind="quiet")
    return decorations.with_note(note(offer, dismiss=UpdateLater(), kind="offer"))
