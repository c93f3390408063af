"""What the house rules are called, and their choices."""

from collections.abc import Mapping

from app.text.i18n import _, cached
from app.text.names import column_name, game_name
from yams.rules import OPTIONS, Option, Rules
from yams.rules.columns import DIRECTED, HAND, INWARD, OUTWARD
from yams.rules.ruleset import Choice


@cached
def option_name(option: Option) -> str:
    columns = (HAND, OUTWARD, INWARD, DIRECTED)
    return {
        "later_yams": _("Later Yams"),
        "missed_nomination": _("A missed nomination"),
        "dice": _("Dice"),
        "kenta": _("Kenta"),
        "kare": _("Kare"),
        "triling": _("Triling box"),
        "negative_middle": _("A negative middle"),
        "last_turn_throws": _("Throws in the last turn"),
        **{it.name: _("Column: {column}", column=column_name(it)) for it in columns},
    }[option.name]


def choice_name(choice: Choice) -> str:
    return {
        "nothing": _("Earn nothing"),
        "bonus": _("100 each, and a joker"),
        "lock": _("Locks the sheet"),
        "refuse": _("Is refused"),
        "by_throw": _("66, 56 or 46 by throw"),
        "35_45": _("35 low, 45 high"),
        "four_40": _("Four dice + 40"),
        "four_50": _("Four dice + 50"),
        "five_40": _("Five dice + 40"),
        "counts": _("Counts"),
        "zero": _("Counts as 0"),
    }.get(str(choice), str(choice))


def house_rules_in_force(rules: Rules) -> list[str]:
    """Each house rule that differs from the plain game."""
    return [
        option_name(option)
        if choice is True
        else _("{rule}: {choice}", rule=option_name(option), choice=choice_name(choice))
        for option in OPTIONS[rules.name]
        if (choice := rules.options.get(option.name))
    ]


def rules_name(name: str, options: Mapping[str, Choice]) -> str:
    return _("{game}, house rules", game=game_name(name)) if options else game_name(name)
