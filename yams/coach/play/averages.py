"""What the computer's levels score on average, on any sheet. docs/solvers.md has the errors."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from yams.coach.play.advice import valuation_for
from yams.coach.play.levels import AVERAGES, LEVELS
from yams.coach.values.data_files import fingerprint
from yams.rules import GAMES, Rules
from yams.scorecard import Scorecard


@lru_cache(maxsize=16)
def measured_averages(rules: Rules) -> Mapping[str, int] | None:
    """Each level's average, if that was measured on a game that plays as this sheet does."""
    wanted = fingerprint(rules)
    return next((AVERAGES[name] for name in AVERAGES if fingerprint(GAMES[name]) == wanted), None)


def estimated_averages(rules: Rules, games: Iterable[str] = AVERAGES) -> Mapping[str, float]:
    """What the coach expects on a sheet, times each level's share of that in the nearest game."""
    expected = valuation_for(rules).of(Scorecard(rules))
    known = AVERAGES[min(games, key=lambda name: len(_traits(GAMES[name]) ^ _traits(rules)))]
    return {level: expected * known[level] / known[LEVELS[-1]] for level in LEVELS}


def _traits(rules: Rules) -> set[object]:
    """What a sheet is like. The nearest game differs from it in the fewest of these."""
    return {
        *(box.name for box in rules.boxes),
        *((column.order, column.access, column.times) for column in rules.columns),
        ("dice", rules.dice),
        ("passes", rules.passes),
        ("later yams", bool(rules.later_yams_bonus)),
    }
