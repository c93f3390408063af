"""The house rules for a new game, and saving them under a name."""

from collections.abc import Callable

from app.guide.boxes import box_rule
from app.guide.columns import column_rule
from app.house import choice_name, option_name
from app.i18n import _
from app.lineup import NAME_LENGTH, Lineup, save_rules, saved_rules
from app.markup import Content, Node, h
from app.screens import Screen
from app.table import Table
from app.views.parts import button, choice, switch
from app.words import game_name
from yams.errors import Refusal
from yams.rules import OPTIONS, Option, rules_for


class HouseRules(Screen):
    """Each change goes straight into the line-up."""

    def __init__(self, table: Table, lineup: Lineup, when_done: Callable[[], None]) -> None:
        super().__init__(table)
        self.lineup, self.when_done = lineup, when_done
        self.name = self.saved_as() or ""

    def title(self) -> str:
        return _("{game}, house rules", game=game_name(self.lineup.rules.name))

    def saved_as(self) -> str | None:
        saved = saved_rules(self.table.settings).items()
        return next((name for name, rules in saved if rules is self.lineup.rules), None)

    def body(self) -> Content:
        rules, saved_as = self.lineup.rules, self.saved_as()
        name = h("input", name="name", value=self.name, maxlength=NAME_LENGTH, autocomplete="off")
        if saved_as and saved_as == self.name.strip():
            keep = button("forget", _("Forget"), kind="danger")
        else:
            keep = button("save", _("Save"))
        return [
            map(self.field, OPTIONS[rules.name]),
            h("div.aside", h("label.field", _("Save these rules as"), name), keep),
        ]

    def field(self, option: Option) -> Node:
        rules = self.lineup.rules
        chosen = rules.options.get(option.name, option.default)
        if isinstance(chosen, bool):
            added = rules_for(rules.name, {option.name: True})
            details = {box.name: box_rule(box) for box in added.boxes}
            details |= {column.name: column_rule(column) for column in added.columns}
            return switch(option.name, option_name(option), on=chosen, detail=details[option.name])
        labels = {str(each): choice_name(each) for each in option.choices}
        return choice(option.name, option_name(option), labels, str(chosen))

    def footer(self) -> Content:
        return button("close", _("Done"), kind="primary")

    def changed(self, name: str, value: str) -> None:
        rules = self.lineup.rules
        if name == "name":
            self.name = value
        else:
            option = next(option for option in OPTIONS[rules.name] if option.name == name)
            chosen = {str(each): each for each in option.choices}.get(value, bool(value))
            self.lineup.rules = rules_for(rules.name, {**rules.options, name: chosen})
        self.render()

    def on_save(self) -> None:
        if not self.lineup.rules.options:
            raise Refusal("these are the plain rules: change one first")
        if not self.name.strip():
            raise Refusal("give these rules a name")
        save_rules(self.table.settings, self.name.strip(), self.lineup.rules)
        self.close()

    def on_forget(self) -> None:
        save_rules(self.table.settings, self.name.strip(), None)
        self.render()

    def closed(self) -> None:
        self.when_done()
