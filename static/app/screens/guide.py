"""The guide, the rules in force, and one box's own card."""

from app.guide.boxes import box_rule, example
from app.guide.controls import controls
from app.guide.questions import questions
from app.guide.rules import rules_of, section_rule
from app.guide.tactics import tactics
from app.house import rules_name
from app.i18n import _
from app.markup import Content, h
from app.screens import Screen
from app.table import Table
from app.views.parts import button, choice, select
from app.words import box_name, game_name
from yams.rules import GAMES
from yams.rules.boxes import CHANCE


class Guide(Screen):
    """It opens on the rules of the game in play."""

    size = "page"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.chosen = {"chapter": "rules", "game": table.match.record.rules}

    def title(self) -> str:
        return _("Guide")

    def body(self) -> Content:
        chapters = {
            "rules": (_("Rules"), self.rules),
            "controls": (_("Controls"), controls),
            "tactics": (_("Tactics"), tactics),
            "questions": (_("Questions"), questions),
        }
        titles, chosen = {name: it[0] for name, it in chapters.items()}, self.chosen["chapter"]
        return [
            h("div.tabs", choice("chapter", _("Chapter"), titles, chosen)),
            h("div.prose", chapters[chosen][1](), data_key=chosen),
        ]

    def rules(self) -> Content:
        games, chosen = {name: game_name(name) for name in GAMES}, self.chosen["game"]
        picker = h("label.field.inline", _("Game"), select("game", games, chosen))
        return [picker, rules_of(GAMES[chosen])]

    def changed(self, name: str, value: str) -> None:
        self.chosen[name] = value
        self.render()


class RulesInForce(Screen):
    """The game on the table, house rules and all."""

    size = "page"

    def title(self) -> str:
        rules = self.table.match.game.rules
        return rules_name(rules.name, rules.options)

    def body(self) -> Content:
        return h("div.prose", rules_of(self.table.match.game.rules))


class BoxCard(Screen):
    """A box explains itself."""

    def __init__(self, table: Table, box: str) -> None:
        super().__init__(table)
        self.rules = table.match.game.rules
        self.box = next(each for each in self.rules.boxes if each.name == box)

    def title(self) -> str:
        return box_name(self.box)

    def body(self) -> Content:
        section = section_rule(self.rules, self.box.section)
        return [
            h("p", box_rule(self.box)),
            h("p.specimen", example(self.box)),
            None if self.box is CHANCE else h("p.small-print", section),
        ]

    def footer(self) -> Content:
        return [
            button("rules", _("Rules of this game")),
            button("close", _("Done"), kind="primary"),
        ]
