"""The chapter on a game's rules. It is made from the rule set, so it covers house rules too."""

from app.features.guide.examples import example
from app.text.house_rules import house_rules_in_force
from app.text.i18n import _
from app.text.names import box_name, column_name
from app.text.rules import box_rule, column_rule
from app.ui.markup import Content, h
from app.ui.widgets import icon
from yams.rules import Rules, Section


def rules_of(rules: Rules) -> Content:
    house = house_rules_in_force(rules)
    return [
        [h("h3", _("House rules")), h("ul", (h("li", rule) for rule in house))] if house else None,
        h("h3", _("The goal")),
        h("p", _("Fill every box of your sheet, one each turn. The highest total wins.")),
        h("h3", _("A turn")),
        h("p", " ".join(filter(None, _turn(rules)))),
        _columns(rules) if len(rules.columns) > 1 else None,
        [_section(rules, section) for section in rules.sections],
        h("p", _joker()) if rules.later_yams_bonus else None,
    ]


def _turn(rules: Rules) -> list[str | None]:
    return [
        _(
            "Throw {count} dice. Hold any of them and reroll the others, up to twice. After any "
            "throw you may write an open box; after the last you must, even for 0.",
            count=rules.dice,
        ),
        _("Five dice count: the game takes the five that suit the box best.")
        if rules.has_spare_dice
        else None,
        _("Your last turn has {count} throws.", count=rules.last_turn_throws)
        if rules.last_turn_throws != rules.throws
        else None,
    ]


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
        h("div", h("dt", icon(column.name), " ", column_name(column)), h("dd", column_rule(column)))
        for column in rules.columns
    )
    return [h("h3", _("The columns")), h("p", order), h("dl.terms", terms), h("p", missed)]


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


def section_rule(rules: Rules, section: Section) -> str:
    if section is Section.LOWER:
        return _("Dice that do not make a box write 0 in it.")
    if section is Section.MIDDLE:
        term = _("A column earns (Max − Min) × Ones, once all three are written.")
        counts = rules.negative_middle_counts
        return " ".join([term, _("That can be negative.") if counts else _("It is never below 0.")])
    bonus = _(
        "With {target} or more in the six upper boxes, you earn a bonus of {points}.",
        target=rules.bonus.target,
        points=rules.bonus.points,
    )
    par = _("Three dice in each box is par, and just reaches it.")
    return f"{bonus} {par}" if rules.bonus.par else bonus


def _joker() -> str:
    return _(
        "Once the Yams box is written, five alike are a joker, and earn 100 more if it holds 50. "
        "They must go to their upper box if it is open; else to any lower box, as if they made "
        "it; else, as 0, to another upper box."
    )
