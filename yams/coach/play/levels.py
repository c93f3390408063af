"""The computer's levels and their average results, as plain data that loads no solver."""

from collections.abc import Mapping, Sequence

LEVELS = ("beginner", "stubborn", "reckless", "orderly", "casual", "thrifty", "strong", "perfect")
GREEDY = "greedy"  # A baseline, not an opponent: it maximises each turn's points.

# The average total of each level, solo and without house rules. See docs/solvers.md.
_TOTALS = {
    "yams": (168, 182, 192, 204, 217, 226, 235, 246),
    "yamb": (693, 765, 929, 1004, 1066, 1090, 1101, 1117),
    "yamb-classic": (974, 1021, 1192, 1259, 1344, 1382, 1441, 1488),
    "yams-french": (159, 169, 193, 206, 217, 218, 230, 236),
    "yams-columns": (678, 724, 799, 904, 988, 999, 1065, 1102),
    "yams-triple": (1335, 1389, 1548, 1555, 1613, 1637, 1672, 1693),
    "yatzy": (148, 166, 190, 200, 219, 234, 239, 248),
}
AVERAGES: Mapping[str, Mapping[str, int]] = {
    name: dict(zip(LEVELS, totals, strict=True)) for name, totals in _TOTALS.items()
}

# How often the top level earns a column's bonus, in the same games.
BONUS_RATES: Mapping[str, float] = {
    "yams": 0.69,
    "yamb": 0.56,
    "yamb-classic": 0.83,
    "yams-french": 0.56,
    "yams-columns": 0.55,
    "yams-triple": 0.76,
    "yatzy": 0.91,
}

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
    "yams-french": [
        [1.4, 4.8, 8.0, 11.3, 14.6, 17.9, 22.7, 12.7, 37.7, 39.1, 52.8, 22.1],
    ],
    "yams-columns": [
        [2.1, 4.9, 7.8, 10.9, 14.6, 18.3, 22.6, 11.9, 37.0, 39.1, 48.3, 5.9],
        [1.8, 5.4, 9.1, 12.8, 15.9, 18.8, 23.2, 11.8, 42.6, 43.3, 57.3, 39.8],
        [1.4, 3.9, 6.7, 10.1, 13.4, 16.6, 22.7, 11.4, 39.8, 46.5, 55.0, 12.7],
        [0.8, 2.7, 4.7, 6.7, 8.9, 11.1, 19.8, 12.1, 33.4, 38.2, 39.7, 0.7],
        [2.6, 5.8, 9.1, 12.1, 16.0, 18.5, 24.0, 9.9, 32.2, 36.1, 33.1, 7.5],
    ],
    "yams-triple": [
        [1.6, 4.8, 8.0, 11.1, 14.2, 16.6, 22.1, 5.9, 17.9, 29.4, 28.2, 2.5, 21.5],
        [2.1, 5.8, 9.5, 13.3, 16.1, 19.8, 23.1, 16.8, 24.6, 30.0, 38.0, 19.8, 23.2],
        [2.6, 6.1, 10.2, 13.4, 17.5, 20.6, 25.2, 23.3, 25.0, 30.0, 39.8, 39.8, 24.3],
    ],
    "yatzy": [
        [2.1, 5.7, 9.4, 12.8, 16.4, 19.9, 11.2, 19.5, 15.6, 13.9, 3.8, 9.6, 21.4, 23.2, 19.4],
    ],
}
