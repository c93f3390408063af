"""The screens for the dice and for the bonuses."""

from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.editor.actions import SetValue
from app.features.editor.draft import Draft, radios, toggle
from app.features.editor.edits import can_have_later_yams, data_of
from app.features.editor.frame import part_dialog
from app.text.i18n import _
from app.text.rules import bonus_rule, later_yams_rule, turn_rule
from app.ui.fields import switch
from app.ui.markup import Content, h
from yams.rules import Joker


class DiceEditor(Screen):
    """How many dice there are, and how many throws."""

    def draw(self, state: State) -> Dialog:
        rules = state.part(Draft).rules
        dice, throws = ({count: str(count) for count in counts} for counts in ((5, 6), range(1, 6)))
        counted = radios(_("Dice that count"), ("counted",), dice, rules.counted)
        last = _("Throws in the last turn")
        fields = [
            radios(_("Dice"), ("dice",), dice, rules.dice),
            radios(_("Throws"), ("throws",), throws, rules.throws),
            radios(last, ("last_turn_throws",), throws, rules.last_turn_throws),
            counted if rules.dice > 5 else None,
            toggle(_("Unused throws are saved"), ("saved_throws",), True, on=rules.saved_throws),
        ]
        # A refused choice draws the fields anew, which puts the old one back.
        body = [h("div.fields", fields, data_key=state.problem), h("p", turn_rule(rules))]
        return part_dialog(self, state, _("Dice and throws"), body)


class BonusEditor(Screen):
    """The upper boxes' bonus, and that for a later Yams."""

    def draw(self, state: State) -> Dialog:
        draft = state.part(Draft)
        return part_dialog(self, state, _("Bonus"), [_upper(draft), _later_yams(draft)])


def _upper(draft: Draft) -> Content:
    rules, bonus = draft.rules, draft.rules.bonus
    if not (faces := sum(box.face for box in rules.boxes)):
        return h("p", _("A bonus needs upper boxes."))
    usual = {"points": 35, "target": 3 * faces}
    numbers = [
        draft.number(_("Points"), ("bonus", "points"), bonus.points, least=1),
        draft.number(_("Needed in the upper boxes"), ("bonus", "target"), bonus.target, least=1),
        h("p.small-print", bonus_rule(rules)),
    ]
    upper = toggle(_("Upper bonus"), ("bonus",), usual, on=bool(bonus.points))
    return h("div.fields", upper, numbers if bonus.points else None)


def _later_yams(draft: Draft) -> Content:
    rules, points = draft.rules, draft.rules.later_yams_bonus
    if not can_have_later_yams(data_of(rules)):
        needs = _("A later Yams earns a bonus only in a single column with a box for five alike.")
        return h("p.small-print", needs)
    joker, paid = ("later_yams", "joker"), ("later_yams", "paid")
    is_joker = rules.joker is not Joker.NONE
    free = switch(
        "free joker?",
        _("It may go to any box"),
        lambda is_on: SetValue(joker, "free" if is_on else True),
        on=rules.joker is Joker.FREE,
    )
    details = [
        draft.number(_("Points for each"), ("later_yams", "points"), points, least=1),
        toggle(_("Paid only in its upper box"), paid, "upper", on=rules.paid_in_upper),
        toggle(_("It is a joker"), joker, True, False, on=is_joker),
        free if is_joker else None,
        h("p.small-print", later_yams_rule(rules)),
    ]
    later = toggle(_("Later Yams"), ("later_yams",), {"points": 100}, on=bool(points))
    return h("div.fields", later, details if points else None)
