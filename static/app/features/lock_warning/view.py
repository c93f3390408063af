"""The screen that warns of a locked scorecard."""

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.lock_warning.actions import Lock, NominateInstead
from app.text.i18n import _, ngettext
from app.text.names import box_name
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.widgets import button


class LockWarning(Screen):
    """The warning, with the boxes to nominate instead. Lock is placed away from Roll."""

    def draw(self, state: State) -> Dialog:
        turn = state.game.turn
        warning = ngettext(
            "Rerolling without a nomination locks your sheet: your game ends with {count} point.",
            "Rerolling without a nomination locks your sheet: your game ends with {count} points.",
            turn.scorecard.total,
        )
        boxes = (button(NominateInstead(cell), box_name(cell.box)) for cell in turn.nominations)
        body = [
            h("p", warning),
            button(Lock(), _("Lock my sheet"), kind="danger"),
            h("h3", _("Nominate instead")),
            h("div.tiles", boxes),
        ]
        footer = button(Close(), _("Back to the dice"), kind="primary")
        return dialog(self, state, _("Nominate a box first"), body, footer)
