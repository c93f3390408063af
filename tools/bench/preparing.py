"""How long the coach takes to prepare the hardest sheets, and then to give a first hint."""

import time
from collections.abc import Iterator
from random import Random
from typing import Any

from tools.bench.report import Row, duration
from yams.coach import advise, valuation_for
from yams.game import Game
from yams.rules import FACES, GAMES, Rules
from yams.rules.limits import MAX_BOXES

LIMIT = 10  # Seconds.
COSTLY_COLUMNS = [  # Each has an access, an order, and whether only the best scores.
    *((access, "any", best) for access in ("all_thrown", "any", "first_throw") for best in (0, 1)),
    *(("all_thrown", order, best) for order in ("outward", "inward") for best in (0, 1)),
    ("nominated", "any", 0),
    ("any", "outward", 0),
]


def largest(**keys: Any) -> Rules:
    """Six dice, five throws, 12 kinds of column, and 24 boxes whose points go by the throw."""
    chance = Random(0)
    shapes = [1], [2], [3], [2, 2], [3, 2], [4]

    def ways() -> list[dict[str, Any]]:
        return [
            {"alike": it, "counts": "all", "plus": chance.sample(range(1000), 5)} for it in shapes
        ]

    boxes: list[dict[str, Any]] = [{"name": f"upper_{face}", "face": face} for face in FACES]
    boxes += ({"name": it, "middle": it} for it in ("high", "low"))
    boxes += [{"name": f"lower_{at}", "ways": ways()} for at in range(MAX_BOXES - len(boxes))]
    columns = [
        {"name": f"column_{at}", "access": access, "order": order, "only_best": bool(best)}
        for at, (access, order, best) in enumerate(COSTLY_COLUMNS)
    ]
    sheet = {"dice": 6, "counted": 6, "throws": 5, "bonus": {"points": 30, "target": 60}}
    return Rules.from_dict(sheet | {"boxes": boxes, "columns": columns} | keys)


SHEETS = {
    "the largest sheet": largest(),
    "the same with passes": largest(passes=True),
    "the same with saved throws": largest(saved_throws=True),
    "the same with both": largest(passes=True, saved_throws=True),
    "one column of it": largest(columns=None),
    "one column with saved throws": largest(columns=None, saved_throws=True),
    "Maxi Yatzy": GAMES["maxi-yatzy"],
}


def longest() -> Iterator[Row]:
    """By processor time. The hint is for the first throw of a game."""
    for name, rules in SHEETS.items():
        start = time.process_time()
        list(valuation_for(rules).prepare())
        prepared = time.process_time()
        advise(Game.new(rules).play("roll 1 2 2 3 5 6"))
        seconds, hint = prepared - start, time.process_time() - prepared
        row = Row(f"Preparing {name}", duration(1000 * seconds), f"a hint {duration(1000 * hint)}")
        yield row._replace(target=f"at most {LIMIT} s", met=seconds <= LIMIT)
