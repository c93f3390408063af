"""The built-in games, each a file in `sheets/`, and the house rules that each admits."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from yams.errors import BadSetup, quoted
from yams.rules import options
from yams.rules.options import Option
from yams.rules.ruleset import Choice, Rules

MAIN_GAMES = ("yams", "yamb", "yamb-classic")  # They are listed first.

_FILES = sorted((Path(__file__).parent / "sheets").iterdir())
_SHEETS = {path.stem: json.loads(path.read_bytes()) for path in _FILES if path.suffix == ".json"}

_read = cache(lambda name: Rules.from_dict(_SHEETS[name]))


class _Games(Mapping[str, Rules]):
    """The built-in games by name. Each is read when it is asked for, since a launch needs one."""

    def __getitem__(self, name: str) -> Rules:
        return _read(name)

    def __contains__(self, name: object) -> bool:
        return name in _SHEETS

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*MAIN_GAMES, *_SHEETS]))

    def __len__(self) -> int:
        return len(_SHEETS)

    def __repr__(self) -> str:
        return repr(dict(self))


GAMES: Mapping[str, Rules] = _Games()

# What each game is called, and a line about it, in English.
TITLES: Mapping[str, str] = {name: _SHEETS[name]["title"] for name in GAMES}
ABOUT: Mapping[str, str] = {name: _SHEETS[name]["about"] for name in GAMES}

OPTIONS: Mapping[str, tuple[Option, ...]] = {
    **dict.fromkeys(GAMES, ()),
    "yams": (options.LATER_YAMS,),
    "yamb": (options.LOCK_OR_REFUSE,),
    "yamb-classic": (
        options.DICE,
        options.KENTA,
        options.KARE,
        options.TRILING,
        options.NEGATIVE_MIDDLE,
        options.LAST_TURN_THROWS,
        options.REFUSE_OR_LOCK,
        *options.EXTRA_COLUMNS,
    ),
}


def rules_for(name: str | Rules, chosen: Mapping[str, object] | None = None) -> Rules:
    """The game `name` under the `chosen` house rules. Rules of one's own take no house rules.

    >>> rules_for("yamb-classic", {"dice": 5, "triling": False})
    <Rules yamb-classic {'dice': 5}>
    """
    if isinstance(name, Rules):
        if chosen:
            raise BadSetup("a game on a sheet of its own takes no house rules")
        return name
    if not isinstance(name, str) or name not in GAMES:
        raise BadSetup(
            "there is no game called {name}; there are {games}",
            name=quoted(name),
            games=", ".join(GAMES),
        )
    chosen = chosen or {}
    if not isinstance(chosen, Mapping):
        raise BadSetup(
            "the options must give each house rule its choice, not {value}", value=quoted(chosen)
        )
    known = [option.name for option in OPTIONS[name]]
    for key in chosen:
        if key not in known:
            raise BadSetup(
                "{game} has no house rule {option}; it has {options}",
                game=name,
                option=quoted(key),
                options=", ".join(known) or "–",
            )
    choices = (option.checked(chosen.get(option.name, option.default)) for option in OPTIONS[name])
    return _with_choices(name, tuple(choices))


@lru_cache(maxsize=64)
def is_built_in(rules: Rules) -> bool:
    """Whether `rules_for` gives these rules from their name and options."""
    with suppress(BadSetup):
        return rules_for(rules.name, rules.options) is rules
    return False


@cache
def _with_choices(name: str, choices: tuple[Choice, ...]) -> Rules:
    rules = GAMES[name]
    for option, choice in zip(OPTIONS[name], choices, strict=True):
        if change := option.changes.get(choice):
            rules = replace(change(rules), options={**rules.options, option.name: choice})
    return rules
