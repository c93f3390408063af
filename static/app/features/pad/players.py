"""The screen on which someone joins the score pad's game late, leaves it, or comes back."""

from app.core.state import Screen, State
from app.core.typed import Typed
from app.core.view import Dialog, Node
from app.features.pad.actions import ChooseCatchingUp, ComeBack, JoinLate, LeaveEarly
from app.text.i18n import _, ngettext
from app.ui.dialog import dialog
from app.ui.fields import kept_name_field, switch
from app.ui.markup import h
from app.ui.widgets import button
from yams import Game

LATECOMER = Typed("latecomer")


class PadPlayers(Screen):
    """Everyone on the pad, and a field for one more."""

    catches_up: bool = True

    def draw(self, state: State) -> Dialog:
        game = state.game
        has_room = len(game.players) < game.rules.max_players and not game.over
        name = kept_name_field("latecomer", LATECOMER, state.settings)
        label, detail = _("Catch up first"), _("Whoever joins plays the missed turns at once.")
        catching_up = switch("catch-up", label, ChooseCatchingUp, on=self.catches_up, detail=detail)
        body = [
            h("ul.at-table", (_player(game, seat) for seat in range(len(game.players)))),
            h("label.field", _("Someone joins"), name) if has_room else None,
            catching_up if has_room or game.absent else None,
        ]
        footer = button(JoinLate(), _("Add to the game"), kind="primary") if has_room else None
        return dialog(self, state, _("Players"), body, footer)


def _player(game: Game, seat: int) -> Node:
    name, behind = h("bdi", game.players[seat], id=f"seat-{seat}"), game.behind(seat)
    status = ngettext("{count} box behind", "{count} boxes behind", behind) if behind else None
    control = None
    if seat in game.absent:
        status = _("left")
        control = button(ComeBack(seat), _("Comes back"), aria_describedby=f"seat-{seat}")
    elif not game.scorecards[seat].finished and len(game.players) - len(game.absent) > 1:
        control = button(LeaveEarly(seat), _("Leaves"), aria_describedby=f"seat-{seat}")
    return h("li", h("span", name, " ", h("small", status) if status else None), control)
