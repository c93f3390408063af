"""The ladder: every computer opponent, from the weakest up."""

from collections.abc import Mapping

from app.core.state import Screen, State
from app.core.value import Value
from app.core.view import Dialog, Node
from app.features.opponents.actions import PlayOpponent
from app.shared.opponents import face, opponent_name
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.markup import h
from yams.coach.play.levels import LEVELS
from yams.history.statistics import HeadToHead
from yams.rules import Rules


class Progress(Value):
    """The player's record against each level, and the level to play next."""

    records: Mapping[str, HeadToHead]
    next: str


class Ladder(Screen):
    """The opponents for a game by these rules. `progress` is None while games are being read."""

    rules: Rules
    progress: Progress | None = None

    def draw(self, state: State) -> Dialog:
        return dialog(self, state, _("Computer"), h("div.entries", map(self._opponent, LEVELS)))

    def _opponent(self, level: str) -> Node:
        entry = h("button.entry", face(level), opponent_name(level), type="button")
        return entry.on_click(PlayOpponent(self.rules, level))
