"""The advice on keeping a browser from deleting the stored games."""

from app.core.state import State
from app.core.value import Value
from app.core.view import Decorations
from app.features.backup.actions import AskToPersist, DismissInstallAdvice
from app.storage.settings import Setting
from app.text.i18n import _
from app.ui.markup import Content, h
from app.ui.widgets import button, note

KNOWS_INSTALL = Setting("knows_install", False)


class Persistence(Value):
    """Whether the browser may evict what is stored, and can be asked not to."""

    can_ask: bool = False
    has_played: bool = False  # Whether a game has ended during this visit.


def advice(state: State) -> Content:
    if state.device.is_ios_tab:
        return _(
            "Safari deletes a site's games after a week without a visit. To protect yours, tap "
            "Share, then Add to Home Screen, and move them there with Export and import."
        )
    if state.device.is_mac_safari_tab:
        return _(
            "Safari deletes a site's games after a week without a visit. To protect yours, choose "
            "File, then Add to Dock, and move them there with Export and import."
        )
    if state.part(Persistence).can_ask:
        why = h("span", _("A browser short of space may delete your games."))
        return [why, " ", button(AskToPersist(), _("Ask it not to"), kind="quiet")]
    return None


def decorate(state: State, decorations: Decorations) -> Decorations:
    """Advise until dismissed: in Safari as a game ends, and elsewhere before the next one."""
    table, device = state.table, state.device
    if device.is_ios_tab or device.is_mac_safari_tab:
        is_due, kind = table.game.over, "plain"
    else:
        is_due, kind = state.part(Persistence).has_played and not table.match.record.moves, "offer"
    if not is_due or table.mode.is_practice or state.settings[KNOWS_INSTALL]:
        return decorations
    text = advice(state)
    return (
        decorations.with_note(note(text, dismiss=DismissInstallAdvice(), kind=kind))
        if text
        else decorations
    )
