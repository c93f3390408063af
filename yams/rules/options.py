"""House rules: each is a choice among small changes to a sheet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from yams.errors import BadSetup, quoted
from yams.rules.boxes import Box, Section
from yams.rules.columns import Access, Column, Order
from yams.rules.ruleset import Choice, Rules
from yams.rules.ways import Counts, Shape, Way

Change = Callable[[Rules], Rules]


@dataclass(frozen=True, eq=False)
class Option:
    """A house rule. The `default` is how the sheet already plays."""

    name: str
    default: Choice
    changes: Mapping[Choice, Change]

    @property
    def choices(self) -> tuple[Choice, ...]:
        return (self.default, *self.changes)

    def checked(self, value: object) -> Choice:
        """`value` as one of the choices. Types must match: 1 is not True, nor 5.0 a 5."""
        for choice in self.choices:
            if type(choice) is type(value) and choice == value:
                return choice
        raise BadSetup(
            "the house rule {option} cannot be {value}; it can be {choices}",
            option=self.name,
            value=quoted(value),
            choices=", ".join(map(repr, self.choices)),
        )


def setting(**fields: Any) -> Change:
    return lambda rules: replace(rules, **fields)


def scoring(name: str, *ways: Way) -> Change:
    new = Box(name, Section.LOWER, ways)
    return lambda rules: replace(
        rules, boxes=tuple(new if box.name == new.name else box for box in rules.boxes)
    )


def extra_box(name: str, *ways: Way, after: str) -> Change:
    new = Box(name, Section.LOWER, ways)

    def change(rules: Rules) -> Rules:
        place = [box.name for box in rules.boxes].index(after) + 1
        return replace(rules, boxes=(*rules.boxes[:place], new, *rules.boxes[place:]))

    return change


def extra_column(new: Column, **fields: Any) -> Option:
    def change(rules: Rules) -> Rules:
        return replace(rules, columns=(*rules.columns, new), **fields)

    return Option(new.name, default=False, changes={True: change})


LATER_YAMS = Option("later_yams", "nothing", {"bonus": setting(later_yams_bonus=100)})
LOCK_OR_REFUSE = Option(
    "missed_nomination", "lock", {"refuse": setting(missed_nomination_locks=False)}
)
REFUSE_OR_LOCK = Option(
    "missed_nomination", "refuse", {"lock": setting(missed_nomination_locks=True)}
)
DICE = Option("dice", 6, {5: setting(dice=5)})
_LOW_KENTA = Way(Shape(row=5), plus=(35,))
_HIGH_KENTA = Way(Shape(faces=(2, 3, 4, 5, 6)), plus=(45,))
KENTA = Option("kenta", "by_throw", {"35_45": scoring("kenta", _LOW_KENTA, _HIGH_KENTA)})
KARE = Option(
    "kare",
    "four_40",
    {
        "four_50": scoring("kare", Way(Shape(alike=(4,)), Counts.MATCHED, plus=(50,))),
        "five_40": scoring("kare", Way(Shape(alike=(4,)), Counts.ALL, plus=(40,))),
    },
)
_THREE_ALIKE = Way(Shape(alike=(3,)), Counts.MATCHED, plus=(20,))
TRILING = Option("triling", False, {True: extra_box("triling", _THREE_ALIKE, after="kenta")})
NEGATIVE_MIDDLE = Option(
    "negative_middle", "counts", {"zero": setting(negative_middle_counts=False)}
)
LAST_TURN_THROWS = Option("last_turn_throws", 3, {5: setting(last_turn_throws=5)})
EXTRA_COLUMNS = (
    extra_column(Column("hand", access=Access.FIRST_THROW)),
    extra_column(Column("outward", Order.OUTWARD)),
    extra_column(Column("inward", Order.INWARD)),
    extra_column(Column("directed", access=Access.DIRECTION), min_players=2),
)


def read_option(text: str) -> tuple[str, Choice]:
    """Parse a house rule given as NAME=VALUE.

    >>> [read_option(text) for text in ("dice=5", "Triling = True", "kenta=35_45")]
    [('dice', 5), ('triling', True), ('kenta', '35_45')]
    """
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if not value:
        raise BadSetup("a house rule is given as NAME=VALUE, not {text}", text=quoted(text))
    typed: dict[str, Choice] = {"true": True, "false": False, **{str(n): n for n in range(10)}}
    return name, typed.get(value, value)
