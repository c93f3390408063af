"""The New game screen."""

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.editor.actions import EditSheet
from app.features.new_game.actions import (
    OpenFriends,
    OpenMoreGames,
    OpenRealDice,
    PlaySamePlayers,
    PlaySolo,
)
from app.features.new_game.games import description, few_games
from app.features.new_game.lineup import Lineup
from app.features.opponents.actions import OpenLadder, PlayOpponent
from app.shared.levels import level_name
from app.shared.opponents import face, opponent_name
from app.text.i18n import _, isolated
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.widgets import button, entry, icon, side_button
from yams.rules import Rules

NAMES_SHOWN = 3  # Of the last line-up. Eight in large text would leave no room for the choices.


class NewGame(Screen):
    """The game, and the four ways to play it."""

    rules: Rules
    opponent: str | None = None  # The next one's level, once the stored games are read.

    def draw(self, state: State) -> Dialog:
        rules = self.rules
        more = button(OpenMoreGames(), _("More games"), kind="quiet")
        ways = [
            entry(PlaySolo(), icon("person"), _("Solo"), _("Beat your best")),
            h("div", self._computer(), side_button(OpenLadder(rules), "more", _("Opponents"))),
            entry(OpenFriends(), icon("people"), _("Friends"), _("On this phone, or their own")),
            entry(OpenRealDice(), icon("dice"), _("Real dice"), _("Keep the score here")),
        ]
        waits = state.table.is_under_way and not state.table.mode.is_practice
        kept = _("The game on the table will wait for you in My games.")
        game = h(
            "div.games",
            few_games(state, rules),
            h("p.small-print", description(rules)),
            h("div.row", more, button(EditSheet(rules), _("House rules"), kind="quiet")),
        )
        body = [game, h("div.ways", ways), h("p.small-print", kept) if waits else None]
        lineup = Lineup.again(rules, state.settings, state.match)
        footer = None if lineup.is_solo else _same_players(lineup)
        return dialog(self, state, _("New game"), body, footer)

    def _computer(self) -> Node:
        level, play = self.opponent, PlayOpponent(self.rules, self.opponent)
        if not level:
            return entry(play, icon("computer"), _("Computer"), _("Loading…"))
        strength = level_name(level, self.rules)
        return entry(play, face(level), _("Computer"), f"{opponent_name(level)} · {strength}")


def _same_players(lineup: Lineup) -> Node:
    has_real_dice = lineup.mode.has_real_dice
    label = _("Again with real dice") if has_real_dice else _("Again with the same players")
    shown, others = lineup.names[:NAMES_SHOWN], lineup.names[NAMES_SHOWN:]
    names = h("small", ", ".join(map(isolated, shown)), f" +{len(others)}" if others else None)
    return button(PlaySamePlayers(), h("span.words", label, " ", names), kind="primary")
