"""The screen with one game's scorecards, and the button on the table that opens it."""

from collections.abc import Sequence
from datetime import date

from app.core.modes import Mode
from app.core.state import Screen, State
from app.core.view import Decorations, Dialog, Node, Offer
from app.features.backup.actions import ExportGame
from app.features.challenge.actions import OpenChallenge
from app.features.history.actions import Delete, Resume, ShowScorecards, ToggleDeleteQuestion
from app.features.names.actions import OpenRename
from app.features.review.actions import OpenReview
from app.shared.house_rules import rules_title
from app.shared.solo import is_default_name
from app.text import numbers
from app.text.house_rules import house_rules_in_force
from app.text.i18n import _
from app.text.narration import (
    challenge_label,
    describe_challenge_result,
    describe_result,
    explain_served_win,
)
from app.ui.dialog import dialog
from app.ui.grid import grid
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, ranking
from yams.formats.links import can_challenge
from yams.match import Match
from yams.record import Record
from yams.scorecard import Scorecard

SIDE_BY_SIDE = 8  # The most one-column scorecards in one grid.


class GameScorecards(Screen):
    """One game's scorecards, beside its rivals' once it is over, and its buttons."""

    match: Match
    deletable: bool = False  # Only when it is opened from the list of games.
    day: date | None = None  # If it is the attempt that counts at that day's daily.
    asks_to_delete: bool = False

    def draw(self, state: State) -> Dialog:
        record = self.match.record
        body = (
            self._comparison() if record.rivals and self.match.game.over else self._own_scorecards()
        )
        title = rules_title(state.settings, self.match.game.rules)
        return dialog(self, state, title, body, self._footer(), size="page")

    def _own_scorecards(self) -> Content:
        game = self.match.game
        return [
            h("h3", describe_result(game)) if game.over else None,
            h("p", explain_served_win()) if game.served is not None else None,
            _small_print(house_rules_in_force(game.rules)),
            self._buttons(),
            side_by_side(game.scorecards, game.players),
        ]

    def _comparison(self) -> Content:
        game, record = self.match.game, self.match.record
        rivals = [rival.replay() for rival in record.rivals]
        own, theirs = game.players[0], [rival.players[0] for rival in rivals]
        names = [_("You") if is_default_name(own) or own in theirs else own, *theirs]
        scorecards = [played.scorecards[0] for played in (game, *rivals)]
        return [
            h("h3", describe_challenge_result(game, rivals)),
            ranking(names, [scorecard.total for scorecard in scorecards]),
            conditions([record, *record.rivals], names),
            side_by_side([*scorecards, *game.scorecards[1:]], [*names, *game.players[1:]]),
            self._buttons(),
        ]

    def _buttons(self) -> Node:
        match, record = self.match, self.match.record
        on_pad = Mode.of(record.seed) is Mode.PAD and match.game.over and self.deletable
        return h(
            "div.row",
            button(Resume(record.id), _("Correct")) if on_pad else None,
            button(OpenRename(match), _("Rename")),
            button(ExportGame(record), icon("export"), _("Export")),
            None if record.rivals else self._challenge_button(),
            button(ToggleDeleteQuestion(), _("Delete"), kind="danger") if self.deletable else None,
        )

    def _challenge_button(self) -> Node | None:
        if not can_challenge(self.match):
            return None
        label = icon("share"), challenge_label(self.match)
        is_reply = bool(self.match.record.rivals)
        return button(OpenChallenge(self.match), label, kind="primary" if is_reply else "")

    def _footer(self) -> Content:
        if self.asks_to_delete:
            return [
                h("p", _("Delete this game for good?"), " ", self._streak_warning(), role="alert"),
                button(ToggleDeleteQuestion(), _("Keep it"), kind="primary"),
                button(Delete(), _("Delete"), kind="danger"),
            ]
        if not (self.match.game.over and self.match.record.has_dice):
            return None
        reply = self._challenge_button() if self.match.record.rivals else None
        label = icon("review"), _("Review")
        return [button(OpenReview(self.match), label, kind="" if reply else "primary"), reply]

    def _streak_warning(self) -> str | None:
        if not self.day:
            return None
        return _(
            "It is your daily of {date}: that day would be lost to your streak.",
            date=numbers.day(self.day, "medium"),
        )


def conditions(records: Sequence[Record], names: Sequence[str]) -> Node | None:
    """The house rules of these games on the same dice, and who had help or had seen the dice."""
    helped = [
        _("With help: {name}", name=name)
        if record.helped
        else _("Dice seen before: {name}", name=name)
        for name, record in zip(names, records, strict=True)
        if record.helped or record.seen
    ]
    return _small_print(house_rules_in_force(records[0].rules) + helped)


def _small_print(remarks: list[str]) -> Node | None:
    return h("p.small-print", " · ".join(remarks)) if remarks else None


def side_by_side(scorecards: Sequence[Scorecard], names: Sequence[str]) -> Content:
    if len(scorecards[0].rules.columns) == 1:
        starts = range(0, len(scorecards), SIDE_BY_SIDE)
        return [
            grid(scorecards[at : at + SIDE_BY_SIDE], names[at : at + SIDE_BY_SIDE]) for at in starts
        ]
    apart = (
        h("div", h("h4", h("bdi", name), " ", h("b", scorecard.total)), grid([scorecard], [name]))
        for scorecard, name in zip(scorecards, names, strict=True)
    )
    return h("div.sheets", apart)


def decorate(state: State, decorations: Decorations) -> Decorations:
    several = state.match.record.rivals or len(state.game.players) > 1
    if not (several and state.game.over) or state.table.mode.is_practice:
        return decorations
    return decorations.with_offer(Offer(ShowScorecards(state.match), _("Compare the sheets")))
