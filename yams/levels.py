"""The computer's levels, and how each plays. Plain data: reading it loads no solver or table."""

from collections.abc import Mapping, Sequence

LEVELS = ("beginner", "casual", "strong", "perfect")
GREEDY = "greedy"  # A yardstick, not an opponent: it maximises each turn's points.

# The average total of each level, solo and without house rules. See docs/coach.md.
AVERAGES: Mapping[str, Mapping[str, int]] = {
    "yams": {"beginner": 202, "casual": 217, "strong": 235, "perfect": 246},
    "yamb": {"beginner": 1017, "casual": 1066, "strong": 1101, "perfect": 1117},
    "yamb-classic": {"beginner": 1244, "casual": 1347, "strong": 1416, "perfect": 1453},
}

# How often the top level earns a column's bonus, in the same games.
BONUS_RATES: Mapping[str, float] = {"yams": 0.69, "yamb": 0.56, "yamb-classic": 0.94}

# And what it writes in each box on average, column by column.
BOX_AVERAGES: Mapping[str, Sequence[Sequence[float]]] = {
    "yams": [
        [1.8, 5.3, 8.6, 12.1, 15.8, 19.3, 22.2, 13.1, 22.9, 29.5, 33.1, 15.7, 22.3],
    ],
    "yamb": [
        [2.5, 5.0, 7.6, 10.2, 12.5, 15.2, 25.2, 9.8, 28.0, 37.3, 30.2, 10.7],
        [3.7, 4.8, 8.9, 12.4, 15.9, 19.6, 26.1, 8.5, 57.6, 53.4, 62.9, 54.5],
        [2.5, 5.0, 7.5, 10.0, 12.5, 15.1, 25.5, 9.7, 26.9, 36.7, 29.4, 10.4],
        [3.4, 6.3, 9.6, 13.1, 16.4, 19.6, 26.2, 8.5, 53.2, 47.9, 45.0, 17.4],
    ],
    "yamb-classic": [
        [3.8, 4.5, 9.0, 10.0, 16.2, 15.0, 26.2, 9.0, 58.5, 50.8, 47.0, 20.0],
        [4.2, 4.5, 7.5, 12.0, 15.0, 21.0, 27.2, 8.2, 61.0, 54.0, 64.0, 73.8],
        [3.5, 4.5, 7.5, 13.0, 15.0, 19.5, 24.2, 8.5, 61.0, 54.5, 60.0, 72.5],
        [4.0, 7.0, 12.0, 14.0, 17.5, 24.0, 24.5, 8.8, 66.0, 37.0, 57.0, 33.8],
    ],
}
