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

from yams.coach.values.budgets import STAND_IN, BudgetGroup, Rows, UpperBudgets
from yams.coach.values.groups import ColumnPart
from yams.coach.values.parts import ByParts, Points, kind_of, plain_middle
from yams.rules import Column, Order, Rules, Section

PRICES = [24 * 0.85**step for step in range(36)]  # Of a throw, in points.
TAIL = list(accumulate(0.9**step for step in range(1, 21)))  # How a row goes on after its end.
GROUP_SIZE, ONLY_GROUP_SIZE = 5, 7  # The most lower boxes in one of several groups, or in one.
USUAL_ONES = 3  # What an open box is taken to multiply the middle term by.


class Weights(NamedTuple):
    """What a part gains from other open cells. All but `sharing` grow with a turn's choice."""

    sharing: float  # Times what sharing throws with the stand-in adds.
    skips: float  # Times what one skip adds.
    discount: float  # Times what a step down in the price adds.
    throws: float  # Free throws for each open box,
    points: float  # and points.
    own_choice: float = 0  # A part solved in a fixed order also has its own boxes to choose from,
    own_skips: float = 0  # and to skip to.


# docs/solvers.md says how these were fitted.
UPPER = Weights(1.8, 0.94, 0.37, 0.98, -1.65, own_choice=0.65, own_skips=3)
LOWER = Weights(2.05, 0.39, -0.22, 0.25, -0.55)
HALF_SHARED = 2.2  # With so many other cells open, sharing adds half of what it can.
# A turn cannot borrow from later ones. That loses throws, fewer the more are saved.
NO_BORROWING, BORROWING_POWER, PLENTY_SAVED = 1.8, 0.21, 18
SOFTNESS = 1.0  # The price wanders, so those count too whose totals are this near, for each turn.
# The parts add up to less than is then scored: by so much a turn, and by more for each turn before
# the last few. Adding it changes no move's rank.
SHORTFALL, EARLY_SHORTFALL, LATE_TURNS = 0.7, 3.1, 12


class OpenPart(NamedTuple):
    """A part of a scorecard that has open boxes."""

    rows: Rows
    times: float  # What its points are multiplied by.
    boxes: int  # How many are open,
    due: int  # and how many of those a turn can choose from.
    weights: Weights


class Priced(NamedTuple):
    """A scorecard without its saved throws, at each price of a throw."""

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
        self._priced = lru_cache(maxsize=1024)(self._price)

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
        totals, turns = self._priced(tuple(points.values()))
        lost: float = NO_BORROWING * (turns - 1) ** BORROWING_POWER * exp(-saved / PLENTY_SAVED)
        by_price = [it + price * (saved - lost) for it, price in zip(totals, PRICES, strict=True)]
        least, softness = min(by_price), SOFTNESS * turns
        return least - softness * log(sum([exp((least - it) / softness) for it in by_price]))

    def _price(self, points: Sequence[Points]) -> Priced:
        rules = self._rules
        columns = dict(zip(rules.columns, map(self._columns, rules.columns, points), strict=True))
        turns = len(rules.cells) - sum(map(len, points))
        certain = sum(so_far for so_far, _ in columns.values())
        certain += SHORTFALL * turns + EARLY_SHORTFALL * max(turns - LATE_TURNS, 0)
        spare = (rules.throws - 1) * turns + rules.last_turn_throws - rules.throws
        profits = [[certain + price * spare for price in PRICES]]
        for stage in rules.stages:
            open_parts = [part for column in stage for part in columns[column][1]]
            due = sum(part.due for part in open_parts)
            profits += (_profits_among(part, turns, due) for part in open_parts)
        return Priced(list(map(sum, zip(*profits, strict=True))), turns)

    def _column(self, column: Column, points: Points) -> tuple[float, list[OpenPart]]:
        """A column's points that are taken as certain, and its parts that have open boxes."""
        rules, (upper, middle, lower), written = self._rules, self._by_column[column], dict(points)
        ones = rules.middle_boxes[2:]
        per_term = written.get(ones[0], USUAL_ONES) if ones else 1
        certain = per_term * (rules.middle_term(written | dict.fromkeys(ones, 1)) or 0)
        certain += sum(number for box, number in points if box.section is not Section.MIDDLE)
        if sum(number for box, number in points if box.face) >= rules.bonus.target:
            certain += rules.bonus.points
        open_parts = []
        parts: list[UpperBudgets | BudgetGroup] = [upper, middle, *lower]
        for part in parts:
            if boxes := sum(box not in written for box in part.boxes):
                due = boxes if column.order is Order.ANY else 1
                times = column.times * (per_term if part is middle else 1)
                weights = UPPER if part is upper else LOWER
                open_parts.append(OpenPart(part.rows(written), times, boxes, due, weights))
        return certain * column.times, open_parts


@lru_cache(maxsize=1024)
def _profits_among(part: OpenPart, turns: int, due: int) -> list[float]:
    """A part's profit at each price, on a scorecard with so many turns left and cells due."""
    others, weights = turns - part.boxes, part.weights
    sharing = weights.sharing * others / (others + HALF_SHARED)
    choice = log(due / part.due) + weights.own_choice * log(part.due)
    skips = weights.skips * log(1 + due - part.due + weights.own_skips * (part.due - 1))
    alone, shared, skipping = (_profits(row, part.times) for row in part.rows)
    cheaper, stand_in = [*alone[1:], alone[-1]], _profits(STAND_IN, part.times)
    return [
        alone[at]
        + sharing * max(shared[at] - stand_in[at] - alone[at], 0)
        + skips * (skipping[at] - shared[at])
        + choice * weights.discount * (cheaper[at] - alone[at])
        + choice * part.boxes * (weights.throws * price + weights.points)
        for at, price in enumerate(PRICES)
    ]


@lru_cache(maxsize=1024)
def _profits(row: Sequence[float], times: float) -> list[float]:
    """At each price, the most that a row's points exceed the price of its throws."""
    points = [times * it for it in (*row, *(row[-1] + (row[-1] - row[-2]) * it for it in TAIL))]
    return [max(map(sub, points, count(0, price))) for price in PRICES]
