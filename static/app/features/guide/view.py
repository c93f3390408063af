"""The guide's three screens."""

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.guide.actions import ChooseChapter, ChooseGame, OpenRules
from app.features.guide.controls import controls
from app.features.guide.examples import example
from app.features.guide.questions import questions
from app.features.guide.rules import rules_of, section_rule
from app.features.guide.tactics import tactics
from app.text.house_rules import rules_name
from app.text.i18n import _
from app.text.names import box_name, game_name
from app.text.rules import box_rule
from app.ui.dialog import dialog
from app.ui.fields import radio_group, select
from app.ui.markup import Content, h
from app.ui.widgets import button
from yams.rules import GAMES, Box, Rules
from yams.rules.boxes import CHANCE


class Guide(Screen):
    """The guide, one chapter at a time."""

    game: str  # The name of the game whose rules are shown.
    chapter: str = "rules"

    def draw(self, state: State) -> Dialog:
        chapters = {
            "rules": (_("Rules"), self._rules),
            "controls": (_("Controls"), controls),
            "tactics": (_("Tactics"), tactics),
            "questions": (_("Questions"), questions),
        }
        titles = {name: title for name, (title, _text) in chapters.items()}
        _title, text = chapters[self.chapter]
        tabs = radio_group("chapter", _("Chapter"), titles, self.chapter, ChooseChapter)
        body = [h("div.tabs", tabs), h("div.prose", text(), data_key=self.chapter)]
        return dialog(self, state, _("Guide"), body, size="page")

    def _rules(self) -> Content:
        picker = select("game", {name: game_name(name) for name in GAMES}, self.game, ChooseGame)
        return [h("label.field.inline", _("Game"), picker), rules_of(GAMES[self.game])]


class RulesInForce(Screen):
    """The rules of the game on the table, with its house rules."""

    def draw(self, state: State) -> Dialog:
        rules = state.game.rules
        title = rules_name(rules.name, rules.options)
        return dialog(self, state, title, h("div.prose", rules_of(rules)), size="page")


class BoxCard(Screen):
    """The rule of one box, with an example."""

    rules: Rules
    box: Box

    def draw(self, state: State) -> Dialog:
        section = section_rule(self.rules, self.box.section)
        body = [
            h("p", box_rule(self.box)),
            h("p.specimen", example(self.box)),
            None if self.box is CHANCE else h("p.small-print", section),
        ]
        footer = [
            button(OpenRules(), _("Rules of this game")),
            button(Close(), _("Done"), kind="primary"),
        ]
        return dialog(self, state, box_name(self.box), body, footer)
