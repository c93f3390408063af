"""Measure what the coach averages where columns compete, beside what it expects to."""

from collections.abc import Iterator

from tools.bench.report import Row
from yams import simulate
from yams.coach import valuation_for
from yams.rules import GAMES, Rules
from yams.scorecard import Scorecard

TURNS = 1200  # Played on each sheet.
CLASSIC, LONG = GAMES["yamb-classic"].to_dict(), GAMES["yamb-long"].to_dict()


def classic_with(**changes: object) -> Rules:
    return Rules.from_dict(CLASSIC | changes)


def lower(name: str, alike: list[int], plus: int) -> object:
    return {"name": name, "ways": [{"alike": alike, "counts": "matched", "plus": plus}]}


KENTA = [{"faces": [1, 2, 3, 4, 5], "plus": 45}, {"faces": [2, 3, 4, 5, 6], "plus": 50}]
BOXES, (DOWN, FREE, UP, NOMINATED) = CLASSIC["boxes"], CLASSIC["columns"]
FIRST_THROW, DOUBLE = {"name": "first", "access": "first_throw"}, {"name": "double", "times": 2}
OTHER_BONUS = {"points": 33, "target": 62}

# Of these, training draws only Classic Yamb and Yams in columns.
SHEETS = {
    "Jamb 1722": classic_with(
        boxes=[
            *BOXES[:8],
            lower("triling", [3], 20),
            {"name": "kenta", "ways": KENTA},
            *(lower("full", [3, 2], 40), lower("kare", [4], 50), lower("yamb", [5], 60)),
        ],
        columns=[DOWN, FREE, UP, NOMINATED | {"or_all_thrown": True}],
        negative_middle="zero",
        last_turn_throws=5,
    ),
    "Classic Yamb": GAMES["yamb-classic"],
    "A bonus of 31": classic_with(bonus={"points": 31, "target": 60}),
    "Kenta at the bottom": classic_with(boxes=[*BOXES[:8], *BOXES[9:], BOXES[8]]),
    "Kare + 42": classic_with(boxes=[*BOXES[:10], lower("kare", [4], 42), BOXES[11]]),
    "Yams in columns": GAMES["yams-columns"],
    "2 columns": classic_with(columns=[UP, NOMINATED], bonus=OTHER_BONUS),
    "3 columns of Yatzy": Rules.from_dict(GAMES["yatzy"].to_dict() | {"columns": [DOWN, FREE, UP]}),
    "6 columns, 5 dice": classic_with(
        columns=[DOWN, FREE, UP, NOMINATED, FIRST_THROW, DOUBLE], dice=5, bonus=OTHER_BONUS
    ),
    "Long Yamb": GAMES["yamb-long"],
    "12 columns": Rules.from_dict(LONG | {"columns": [*LONG["columns"], FIRST_THROW, DOUBLE]}),
}
NEAR_CLASSIC = ("A bonus of 31", "Kenta at the bottom", "Kare + 42")
TARGETS = {"Jamb 1722": 1722.0, "Classic Yamb": 1500, "Yams in columns": 1125}


def averages() -> Iterator[Row]:
    targets = dict(TARGETS)
    for name, rules in SHEETS.items():
        played = simulate(rules=rules, games=TURNS // len(rules.cells), seed="bench", luck=True)
        scored, error = played.without_luck("perfect")
        expected = valuation_for(rules).of(Scorecard(rules))
        if name == "Classic Yamb":
            targets |= dict.fromkeys(NEAR_CLASSIC, 0.99 * scored)
        target = f"at least {targets[name]:.0f}; " if name in targets else ""
        yield Row(
            f"The coach's average: {name}",
            f"{scored:.1f} ± {error:.1f}",
            f"it expects {expected:.1f}",
            f"{expected / scored - 1:+.1%}",
            f"{target}within 1%",
            scored >= targets.get(name, 0) and abs(expected / scored - 1) <= 0.01,
        )
