"""The three rule sets, and the house rules that each admits."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from yams.errors import BadSetup, quoted
from yams.rules import boxes, options
from yams.rules.columns import DOWN, FREE, NOMINATED, UP
from yams.rules.options import Option
from yams.rules.ruleset import Bonus, Choice, Rules

YAMS = Rules(
    name="yams",
    dice=5,
    boxes=(
        *boxes.UPPER,
        boxes.THREE_OF_A_KIND,
        boxes.FOUR_OF_A_KIND,
        boxes.FULL_HOUSE,
        boxes.SMALL_STRAIGHT,
        boxes.LARGE_STRAIGHT,
        boxes.YAMS,
        boxes.CHANCE,
    ),
    columns=(FREE,),
    bonus=Bonus(35, target=63, par=3),
)

YAMB = Rules(
    name="yamb",
    dice=6,
    boxes=(
        *boxes.UPPER,
        boxes.MAXIMUM,
        boxes.MINIMUM,
        boxes.KENTA,
        boxes.FULL,
        boxes.KARE,
        boxes.YAMB,
    ),
    columns=(DOWN, FREE, UP, NOMINATED),
    bonus=Bonus(30, target=60),
    passes=True,
    missed_nomination_locks=True,
)

YAMB_CLASSIC = replace(
    options.scoring(boxes.KARE_FOUR_40)(YAMB),
    name="yamb-classic",
    passes=False,
    missed_nomination_locks=False,
)

GAMES: Mapping[str, Rules] = {rules.name: rules for rules in (YAMS, YAMB, YAMB_CLASSIC)}

OPTIONS: Mapping[str, tuple[Option, ...]] = {
    YAMS.name: (options.LATER_YAMS,),
    YAMB.name: (options.LOCK_OR_REFUSE,),
    YAMB_CLASSIC.name: (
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


def rules_for(name: str, chosen: Mapping[str, object] | None = None) -> Rules:
    """The rule set `name` under the `chosen` house rules. The same rules are the same object.

    >>> rules_for("yamb-classic", {"dice": 5, "triling": False})
    <Rules yamb-classic {'dice': 5}>
    """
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
                options=", ".join(known),
            )
    choices = (option.checked(chosen.get(option.name, option.default)) for option in OPTIONS[name])
    return _with_choices(name, tuple(choices))


@cache
def _with_choices(name: str, choices: tuple[Choice, ...]) -> Rules:
    rules = GAMES[name]
    for option, choice in zip(OPTIONS[name], choices, strict=True):
        if change := option.changes.get(choice):
            rules = replace(change(rules), options={**rules.options, option.name: choice})
    return rules
