"""The line and the button under a result, and the screen for a result that cannot be copied."""

from app.core.state import Screen, State
from app.core.value import Value
from app.core.view import Decorations, Dialog
from app.features.result.actions import ShareResult
from app.features.result.standing import standing_on_table
from app.features.result.words import describe_standing
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.widgets import button, icon


class Confirmation(Value):
    """Whether the Share button says that the result has been copied."""

    shown: bool = False


class TextToCopy(Screen):
    """The screen with the result as text, for where sharing and the clipboard are refused."""

    text: str

    def draw(self, state: State) -> Dialog:
        advice = _("The browser would not copy it. Select the text, and copy it yourself.")
        return dialog(self, state, _("Share"), [h("p", advice), h("pre", self.text)])


def has_result(state: State) -> bool:
    return state.game.over and not (state.table.mode.is_practice or state.table.welcome)


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not has_result(state):
        return decorations
    line = describe_standing(standing_on_table(state), helped=state.match.record.helped)
    copied = state.part(Confirmation).shown
    label = [icon("check"), _("Copied")] if copied else [icon("share"), _("Share")]
    # It is there even while empty, so that the buttons after it keep the focus when it is filled.
    first = h("p.personal-best", line, hidden=not line)
    return decorations._replace(
        ending=(first, *decorations.ending, button(ShareResult(), label, aria_live="polite"))
    )
