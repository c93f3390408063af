"""The chapter on a game's rules. It is made from the rule set, so it is right for any sheet."""

from app.text.house_rules import house_rules_in_force
from app.text.i18n import _
from app.text.names import box_name, column_name, game_about
from app.text.rules import box_rule, column_rule, later_yams_rule, section_rule, turn_rule
from app.ui.columns import column_icon
from app.ui.examples import example
from app.ui.markup import Content, h
from yams.rules import GAMES, Access, Rules, Section
from yams.rules.columns import FREE


def rules_of(rules: Rules) -> Content:
    house = house_rules_in_force(rules)
    return [
        h("p", game_about(rules.name)) if rules is GAMES.get(rules.name) else None,
        [h("h3", _("House rules")), h("ul", (h("li", rule) for rule in house))] if house else None,
        h("h3", _("The goal")),
        h("p", _goal(rules)),
        h("h3", _("A turn")),
        h("p", turn_rule(rules)),
        None if rules.columns == (FREE,) else _columns(rules),
        [_section(rules, section) for section in rules.sections],
        h("p", later_yams_rule(rules)) if rules.later_yams_bonus else None,
    ]


def _goal(rules: Rules) -> str:
    goal = _("Fill every box of your sheet, one each turn. The highest total wins.")
    if not (boxes := " / ".join(box_name(box) for box in rules.boxes if box.served_wins)):
        return goal
    exception = _("The exception: {boxes} on a turn's first throw wins at once.", boxes=boxes)
    return f"{goal} {exception}"


def _columns(rules: Rules) -> Content:
    order = _("The columns are played one after the other, each to its end.")
    missed = _("When only nominated boxes are left, a reroll without a nomination is refused.")
    if not rules.passes:
        order = _("All the columns are in play at once: each turn goes to the one you choose.")
    if rules.missed_nomination_locks:
        missed = _(
            "When only nominated boxes are left, a reroll without a nomination locks your sheet, "
            "and your game ends there. The page always asks first."
        )
    terms = (
        h(
            "div",
            h("dt", column_icon(column), " ", column_name(column)),
            h("dd", column_rule(column)),
        )
        for column in rules.columns
    )
    return [
        h("h3", _("The columns")),
        h("p", order) if rules.columns[1:] else None,
        h("dl.terms", terms),
        h("p", missed) if rules.column_with(Access.NOMINATION) else None,
    ]


def _section(rules: Rules, section: Section) -> Content:
    heading = {
        Section.UPPER: _("The upper section"),
        Section.MIDDLE: _("The middle section"),
        Section.LOWER: _("The lower section"),
    }[section]
    terms = (
        h("div", h("dt", box_name(box), " ", example(box)), h("dd", box_rule(box)))
        for box in rules.sections[section]
    )
    return [h("h3", heading), h("dl.terms", terms), h("p", section_rule(rules, section))]
