"""The boxes, columns and patterns that can be picked, as a sheet's data."""

from typing import Any

from yams.rules import GAMES, Box, Rules

Data = dict[str, Any]


def _lower(name: str, **way: object) -> Data:
    return {"name": name, "ways": [way]}


def _of(game: str, *names: str) -> list[Data]:
    boxes = {box["name"]: box for box in GAMES[game].to_dict()["boxes"]}
    return [boxes[name] for name in names]


UPPER = _of("yams", "ones", "twos", "threes", "fours", "fives", "sixes")
MIDDLE = _of("yamb", "maximum", "minimum")  # They come and go together.
OWN = _lower("own", counts="all")
LOWER = [
    *_of("maxi-yatzy", "pair", "two_pairs", "three_pairs"),
    *_of("yams", "three_of_a_kind", "four_of_a_kind"),
    *_of("maxi-yatzy", "five_of_a_kind"),
    *_of("yams", "full_house"),
    *_of("maxi-yatzy", "villa", "tower"),
    *_of("yams", "small_straight", "large_straight"),
    *_of("maxi-yatzy", "full_straight"),
    *_of("yams", "yams"),
    _lower("six_alike", alike=[6], plus=100),
    *_of("yams", "chance"),
    *_of("yams-french", "straight"),
    *_of("yamb-long", "triling"),
    *_of("yamb", "kenta", "full", "kare", "yamb"),
]

COLUMNS: list[Data] = [
    {"name": "down", "order": "down"},
    {"name": "free"},
    {"name": "up", "order": "up"},
    {"name": "nominated", "access": "nominated"},
    {"name": "hand", "access": "all_thrown"},
    {"name": "hand", "access": "first_throw"},
    {"name": "outward", "order": "outward"},
    {"name": "inward", "order": "inward"},
    {"name": "directed", "access": "directed", "solo": True},
    {"name": "last", "order": "down", "last": True},
    {"name": "best", "only_best": True},
    {"name": "double", "times": 2},
    {"name": "triple", "times": 3},
]

_GROUPS = [2], [3], [4], [5], [6], [2, 2], [3, 2], [2, 2, 2], [3, 3], [4, 2]
_FACES = [1, 2, 3, 4], [2, 3, 4, 5], [3, 4, 5, 6], [1, 2, 3, 4, 5], [2, 3, 4, 5, 6], [1, 3, 4, 5, 6]
PATTERNS: list[Data] = [
    {},
    *({"alike": sizes} for sizes in _GROUPS),
    *({"row": count} for count in (3, 4, 5, 6)),
    *({"faces": faces} for faces in _FACES),
]


def game_with(box: Box, rules: Rules) -> Rules | None:
    """The built-in game that a box is from: if it has one of that name, the sheet's own."""
    games = filter(None, [GAMES.get(rules.name), *GAMES.values()])
    return next((game for game in games if any(it.name == box.name for it in game.boxes)), None)


def lower_boxes(rules: Rules) -> list[Data]:
    """The lower boxes for a sheet. Those of the game that it is named for are as in that game."""
    own = GAMES[rules.name].to_dict()["boxes"] if rules.name in GAMES else []
    return [*{box["name"]: box for box in (*LOWER, *own) if "ways" in box}.values()]
