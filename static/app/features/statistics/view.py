"""The statistics screen."""

from collections.abc import Mapping, Sequence

from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.statistics import sections
from app.features.statistics.actions import ChooseCareer
from app.features.statistics.skill import skill
from app.shared.house_rules import rules_title, saved_name
from app.storage.settings import Settings
from app.text.house_rules import house_rules_in_force
from app.text.i18n import _, isolated
from app.text.names import game_name
from app.ui.dialog import dialog
from app.ui.fields import select
from app.ui.markup import Content, h
from app.ui.widgets import progress
from yams.history.statistics import Career, HeadToHead


class Statistics(Screen):
    """One career's figures. It opens on the owner's latest."""

    careers: Sequence[Career] | None = None  # None until the games are read.
    chosen: int = 0
    wins: Mapping[tuple[str, str], HeadToHead] | None = None
    is_final: bool = True

    def draw(self, state: State) -> Dialog:
        return dialog(self, state, _("Statistics"), self._body(state.settings), size="page")

    def _body(self, settings: Settings) -> Content:
        if self.careers is None:
            return progress(_("Loading…"))
        if not self.careers:
            return h("p", _("Finish a game, and your statistics begin here."))
        career = self.careers[self.chosen]
        names = {index: _name(career, settings) for index, career in enumerate(self.careers)}
        picker = select("career", names, self.chosen, ChooseCareer)
        return [
            h("label.field", _("Player and game"), picker),
            h("div.skill", skill(career, reviewing=not self.is_final)),
            sections.totals(career),
            sections.against_the_computer(career),
            sections.between_people(self.wins or {}, career.player),
            sections.boxes(career),
            sections.dice(career),
        ]


def _name(career: Career, settings: Settings) -> str:
    rules = career.rules
    changes = [] if saved_name(settings, rules) else house_rules_in_force(rules)
    title = game_name(rules) if changes else rules_title(settings, rules)
    return " · ".join([isolated(career.player), title, *changes])
