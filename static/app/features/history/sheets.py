"""The screen with one game's sheets, and the button on the table that opens it."""

from app.core.actions import ExportGame, OpenChallenge, OpenReview
from app.core.state import Screen, State
from app.core.view import Decorations, Dialog, Node
from app.features.history.actions import CompareSheets, Delete, ToggleDeleteQuestion
from app.text.house_rules import house_rules_in_force, rules_name
from app.text.i18n import _
from app.text.narration import describe_challenge_result, describe_result
from app.ui.dialog import dialog
from app.ui.grid import grid
from app.ui.markup import Content, h
from app.ui.widgets import button, icon
from yams import Game
from yams.links import can_challenge
from yams.match import Match


class GameSheets(Screen):
    """One game's sheets, beside a challenger's if it has one, and what can be done with it."""

    match: Match
    deletable: bool = False  # Only when it is opened from the list of games.
    asks_to_delete: bool = False

    def draw(self, state: State) -> Dialog:
        game, record = self.match.game, self.match.record
        rival = record.rival.replay() if record.rival else None
        result = describe_challenge_result(game, rival) if rival else describe_result(game)
        remarks = house_rules_in_force(game.rules) + [
            _("{name} played with help.", name=played.players[0])
            for played in (record, record.rival)
            if rival and played and (played.helped or played.seen)
        ]
        body = [
            h("h3", result) if game.over else None,
            h("p.small-print", " · ".join(remarks)) if remarks else None,
            _sheets([game, rival] if rival else [game]),
            self._buttons(),
        ]
        title = rules_name(record.rules, record.options)
        return dialog(self, state, title, body, self._footer(), size="page")

    def _buttons(self) -> Node:
        challenge = button(OpenChallenge(self.match), icon("share"), _("Challenge a friend"))
        return h(
            "div.row",
            button(ExportGame(self.match.record), icon("export"), _("Export")),
            challenge if can_challenge(self.match) else None,
            button(ToggleDeleteQuestion(), _("Delete"), kind="danger") if self.deletable else None,
        )

    def _footer(self) -> Content:
        if self.asks_to_delete:
            return [
                h("p", _("Delete this game for good?"), role="alert"),
                button(ToggleDeleteQuestion(), _("Keep it"), kind="primary"),
                button(Delete(), _("Delete"), kind="danger"),
            ]
        if self.match.game.over and self.match.record.has_dice:
            return button(OpenReview(self.match), icon("review"), _("Review"), kind="primary")
        return None


def _sheets(games: list[Game]) -> Node:
    sheets = [sheet for game in games for sheet in game.sheets]
    names = [name for game in games for name in game.players]
    if len(games[0].rules.columns) == 1:
        return grid(sheets, names)
    apart = (
        h("div", h("h4", h("bdi", name), " ", h("b", sheet.total)), grid([sheet], [name]))
        for sheet, name in zip(sheets, names, strict=True)
    )
    return h("div.sheets", apart)


def decorate(state: State, decorations: Decorations) -> Decorations:
    several = state.match.record.rival or len(state.game.players) > 1
    if not (several and state.game.over) or state.table.mode.is_practice:
        return decorations
    return decorations.with_ending(button(CompareSheets(), _("Compare the sheets")))
