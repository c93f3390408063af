"""Estimate a scorecard's value where throws are saved, by putting a price on a throw.

At a given price, each part of the sheet buys the throws that pay, and keeps a profit. The total to
expect is the parts' profits plus the price of the throws that there are, at the price that makes
this least: there they buy just those throws. See docs/solvers.md.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, count
from math import exp, log
from operator import sub
from typing import NamedTuple

from yams.coach.values.budgets import STAND_IN, BudgetGroup, Rows, UpperBudgets, upper_kind
from yams.coach.values.groups import ColumnPart
from yams.coach.values.parts import ByParts, Points, kind_of, plain_middle, split
from yams.rules import Box, Column, Order, Rules, Section

PRICES = [24 * 0.85**step for step in range(36)]  # Of a throw, in points.
TAIL = list(accumulate(0.9**step for step in range(1, 21)))  # How a row goes on after its end.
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


class Detail(NamedTuple):
    """How finely a sheet is solved."""

    group_size: int
    budgets: int  # For each box of a group,
    upper_budgets: int  # and for the upper boxes together.
    any_order: bool = False  # Every column takes the groups of one that has no order.


DETAILS = (
    Detail(7, 17, 34),
    Detail(5, 17, 34),
    Detail(5, 7, 34),
    Detail(4, 6, 34),
    Detail(3, 5, 24),
    Detail(2, 4, 24),
    Detail(1, 5, 16, any_order=True),
    Detail(1, 3, 12, any_order=True),
)


class OpenPart(NamedTuple):
    """A part of a scorecard that has open boxes."""

    rows: Rows
    times: float  # What its points are multiplied by.
    boxes: int  # How many are open,
    due: int  # and how many of those a turn can choose from.
    weights: Weights

    def sharing(self, turns: int) -> float:
        """How far it shares its throws with other parts, from 0 to 1, with so many turns left."""
        return (turns - self.boxes) / (turns - self.boxes + HALF_SHARED)

    def skips(self, due: int) -> float:
        """How freely a bad turn is written elsewhere, with so many cells due."""
        return log(1 + due - self.due + self.weights.own_skips * (self.due - 1))


class Priced(NamedTuple):
    """A scorecard without its spare throws, at each price of a throw."""

    totals: Sequence[float]  # By price: the total to expect, if every throw were bought at it.
    turns: int


class Budgets(NamedTuple):
    """The parts that a column is valued by. Any may have no boxes."""

    upper: UpperBudgets  # It solves only what it is asked for.
    middle: BudgetGroup
    lower: Sequence[BudgetGroup]

    @property
    def to_solve(self) -> Sequence[ColumnPart]:
        return self.middle, *self.lower


class SavingEstimate(ByParts[Budgets]):
    """Values a scorecard with saved throws. Each further one adds less than the one before."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._columns = lru_cache(maxsize=256)(self._column)
        self._profits = lru_cache(maxsize=1024)(self._column_profits)
        self._priced = lru_cache(maxsize=1024)(self._price)

    def _plans(self) -> Iterator[Mapping[Column, Budgets]]:
        return map(self._plan, DETAILS)

    def _plan(self, detail: Detail) -> Mapping[Column, Budgets]:
        rules = self._rules
        _, middle, lower = (tuple(rules.sections.get(section, ())) for section in Section)
        upper = cache(lambda kind: UpperBudgets(rules, kind, detail.upper_budgets))

        @cache
        def group(kind: Column, boxes: tuple[Box, ...]) -> BudgetGroup:
            return BudgetGroup(plain_middle(rules), kind, boxes, detail.budgets * len(boxes))

        def parts(column: Column) -> Budgets:
            kind = kind_of(replace(column, order=Order.ANY) if detail.any_order else column)
            groups = [group(kind, boxes) for boxes in split(lower, detail.group_size)]
            return Budgets(upper(upper_kind(column)), group(kind, middle), groups)

        return {column: parts(column) for column in rules.columns}

    def _total(self, points: Mapping[Column, Points], saved: int) -> float:
        totals, turns = self._priced(tuple(points.values()))
        spare = self._spare(turns, saved)
        negated = [-it - price * spare for it, price in zip(totals, PRICES, strict=True)]
        return -soft_maximum(negated, SOFTNESS * turns)

    def _spare(self, turns: int, saved: int) -> float:
        """The throws to share out, besides each turn's first."""
        rules = self._rules
        lost: float = NO_BORROWING * (turns - 1) ** BORROWING_POWER * exp(-saved / PLENTY_SAVED)
        return (rules.throws - 1) * turns + rules.last_turn_throws - rules.throws + saved - lost

    def _price(self, points: Sequence[Points]) -> Priced:
        rules = self._rules
        written = dict(zip(rules.columns, points, strict=True))
        turns = len(rules.cells) - sum(map(len, points))
        profits: list[list[float]] = []
        for stage in rules.stages:
            due = sum(part.due for it in stage for part in self._columns(it, written[it])[1])
            profits += (self._profits(it, written[it], turns, due) for it in stage)
        return Priced(list(map(sum, zip(*profits, strict=True))), turns)

    def _column_profits(self, column: Column, points: Points, turns: int, due: int) -> list[float]:
        """At each price, a column's certain points and its parts' profits."""
        certain, open_parts = self._columns(column, points)
        profits = (profits_among(part, turns, due) for part in open_parts)
        return list(map(sum, zip([certain] * len(PRICES), *profits, strict=True)))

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
def profits_among(part: OpenPart, turns: int, due: int) -> list[float]:
    """A part's profit at each price, on a scorecard with so many turns left and cells due."""
    weights = part.weights
    sharing, skips = weights.sharing * part.sharing(turns), weights.skips * part.skips(due)
    choice = log(due / part.due) + weights.own_choice * log(part.due)
    alone, shared, skipping = (_profits(row, part.times) for row in part.rows)
    cheaper, stand_in = (
        [*alone[1:], alone[-1]],
        _profits(STAND_IN[: len(part.rows.shared)], part.times),
    )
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
    points = [times * it for it in extended(row)]
    return [max(map(sub, points, count(0, price))) for price in PRICES]


def extended(row: Sequence[float]) -> list[float]:
    """A row's points, and a guess at those for more throws than it was solved for."""
    return [*row, *(row[-1] + (row[-1] - row[-2]) * it for it in TAIL)]


def soft_maximum(values: Sequence[float], softness: float) -> float:
    """The greatest value, raised by the others that are within about `softness` of it."""
    most = max(values)
    return most + softness * log(sum([exp((it - most) / softness) for it in values]))
