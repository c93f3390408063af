"""The computer's levels, and how each plays. Plain data: reading it loads no solver or table."""

from collections.abc import Mapping, Sequence

LEVELS = ("beginner", "casual", "strong", "perfect")

# The average total of each level, solo and without house rules. See docs/coach.md.
AVERAGES: Mapping[str, Mapping[str, int]] = {
    "yams": {"beginner": 202, "casual": 217, "strong": 235, "perfect": 246},
    "yamb": {"beginner": 1020, "casual": 1073, "strong": 1104, "perfect": 1117},
    "yamb-classic": {"beginner": 1244, "casual": 1347, "strong": 1416, "perfect": 1453},
}

# How often the top level earns a column's bonus, in the same games.
BONUS_RATES: Mapping[str, float] = {"yams": 0.75, "yamb": 0.5, "yamb-classic": 0.94}

# And what it writes in each box on average, column by column.
BOX_AVERAGES: Mapping[str, Sequence[Sequence[float]]] = {
    "yams": [
        [1.2, 5.0, 10.5, 13.0, 16.2, 16.5, 21.8, 17.5, 25.0, 30.0, 20.0, 25.0, 23.0],
    ],
    "yamb": [
        [1.8, 4.5, 8.2, 15.0, 11.2, 13.5, 24.5, 10.0, 34.5, 37.0, 45.8, 13.8],
        [3.8, 5.5, 12.0, 13.0, 15.0, 16.5, 26.2, 6.8, 56.0, 50.8, 63.5, 50.0],
        [2.5, 4.5, 5.2, 8.0, 7.5, 16.5, 25.8, 8.0, 0.0, 28.8, 14.5, 0.0],
        [2.8, 6.5, 14.2, 15.0, 18.8, 16.5, 26.5, 8.8, 47.0, 41.0, 47.8, 15.0],
    ],
    "yamb-classic": [
        [3.8, 4.5, 9.0, 10.0, 16.2, 15.0, 26.2, 9.0, 58.5, 50.8, 47.0, 20.0],
        [4.2, 4.5, 7.5, 12.0, 15.0, 21.0, 27.2, 8.2, 61.0, 54.0, 64.0, 73.8],
        [3.5, 4.5, 7.5, 13.0, 15.0, 19.5, 24.2, 8.5, 61.0, 54.5, 60.0, 72.5],
        [4.0, 7.0, 12.0, 14.0, 17.5, 24.0, 24.5, 8.8, 66.0, 37.0, 57.0, 33.8],
    ],
}
