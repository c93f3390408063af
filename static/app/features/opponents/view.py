"""The ladder: every computer opponent, from the weakest up."""

from collections.abc import Mapping

from app.core.state import Screen, State
from app.core.value import Value
from app.core.view import Dialog, Node
from app.features.opponents.actions import PlayOpponent
from app.shared.levels import strength
from app.shared.opponents import face, opponent_name
from app.text.i18n import _, ngettext, pgettext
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
    estimates: Mapping[str, float] | None = None  # Of the levels' averages, where none is measured.

    def draw(self, state: State) -> Dialog:
        fair = _("These computers throw the same fair dice as you, and never see what is coming.")
        body = [h("p.small-print", fair), h("div.entries.ladder", map(self._opponent, LEVELS))]
        return dialog(self, state, _("Opponents"), body)

    def _opponent(self, level: str) -> Node:
        progress = self.progress
        is_next = progress is not None and progress.next == level
        heading = h(
            "span.heading",
            opponent_name(level),
            " ",
            h("mark", pgettext("opponent", "Next")) if is_next else None,
            " ",
            _record(progress.records[level]) if progress else None,
        )
        scores = strength(level, self.rules, self.estimates)
        lines = [[" ", h("small", it)] for it in (_style(level), scores)]
        entry = h(
            "button.entry",
            face(level),
            h("span.words", heading, lines),
            type="button",
            data_next=is_next,
        )
        return entry.on_click(PlayOpponent(self.rules, level))


def _record(record: HeadToHead) -> Node:
    won, tied, lost = record
    parts = [
        won and ngettext("{count} win", "{count} wins", won),
        tied and ngettext("{count} tie", "{count} ties", tied),
        lost and ngettext("{count} loss", "{count} losses", lost),
    ]
    told = ", ".join(part for part in parts if part)
    return h("small", told and _("You: {record}", record=told), data_won=bool(won))


def _style(level: str) -> str:
    return {
        "beginner": _("Grabs the first box that fits."),
        "stubborn": _("Hates to let go of a six."),
        "reckless": _("Risks it all for five alike."),
        "orderly": _("Loves a straight."),
        "casual": _("Takes points now, worries later."),
        "thrifty": _("Greedy for the bonus."),
        "strong": _("Makes only small slips."),
        "perfect": _("Always plays the coach's move."),
    }[level]
