"""Estimate a scorecard's value on one column with a bonus, where throws are saved.

A bonus takes many throws or is best given up, so no price makes the upper boxes buy just their
share. Here each share is tried for them, and only the other parts buy what is left at a price.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from math import floor, log
from operator import add
from typing import NamedTuple

from yams.coach.values.budgets import NO_BOXES, STAND_IN
from yams.coach.values.parts import Points
from yams.coach.values.saving import (
    PRICES,
    UPPER,
    OpenPart,
    SavingEstimate,
    extended,
    profits_among,
    soft_maximum,
)
from yams.rules import Column, Rules

# docs/solvers.md says how these were fitted.
SHARING, SKIPS = 1.28, 1.39  # As in `Weights`.
LENT = 4  # The throws that the stand-in begins with, and that the upper boxes may take.
CHOICE_THROWS = 0.42  # What the choice among the upper boxes is worth to each, as free throws.
SOFTNESS = 5.6  # The share follows the dice, so those count too whose totals are this near.


class Split(NamedTuple):
    """A scorecard without its saved throws."""

    certain: float
    free_throws: float
    upper: Sequence[float]  # The upper boxes' points, by their spare throws,
    others: Callable[[int], float]  # and the other parts' by theirs.


class SavingBonusEstimate(SavingEstimate):
    """Values a scorecard by the best ways to share its throws between the bonus and the rest."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._split = lru_cache(maxsize=256)(self._take_split)

    def _total(self, points: Mapping[Column, Points], saved: int) -> float:
        [(column, written)] = points.items()
        certain, free_throws, upper, others = self._split(column, written)

        def total(throws: int) -> float:
            by_share = [*map(add, upper, map(others, range(throws, -1, -1)))]
            return soft_maximum(by_share, SOFTNESS * column.times)

        throws = free_throws + self._spare(len(self._rules.cells) - len(written), saved)
        whole = max(floor(throws), 0)
        fewer, more = total(whole), total(whole + 1)
        return certain + fewer + (throws - whole) * (more - fewer)

    def _take_split(self, column: Column, written: Points) -> Split:
        certain, parts = self._column(column, written)
        turns, due = len(self._rules.cells) - len(written), sum(part.due for part in parts)
        others = _points_by_throws(tuple(it for it in parts if it.weights is not UPPER), turns, due)
        for upper in (it for it in parts if it.weights is UPPER):
            free_throws = CHOICE_THROWS * upper.boxes * log(upper.due)
            return Split(certain, free_throws, _upper_points(upper, turns, due), others)
        return Split(certain, 0, extended(NO_BOXES.alone), others)


def saving_estimate(rules: Rules) -> SavingEstimate:
    """The estimate that suits a sheet with saved throws."""
    has_one_bonus = len(rules.columns) == 1 and rules.bonus.points > 0
    return SavingBonusEstimate(rules) if has_one_bonus else SavingEstimate(rules)


def _upper_points(part: OpenPart, turns: int, due: int) -> list[float]:
    alone, shared, skipping = map(extended, part.rows)
    sharing, skips = SHARING * part.sharing(turns), SKIPS * part.skips(due)
    return [
        part.times * (own + sharing * (lent - STAND_IN[LENT] - own) + skips * (skipped - lent))
        for own, lent, skipped in zip(alone, shared[LENT:], skipping[LENT:], strict=False)
    ]


@lru_cache(maxsize=256)
def _points_by_throws(parts: Sequence[OpenPart], turns: int, due: int) -> Callable[[int], float]:
    by_part = [profits_among(part, turns, due) for part in parts]
    profits = [sum(it[at] for it in by_part) for at in range(len(PRICES))]
    return cache(
        lambda throws: min([it + price * throws for it, price in zip(profits, PRICES, strict=True)])
    )
