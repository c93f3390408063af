"""The statistics screen."""

from collections.abc import Mapping, Sequence

from app.core.house_rules import saved_name
from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.statistics import sections
from app.features.statistics.actions import ChooseCareer, ReviewGames
from app.storage.settings import Settings
from app.text.house_rules import house_rules_in_force
from app.text.i18n import _, isolated, ngettext
from app.text.names import game_name
from app.ui.dialog import dialog
from app.ui.fields import select
from app.ui.markup import Content, h
from app.ui.widgets import button, progress
from yams.history.statistics import Career, Score
from yams.history.summary import Summary
from yams.rules import GAMES

BATCH = 20  # Games reviewed at one request.


class Statistics(Screen):
    """One career's figures. It opens on the owner's latest."""

    careers: Sequence[Career] | None = None  # None until the games are read.
    chosen: int = 0
    reviewing: tuple[Summary, ...] = ()  # The games that the coach is going over.
    reviewed: int = 0  # How many of those are done.
    wins: Mapping[tuple[str, str], Score] | None = None

    def draw(self, state: State) -> Dialog:
        return dialog(self, state, _("Statistics"), self._body(state.settings), size="page")

    @property
    def unreviewed(self) -> tuple[Summary, ...]:
        """The chosen career's latest games with dice that the coach has not gone over."""
        played = self.careers[self.chosen].games if self.careers else ()
        games = (it.game for it in reversed(played))
        return tuple(it for it in games if not it.mistakes and any(map(any, it.faces)))[:BATCH]

    def _body(self, settings: Settings) -> Content:
        if self.careers is None:
            return progress(_("Loading…"))
        if not self.careers:
            return h("p", _("Finish a game, and your statistics begin here."))
        if self.reviewing:
            label = _("The coach is going over your games…")
            return progress(label, self.reviewed, len(self.reviewing))
        career = self.careers[self.chosen]
        names = {index: _name(it, settings) for index, it in enumerate(self.careers)}
        waiting = len(self.unreviewed)
        ask = ngettext("Review {count} game", "Review {count} games", waiting)
        mistakes = sections.mistakes(career)
        picker = select("career", names, self.chosen, ChooseCareer)
        return [
            h("label.field", _("Player and game"), picker),
            sections.totals(career),
            h("h3", _("Mistakes per game")) if mistakes or waiting else None,
            mistakes,
            button(ReviewGames(), ask) if waiting else None,
            sections.against_the_computer(career),
            sections.between_people(self.wins or {}, career.player),
            sections.boxes(career),
            sections.dice(career),
        ]


def _name(career: Career, settings: Settings) -> str:
    rules = career.rules
    saved = isolated(saved_name(settings, rules)) if rules.name in GAMES else ""
    changes = [saved] if saved else house_rules_in_force(rules)
    return " · ".join([isolated(career.player), game_name(rules), *changes])
