"""The computer's levels, and how each plays. Plain data: reading it loads no solver or table."""

from collections.abc import Mapping

LEVELS = ("beginner", "casual", "strong", "perfect")

# The average total of each level, solo and without house rules. See docs/coach.md.
AVERAGES: Mapping[str, Mapping[str, int]] = {}

# The points that perfect play writes in each cell, on average, and how often it earns each bonus.
CELL_AVERAGES: Mapping[str, Mapping[str, float]] = {}
BONUS_RATES: Mapping[str, float] = {}
