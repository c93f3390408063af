"""The games on offer: a few on the New game screen, and all of them one tap further."""

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.guide.actions import ReadRules
from app.features.new_game.actions import ChooseRules, FindGame, PickGame
from app.features.new_game.choice import first_games, last_game
from app.features.new_game.search import found
from app.shared.drafts import draft_names
from app.shared.house_rules import saved_name, saved_rules
from app.storage.settings import Settings
from app.text.house_rules import house_rules_in_force, outline
from app.text.i18n import _, isolated
from app.text.names import game_about, is_built_in_name, rules_name
from app.ui.dialog import dialog
from app.ui.fields import radio_group, text_field
from app.ui.markup import Content, h
from app.ui.widgets import button, icon_button, screen_reader_text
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
    """The built-in games, the saved sheets, the drafts and the one on the table, with a search."""

    query: str = ""

    def draw(self, state: State) -> Dialog:
        settings = state.settings
        own = [*saved_rules(settings).values(), *reversed(draft_names(settings)), state.game.rules]
        shortest_first = sorted(GAMES.values(), key=lambda rules: len(rules.cells))
        every = [*first_games(state.language), *shortest_first, *own]
        names = {game: _name(game, settings) for game in every}
        games = found(self.query, names)
        entries = (_entry(at, game, names[game]) for at, game in enumerate(games or names))
        body = [self._search(len(games)), h("div.catalogue.listed", entries)]
        return dialog(self, state, _("More games"), body, size="page")

    def _search(self, count: int) -> Content:
        label = _("Find a game")
        field = text_field(
            "query",
            self.query,
            FindGame,
            type="search",
            placeholder=label,
            aria_label=label,
            autocorrect="off",
            spellcheck="false",
        )
        none = _("No game has that name. Choose the nearest, and change it under House rules.")
        news = screen_reader_text(_("Games found: {count}", count=count)) if count else none
        return h("div.search", field, h("p.small-print", news, role="status"))


def _entry(at: int, game: Rules, name: str) -> Node:
    return h(
        "div",
        button(PickGame(at, game), h("b", name), " ", h("small", description(game))),
        icon_button(ReadRules(at, game), "guide", _("Rules: {game}", game=name)),
    )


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
