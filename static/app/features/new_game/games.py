"""The games on offer: a few on the New game screen, and all of them one tap further."""

from app.core.actions import ChooseRules
from app.core.house_rules import draft_rules, saved_name, saved_rules
from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.new_game.actions import PickGame
from app.storage.settings import Settings
from app.text.house_rules import house_rules_in_force, outline
from app.text.i18n import _, isolated
from app.text.names import game_about, rules_name
from app.ui.dialog import dialog
from app.ui.fields import radio_group
from app.ui.markup import h
from app.ui.widgets import button
from yams.rules import GAMES, Rules
from yams.rules.games import MAIN_GAMES


def main_games(chosen: Rules, settings: Settings) -> Node:
    """The main games, the saved sheets, and the rules chosen if they are neither."""
    main = (GAMES[name] for name in MAIN_GAMES)
    games = list(dict.fromkeys([*main, *saved_rules(settings).values(), chosen]))
    names = {at: _name(rules, settings) for at, rules in enumerate(games)}
    return radio_group(
        "rules", _("Game"), names, games.index(chosen), lambda at: ChooseRules(games[at])
    )


class MoreGames(Screen):
    """Every built-in game, the saved sheets, the one last edited, and the one on the table."""

    def draw(self, state: State) -> Dialog:
        settings = state.settings
        own = [*saved_rules(settings).values(), draft_rules(settings), state.game.rules]
        main = (GAMES[name] for name in MAIN_GAMES)
        shortest_first = sorted(GAMES.values(), key=lambda it: len(it.cells))
        games = dict.fromkeys([*main, *shortest_first, *filter(None, own)])
        entries = (
            button(PickGame(at, it), h("b", _name(it, settings)), " ", h("small", description(it)))
            for at, it in enumerate(games)
        )
        return dialog(self, state, _("More games"), h("div.catalogue", entries))


def description(rules: Rules) -> str:
    if rules is GAMES.get(rules.name):
        return game_about(rules.name)
    return " · ".join(house_rules_in_force(rules)) or outline(rules)


def _name(rules: Rules, settings: Settings) -> str:
    if name := saved_name(settings, rules):
        return isolated(name)
    if rules.name in saved_rules(settings) and rules.name not in GAMES:
        return _("{name}, changed", name=rules.name)
    return rules_name(rules)
