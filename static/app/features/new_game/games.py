"""The games on offer: a few on the New game screen, and all of them one tap further."""

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.new_game.actions import ChooseRules, PickGame
from app.features.new_game.choice import first_games, last_game
from app.shared.drafts import draft_names
from app.shared.house_rules import saved_name, saved_rules
from app.storage.settings import Settings
from app.text.house_rules import house_rules_in_force, outline
from app.text.i18n import _, isolated
from app.text.names import game_about, is_built_in_name, rules_name
from app.ui.dialog import dialog
from app.ui.fields import radio_group
from app.ui.markup import h
from app.ui.widgets import button
from yams.rules import GAMES, Rules


def few_games(state: State, chosen: Rules) -> Node:
    """The language's games. The one chosen and the one last played take the last ones' places."""
    first, own = first_games(state.language), [last_game(state), chosen]
    shown = list(dict.fromkeys([*own, *first]))[: len(first)]
    games = [rules for rules in dict.fromkeys([*first, *own]) if rules in shown]
    names = {at: _name(rules, state.settings) for at, rules in enumerate(games)}
    return radio_group(
        "rules", _("Game"), names, games.index(chosen), lambda at: ChooseRules(games[at])
    )


class MoreGames(Screen):
    """Every built-in game, the saved sheets, the drafts, and the one on the table."""

    def draw(self, state: State) -> Dialog:
        settings = state.settings
        own = [*saved_rules(settings).values(), *reversed(draft_names(settings)), state.game.rules]
        shortest_first = sorted(GAMES.values(), key=lambda rules: len(rules.cells))
        games = dict.fromkeys([*first_games(state.language), *shortest_first, *own])
        entries = (
            button(
                PickGame(at, game),
                h("b", _name(game, settings)),
                " ",
                h("small", description(game)),
            )
            for at, game in enumerate(games)
        )
        return dialog(self, state, _("More games"), h("div.catalogue", entries))


def description(rules: Rules) -> str:
    if rules is GAMES.get(rules.name):
        return game_about(rules.name)
    return " · ".join(house_rules_in_force(rules)) or outline(rules)


def _name(rules: Rules, settings: Settings) -> str:
    saved = saved_rules(settings)
    if name := saved_name(settings, rules):
        is_ambiguous = is_built_in_name(name)
        return _("{game}, house rules", game=isolated(name)) if is_ambiguous else isolated(name)
    if rules is GAMES.get(rules.name):
        return rules_name(rules)
    if not (name := draft_names(settings).get(rules, "").strip()):
        name = rules.name if rules.name in saved and rules.name not in GAMES else ""
    if name in saved:
        return _("{name}, changed", name=name)
    return _("{name}, not saved", name=name) if name else rules_name(rules)
