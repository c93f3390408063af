"""Random sheets of several columns: most as tables vary the known games, and some far from any."""

from collections.abc import Sequence
from random import Random
from typing import Any

from yams.errors import BadSheet
from yams.rules import GAMES, Rules

Data = dict[str, Any]

# How often a sheet begins as each game. One of a single column takes the columns of another.
GAMES_BY_WEIGHT = {
    "yamb-classic": 22,
    "yams-columns": 7,
    "yams-triple": 3,
    "yatzy": 4,
    "yams-french": 2,
    "yams": 2,
    "maxi-yatzy": 1.5,
    "yacht": 1,
    "generala": 1,
}
COLUMNS_FROM = ("yamb-classic", "yamb-classic", "yams-columns", "yams-triple")
WILD_SHARE = 0.12
MOST_CELLS = 200

ORDERS = ("any", "any", "down", "up", "outward", "inward")
USUAL_COLUMNS: list[Data] = [
    *({"order": order} for order in ORDERS),
    *({"access": access} for access in ("nominated", "all_thrown", "first_throw")),
    {"only_best": True},
    {"times": 2},
]
NUMBERS_OF_COLUMNS = (2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10, 12)
SHAPES: list[Data] = [
    {},
    *({"alike": [size]} for size in range(2, 7)),
    *({"alike": sizes} for sizes in ([2, 2], [3, 2], [2, 2, 2], [3, 3], [4, 2])),
    *({"row": size} for size in range(3, 7)),
    *({"faces": faces} for faces in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6], [1, 3, 5], [6, 6])),
]


def random_sheet(seed: str) -> Rules:
    """A sheet whose columns are all in play together, and none of them directed."""
    random = Random(seed)
    while True:
        [name] = random.choices([*GAMES_BY_WEIGHT], [*GAMES_BY_WEIGHT.values()])
        sheet: Data = GAMES[name].to_dict() | {"saved_throws": False}
        sheet.setdefault("columns", GAMES[random.choice(COLUMNS_FROM)].to_dict()["columns"])
        _vary_boxes(sheet, random)
        _vary_rules(sheet, random)
        if random.random() < WILD_SHARE:
            _vary_wildly(sheet, random)
        sheet["columns"] = [it | {"name": f"c{at}"} for at, it in enumerate(sheet["columns"])]
        try:
            rules = Rules.from_dict(sheet)
        except BadSheet:
            continue
        if len(rules.cells) <= MOST_CELLS:
            return rules


def _vary_boxes(sheet: Data, random: Random) -> None:
    boxes = sheet["boxes"]
    if "middle" in sheet and random.random() < 0.4:
        triling = {"alike": [3], "counts": "matched", "plus": random.choice([10, 20, 20, 30])}
        boxes.insert(8, {"name": "triling", "ways": [triling]})
    if random.random() < 0.6:
        for box in boxes:
            if "ways" in box and random.random() < 0.6:
                box["ways"] = _with_other_points(box["ways"], random)
    if random.random() < 0.1:
        other = GAMES[random.choice([*GAMES_BY_WEIGHT])].to_dict()["boxes"]
        boxes.insert(random.randint(8, len(boxes)), random.choice(other[8:]) | {"name": "added"})
    if random.random() < 0.06:
        del boxes[random.randrange(8, len(boxes))]
    while random.random() < 0.13:
        at = random.randrange(6, len(boxes) - 1)
        boxes[at], boxes[at + 1] = boxes[at + 1], boxes[at]


def _vary_rules(sheet: Data, random: Random) -> None:
    has_middle = "middle" in sheet
    if random.random() < 0.2:
        points, target = random.choice([0, 20, 30, 35, 40, 50, 60]), random.randint(55, 70)
        sheet["bonus"] = {"points": points, "target": target}
    if random.random() < 0.12:
        sheet["dice"] = 11 - sheet.get("dice", 5)
    if random.random() < 0.25:
        sheet["last_turn_throws"] = 5
    if has_middle and random.random() < 0.3:
        sheet["negative_middle"] = "zero"
    if has_middle and random.random() < 0.08:
        sheet["middle"] = random.choice(["times_ones", "difference", "ordered"])
    if random.random() < 0.35:
        number = random.choice(NUMBERS_OF_COLUMNS)
        sheet["columns"] = [*map(dict, random.choices(USUAL_COLUMNS, k=number))]
    elif random.random() < 0.25:
        sheet["columns"] = _other_columns(sheet["columns"], random)
    for column in sheet["columns"]:
        if column.get("access") == "nominated" and random.random() < 0.25:
            column["or_all_thrown"] = True


def _with_other_points(ways: Sequence[Data], random: Random) -> list[Data]:
    more = 5 * random.randint(-2, 3)
    if ways[0].get("row") == 5 and random.random() < 0.5:
        plus, step = 35 + more + random.choice([0, 10]), random.choice([5, 10])
        return [{"faces": [*range(n, n + 5)], "plus": plus + step * (n - 1)} for n in (1, 2)]
    counts = {"counts": random.choice(["all", "matched"])} if random.random() < 0.4 else {}

    def moved(plus: int | list[int]) -> list[int]:
        return [max(it + more, 0) for it in (plus if isinstance(plus, list) else [plus])]

    return [way | counts | {"plus": moved(way.get("plus", 0))} for way in ways]


def _other_columns(columns: list[Data], random: Random) -> list[Data]:
    kept = [column for column in columns if random.random() < 0.8]
    added = random.choices(USUAL_COLUMNS, k=random.choice([0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8]))
    columns = [*kept, *map(dict, added)] or [{}]
    if random.random() < 0.15:
        return [column | {"times": random.randint(1, 4)} for column in columns]
    return columns


def _vary_wildly(sheet: Data, random: Random) -> None:
    """Change anything, up to the limits of a sheet."""
    if random.random() < 0.5:
        sheet["throws"] = random.randint(1, 5)
        sheet["last_turn_throws"] = random.choice([sheet["throws"], random.randint(1, 5)])
    if random.random() < 0.5:
        kept = random.choice([0.3, 0.8, 1])
        sheet["boxes"] = [it for it in sheet["boxes"] if "middle" in it or random.random() < kept]
        for at in range(random.choice([0, 1, 2, 4, 8, 16])):
            plus = random.choice([0, 20, 20, 50, 50, 150, 800])
            way = random.choice(SHAPES) | {"counts": "all", "plus": plus}
            sheet["boxes"].append({"name": f"box{at}", "ways": [way]})
    if random.random() < 0.3:
        random.shuffle(sheet["boxes"])
    if random.random() < 0.3:
        sheet["bonus"] = {"points": random.choice([10, 100, 300]), "target": random.randint(20, 90)}
    if random.random() < 0.7:
        sheet["columns"] = [_any_column(random) for _ in range(random.randint(1, 12))]


def _any_column(random: Random) -> Data:
    column = random.choice(USUAL_COLUMNS) | {"times": random.choice([1] * 9 + [2, 3, 10])}
    if random.random() < 0.2:
        column["order"] = random.choice(ORDERS)
    if column.get("access") != "nominated" and random.random() < 0.1:
        column["only_best"] = True
    return column
