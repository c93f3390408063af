"""When to ask a browser not to delete the stored games, and the advice for where it still may."""

from app.core.state import State
from app.core.value import Value
from app.core.view import Decorations
from app.features.backup.actions import DismissInstallAdvice
from app.storage.settings import HOUSE_RULES, Setting
from app.text.i18n import _
from app.ui.widgets import note

KNOWS_INSTALL = Setting("knows_install", False)


class Persistence(Value):
    """How the request to keep what is stored has gone. It is made once a visit."""

    is_asked: bool = False
    is_refused: bool = False
    has_played: bool = False  # Whether a game has ended during this visit.


def has_something_to_lose(state: State) -> bool:
    """Whether there is a written box, a seat in a room or a saved sheet."""
    table = state.table
    is_scored = (
        any(scorecard.points for scorecard in state.game.scorecards) and not table.mode.is_practice
    )
    return is_scored or table.is_shared or bool(state.settings[HOUSE_RULES])


def advice(state: State) -> str:
    if state.device.is_ios_tab:
        return _(
            "Safari deletes a site's games after a week without a visit. To protect yours, tap "
            "Share, then Add to Home Screen, and move them there with Export and import in "
            "Settings."
        )
    if state.device.is_mac_safari_tab:
        return _(
            "Safari deletes a site's games after a week without a visit. To protect yours, choose "
            "File, then Add to Dock, and move them there with Export and import in Settings."
        )
    if state.part(Persistence).is_refused:
        return _("A browser short of space may delete your games. Export them now and then.")
    return ""


def decorate(state: State, decorations: Decorations) -> Decorations:
    """Show the advice: in Safari as a game ends, and elsewhere before the next one."""
    table, device = state.table, state.device
    if device.is_ios_tab or device.is_mac_safari_tab:
        is_due = table.game.over
    else:
        is_due = state.part(Persistence).has_played and not table.match.record.moves
    if not is_due or table.mode.is_practice or state.settings[KNOWS_INSTALL]:
        return decorations
    text = advice(state)
    return (
        decorations.with_note(note(text, dismiss=DismissInstallAdvice())) if text else decorations
    )
