"""The guide's three screens."""

from collections.abc import Callable

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.guide.actions import ChooseChapter, ChooseGame, OpenRules
from app.features.guide.controls import controls
from app.features.guide.questions import questions
from app.features.guide.rules import rules_of
from app.text.i18n import _
from app.text.names import box_name, rules_name
from app.text.rules import box_rule, section_rule
from app.ui.dialog import dialog
from app.ui.examples import example
from app.ui.fields import radio_group, select
from app.ui.markup import Content, h
from app.ui.widgets import button
from yams.rules import GAMES, Box, Rules


class Guide(Screen):
    """The guide, one chapter at a time."""

    rules: Rules  # Those shown.
    chapter: str = "rules"

    def draw(self, state: State) -> Dialog:
        chapters: dict[str, tuple[str, Callable[[], Content]]] = {
            "rules": (_("Rules"), lambda: self._rules(state.game.rules)),
            "controls": (_("Controls"), controls),
            "questions": (_("Questions"), questions),
        }
        titles = {name: title for name, (title, _text) in chapters.items()}
        _title, text = chapters[self.chapter]
        tabs = radio_group("chapter", _("Chapter"), titles, self.chapter, ChooseChapter)
        body = [h("div.tabs", tabs), h("div.prose", text(), data_key=self.chapter)]
        return dialog(self, state, _("Guide"), body, size="page")

    def _rules(self, in_play: Rules) -> Content:
        games = list(dict.fromkeys([*GAMES.values(), in_play, self.rules]))
        names = dict(enumerate(map(rules_name, games)))
        picker = select("game", names, games.index(self.rules), lambda at: ChooseGame(games[at]))
        return [h("label.field.inline", _("Game"), picker), rules_of(self.rules)]


class RulesInForce(Screen):
    """The rules of the game on the table, with its house rules."""

    def draw(self, state: State) -> Dialog:
        rules = state.game.rules
        return dialog(self, state, rules_name(rules), h("div.prose", rules_of(rules)), size="page")


class BoxCard(Screen):
    """The rule of one box, with an example."""

    rules: Rules
    box: Box

    def draw(self, state: State) -> Dialog:
        section = section_rule(self.rules, self.box.section)
        body = [
            h("p", box_rule(self.box)),
            h("p.specimen", example(self.box)),
            None if self.box.is_chance else h("p.small-print", section),
        ]
        footer = [
            button(OpenRules(), _("Rules of this game")),
            button(Close(), _("Done"), kind="primary"),
        ]
        return dialog(self, state, box_name(self.box), body, footer)
