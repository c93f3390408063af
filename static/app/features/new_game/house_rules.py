"""The House rules screen."""

from functools import partial

from app.core.actions import Close
from app.core.house_rules import saved_name
from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.new_game.actions import (
    ForgetHouseRules,
    LeaveHouseRules,
    NameHouseRules,
    ReplaceHouseRules,
    SaveHouseRules,
    SetOption,
)
from app.text.house_rules import choice_name, option_name
from app.text.i18n import _
from app.text.names import game_name
from app.text.rules import box_rule, column_rule
from app.ui.dialog import dialog
from app.ui.fields import name_field, radio_group, switch
from app.ui.markup import Content, h
from app.ui.widgets import button
from yams.rules import OPTIONS, Option, Rules, rules_for


class HouseRules(Screen):
    """The options of a new game's rules, and a name to save them under."""

    rules: Rules
    name: str
    asks_to_replace: bool = False

    def draw(self, state: State) -> Dialog:
        saved_as = saved_name(state.settings, self.rules)
        if saved_as and saved_as == self.name.strip():
            keep = button(ForgetHouseRules(), _("Forget"), kind="danger")
        else:
            keep = button(SaveHouseRules(), _("Save"))
        name = name_field("name", self.name, NameHouseRules)
        body = [
            (_option(self.rules, option) for option in OPTIONS[self.rules.name]),
            h("div.aside", h("label.field", _("Save these rules as"), name), keep),
        ]
        title = _("{game}, house rules", game=game_name(self.rules.name))
        return dialog(self, state, title, body, self._footer())

    def _footer(self) -> Content:
        if not self.asks_to_replace:
            return button(LeaveHouseRules(), _("Done"), kind="primary")
        taken = _(
            "Other rules are saved as {name}. Replace them, or type another name.", name=self.name
        )
        return [
            h("p", taken, role="alert"),
            button(ReplaceHouseRules(), _("Replace them"), kind="danger"),
            button(Close(), _("Play without saving")),
        ]


def _option(rules: Rules, option: Option) -> Node:
    name, label, send = option.name, option_name(option), partial(SetOption, option.name)
    chosen = rules.options.get(name, option.default)
    if not isinstance(chosen, bool):
        return radio_group(
            name, label, {it: choice_name(it) for it in option.choices}, chosen, send
        )
    added = rules_for(rules.name, {name: True})
    details = {box.name: box_rule(box) for box in added.boxes}
    details |= {column.name: column_rule(column) for column in added.columns}
    return switch(name, label, send, on=chosen, detail=details[name])
