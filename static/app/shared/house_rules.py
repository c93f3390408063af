"""The sheets that the player has saved under a name."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count

from app.storage.settings import HOUSE_RULES, NAME_LENGTH, Settings
from app.text.i18n import cached_once, isolated
from app.text.names import game_name, is_built_in_name, rules_name
from yams.errors import Refusal
from yams.rules import GAMES, Rules, rules_for


@cached_once
def saved_rules(settings: Settings) -> dict[str, Rules]:
    """The saved sheets, by name. Any that this release cannot read are skipped."""
    entries = settings[HOUSE_RULES].items()
    return {name: rules for name, entry in entries if (rules := _read(entry))}


def saved_name(settings: Settings, rules: Rules) -> str:
    """The name that these rules were saved under, or an empty text."""
    return next((name for name, saved in saved_rules(settings).items() if saved is rules), "")


def rules_title(settings: Settings, rules: Rules) -> str:
    """A game's name, with that of its house rules if they have one."""
    name = saved_name(settings, rules)
    if not name or is_built_in_name(name):
        return rules_name(rules)
    return f"{game_name(rules)}, {isolated(name)}" if rules.name in GAMES else isolated(name)


def named(rules: Rules, name: str) -> Rules:
    """The same sheet under a name of its own, if one is given."""
    return replace(rules, name=name, options={}) if name else rules


def with_sheets_added(
    ours: Mapping[str, object], theirs: Mapping[str, object]
) -> dict[str, object]:
    """Both sets of stored sheets. A name that is taken gets a number, unless by the same sheet."""
    both = dict(ours)
    for name, entry in theirs.items():
        stem = _unnumbered(name)
        if not any(
            _unnumbered(key) == stem and _is_same(other, entry) for key, other in both.items()
        ):
            names = chain([name], (f"{stem} ({number})" for number in count(2)))
            both[
                next(free for free in names if free not in both and not is_built_in_name(free))
            ] = entry
    return both


def _unnumbered(name: str) -> str:
    """A name without its number, and short enough to be given one."""
    return re.sub(r"(?: \(\d+\))+$", "", name[:NAME_LENGTH])[: NAME_LENGTH - len(" (99)")].rstrip()


def _is_same(entry: object, other: object) -> bool:
    """Whether two stored sheets differ in nothing but their names."""
    one, two = _read(entry), _read(other)
    return named(one, "?") is named(two, "?") if one and two else entry == other


def _read(entry: object) -> Rules | None:
    with suppress(Refusal):
        match entry:
            case {"sheet": sheet}:
                return Rules.from_dict(sheet)
            case {"rules": str(game), "options": dict(options)}:
                return rules_for(game, options)
    return None
