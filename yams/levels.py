"""The computer's levels and their average results, as plain data that loads no solver."""

from collections.abc import Mapping, Sequence

LEVELS = ("beginner", "casual", "strong", "perfect")
GREEDY = "greedy"  # A baseline, not an opponent: it maximises each turn's points.

# The average total of each level, solo and without house rules. See docs/coach.md.
AVERAGES: Mapping[str, Mapping[str, int]] = {
    "yams": {"beginner": 202, "casual": 217, "strong": 235, "perfect": 246},
    "yamb": {"beginner": 1017, "casual": 1066, "strong": 1101, "perfect": 1117},
    "yamb-classic": {"beginner": 1239, "casual": 1344, "strong": 1441, "perfect": 1488},
}

# How often the top level earns a column's bonus, in the same games.
BONUS_RATES: Mapping[str, float] = {"yams": 0.69, "yamb": 0.56, "yamb-classic": 0.83}

# What the top level writes in each box on average, column by column.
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
        [3.5, 5.0, 8.5, 11.9, 15.4, 18.8, 26.1, 8.8, 59.0, 52.9, 55.8, 36.5],
        [3.9, 4.7, 8.7, 12.8, 16.1, 19.4, 26.3, 8.5, 61.7, 53.3, 60.1, 67.0],
        [3.1, 4.3, 7.6, 11.2, 14.9, 18.5, 25.9, 8.8, 58.3, 53.3, 57.9, 58.0],
        [3.9, 6.9, 10.4, 13.6, 16.7, 19.7, 26.9, 7.9, 64.8, 51.2, 48.6, 30.4],
    ],
}
