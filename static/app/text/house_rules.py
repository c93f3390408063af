"""How a sheet differs from the built-in game that it is named for."""

from collections.abc import Iterator

from app.text.i18n import _, ngettext
from app.text.names import box_name, column_name
from app.text.rules import box_rule, middle_rule
from yams.rules import GAMES, Box, Joker, Rules


def house_rules_in_force(rules: Rules) -> list[str]:
    """Each difference in a few words. A sheet with a name of its own has none."""
    plain = GAMES.get(rules.name, rules)
    usual = _settings(plain)
    return [
        *(setting for setting in _settings(rules) if setting not in usual),
        *_parts(rules, plain),
    ]


def outline(rules: Rules) -> str:
    """The size of a sheet."""
    sizes = [
        _("Dice: {count}", count=rules.dice),
        ngettext("{count} box", "{count} boxes", len(rules.boxes)),
        ngettext("{count} column", "{count} columns", len(rules.columns)),
    ]
    return " · ".join(sizes)


def bonus_in_brief(rules: Rules) -> str:
    bonus = rules.bonus
    brief = _("Bonus: {points} at {target}", points=bonus.points, target=bonus.target)
    return brief if bonus.points else _("No bonus")


def later_yams_in_brief(rules: Rules) -> str:
    if not (points := rules.later_yams_bonus):
        return _("Nothing for a later Yams")
    bonus = _("Later Yams: {points} each", points=points)
    if rules.paid_in_upper:
        bonus = _("Later Yams: {points} in its upper box", points=points)
    return {
        Joker.NONE: bonus,
        Joker.FORCED: _("{bonus}, and a joker", bonus=bonus),
        Joker.FREE: _("{bonus}, and a free joker", bonus=bonus),
    }[rules.joker]


def _settings(rules: Rules) -> list[str]:
    last, locks = rules.last_turn_throws, rules.missed_nomination_locks
    texts = [
        _("Dice: {count}", count=rules.dice),
        _("Dice that count: {count}", count=rules.counted),
        _("Throws: {count}", count=rules.throws),
        last != rules.throws and _("Throws in the last turn: {count}", count=last),
        _("Unused throws are saved") if rules.saved_throws else _("No saved throws"),
        bonus_in_brief(rules),
        later_yams_in_brief(rules),
        middle_rule(rules).rstrip(".") if rules.middle_boxes else "",
        not rules.negative_middle_counts and _("A negative middle counts as 0"),
        _("One column after the other") if rules.passes else _("All columns at once"),
        _("A missed nomination locks the sheet") if locks else _("No sheet is ever locked"),
    ]
    return [text for text in texts if text]


def _parts(rules: Rules, plain: Rules) -> Iterator[str]:
    usual = set(map(_scoring, plain.boxes))
    for box in rules.boxes:
        if _scoring(box) not in usual:
            yield f"{box_name(box)} – {box_rule(box).rstrip('.')}"
    for column in rules.columns:
        if column not in plain.columns:
            yield _("Column: {column}", column=column_name(column))
    names, usual_names = _names(rules), _names(plain)
    missing = [box_name(box) for box in plain.boxes if box.name not in names]
    missing += [column_name(column) for column in plain.columns if column.name not in names]
    if missing:
        yield _("Without {parts}", parts=", ".join(missing))
    if [name for name in names if name in usual_names] != [
        name for name in usual_names if name in names
    ]:
        yield _("In another order")


def _scoring(box: Box) -> tuple[object, ...]:
    return box.name, box.label, box.ways, box.served_wins


def _names(rules: Rules) -> list[str]:
    return [box.name for box in rules.boxes] + [column.name for column in rules.columns]
