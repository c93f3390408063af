"""Estimate a scorecard's value where throws are saved, by putting a price on a throw.

At a given price, each part of the sheet buys the throws that pay, and keeps a profit. The total to
expect is the parts' profits plus the price of the throws that there are, at the price that makes
this least: there they buy just those throws. See docs/solvers.md.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate, count
from math import ceil, exp, log
from operator import sub
from typing import NamedTuple

from yams.coach.values.budgets import NO_BOXES, BudgetGroup, Rows, UpperBudgets
from yams.coach.values.groups import ColumnPart
from yams.coach.values.parts import ByParts, Points, kind_of, plain_middle
from yams.rules import Column, Order, Rules, Section

PRICES = [24 * 0.85**step for step in range(36)]  # Of a throw, in points.
TAIL = list(accumulate(0.9**step for step in range(1, 21)))  # How a row goes on after its end.
GROUP_SIZE, ONLY_GROUP_SIZE = 5, 7  # The most lower boxes in one of several groups, or in one.
USUAL_ONES = 3  # What an open box is taken to multiply the middle term by.


class Gain(NamedTuple):
    """What each box of a part gains as the logarithm of its choice of cells grows by 1."""

    throws: float
    points: float
    cheaper: float  # Steps down in the price that the whole part pays.


# docs/solvers.md says how these were fitted.
UPPER, LOWER = Gain(0.807, -1.304, 0.519), Gain(0.287, -0.358, 0.01)
HALF_SHARED = 0.586  # With so many other cells open, a part is halfway from alone to shared.
NO_BORROWING, ENOUGH_SAVED = 1.616, 18.3  # The throws lost by having few saved, and how that fades.
SOFTNESS = 3.76  # The price wanders in a game, so those near the best count too.
SHORTFALL = 1.611  # Points a turn. Adding it changes no move's rank.


class Share(NamedTuple):
    """A part of a scorecard that has open boxes."""

    rows: Rows
    times: float  # What its points are multiplied by.
    boxes: int  # How many are open,
    due: int  # and how many of those a turn can choose from.
    gain: Gain


class Market(NamedTuple):
    """A scorecard, but for its saved throws."""

    totals: Sequence[float]  # By price: the total to expect, if throws were bought and sold at it.
    turns: int


class ColumnParts(NamedTuple):
    """The parts that a column is valued by. Any may have no boxes."""

    upper: UpperBudgets
    middle: BudgetGroup
    lower: Sequence[BudgetGroup]


class SavingEstimate(ByParts):
    """Values a scorecard with saved throws. Each further one adds less than the one before."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._columns = lru_cache(maxsize=256)(self._column)
        self._markets = lru_cache(maxsize=1024)(self._market)

    @cached_property
    def _parts(self) -> list[ColumnPart]:
        groups = (it for _, middle, lower in self._by_column.values() for it in (middle, *lower))
        return [group for group in dict.fromkeys(groups) if group.boxes]

    @cached_property
    def _by_column(self) -> dict[Column, ColumnParts]:
        rules = self._rules
        _, middle, lower = (tuple(rules.sections.get(section, ())) for section in Section)
        is_few = len(lower) <= ONLY_GROUP_SIZE and not rules.columns[1:]
        groups = 1 if is_few else ceil(len(lower) / GROUP_SIZE)

        @cache
        def parts(kind: Column) -> ColumnParts:
            return ColumnParts(
                UpperBudgets(rules, kind),
                BudgetGroup(plain_middle(rules), kind, middle),
                [BudgetGroup(rules, kind, lower[at::groups]) for at in range(groups)],
            )

        return {column: parts(kind_of(column)) for column in rules.columns}

    def _total(self, points: Mapping[Column, Points], saved: int) -> float:
        totals, turns = self._markets(tuple(points.values()))
        throws = saved - NO_BORROWING * (turns - 1) ** 0.434 * exp(-saved / ENOUGH_SAVED)
        least = min(
            by_price := [it + price * throws for it, price in zip(totals, PRICES, strict=True)]
        )
        return least - SOFTNESS * log(sum([exp((least - it) / SOFTNESS) for it in by_price]))

    def _market(self, points: Sequence[Points]) -> Market:
        rules = self._rules
        columns = dict(zip(rules.columns, map(self._columns, rules.columns, points), strict=True))
        turns = len(rules.cells) - sum(map(len, points))
        certain = SHORTFALL * turns + sum(so_far for so_far, _ in columns.values())
        spare = (rules.throws - 1) * turns + rules.last_turn_throws - rules.throws
        profits = [[certain + price * spare for price in PRICES]]
        for stage in rules.stages:
            shares = [share for column in stage for share in columns[column][1]]
            due = sum(share.due for share in shares)
            profits += (_profits_among(share, turns, due) for share in shares)
        return Market(list(map(sum, zip(*profits, strict=True))), turns)

    def _column(self, column: Column, points: Points) -> tuple[float, list[Share]]:
        """A column's points that are taken as certain, and its parts that have open boxes."""
        rules, (upper, middle, lower), written = self._rules, self._by_column[column], dict(points)
        ones = rules.middle_boxes[2:]
        per_term = written.get(ones[0], USUAL_ONES) if ones else 1
        certain = per_term * (rules.middle_term(written | dict.fromkeys(ones, 1)) or 0)
        certain += sum(number for box, number in points if box.section is not Section.MIDDLE)
        if sum(number for box, number in points if box.face) >= rules.bonus.target:
            certain += rules.bonus.points
        shares = []
        parts = [(upper, 1, UPPER), (middle, per_term, LOWER), *((it, 1, LOWER) for it in lower)]
        for part, times, gain in parts:
            if boxes := sum(box not in written for box in part.boxes):
                due = boxes if column.order is Order.ANY else 1
                shares.append(Share(part.rows(written), times * column.times, boxes, due, gain))
        return certain * column.times, shares


@lru_cache(maxsize=1024)
def _profits_among(share: Share, turns: int, due: int) -> list[float]:
    """A part's profit at each price, on a scorecard with so many turns left and cells due."""
    others, gain = turns - share.boxes, share.gain
    choice = log(
        1 + due - share.due + 0.634 * (share.due - 1) if gain is UPPER else due / share.due
    )
    sharing = others / (others + HALF_SHARED)
    alone, shared = (_profits(row, share.times) for row in share.rows)
    pooled = map(sub, map(sub, shared, _profits(NO_BOXES.shared, share.times)), alone)
    return [
        own
        + sharing * max(more, 0)
        + choice
        * (gain.cheaper * (lower - own) + share.boxes * (gain.throws * price + gain.points))
        for price, own, lower, more in zip(
            PRICES, alone, [*alone[1:], alone[-1]], pooled, strict=True
        )
    ]


@lru_cache(maxsize=1024)
def _profits(row: Sequence[float], times: float) -> list[float]:
    """At each price, the most that a row's points exceed the price of its throws."""
    points = [times * it for it in (*row, *(row[-1] + (row[-1] - row[-2]) * it for it in TAIL))]
    return [max(map(sub, points, count(0, price))) for price in PRICES]
