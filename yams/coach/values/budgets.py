"""Small parts of a column, solved for each number of spare throws: those after a turn's first.

Alone, a part loses the throws that it leaves. Where they are shared, they go to a stand-in for the
rest of the sheet, so that the part can spend more when it is unlucky and less when it is lucky.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, repeat
from math import comb
from operator import add, mul
from typing import NamedTuple

from yams.coach.turns.solver import Payoff, Solver
from yams.coach.values.groups import ColumnPart, PartState
from yams.coach.values.work import turn_work
from yams.rules import FACES, Access, Box, Cell, Column, Order, Rules
from yams.rules.ruleset import Written
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

MOST_BUDGETS = 34  # A part is solved for fewer spare throws than this, and extrapolated from there.

Row = tuple[float, ...]


class Rows(NamedTuple):
    """The points to expect from a part, by the spare throws that it has."""

    alone: Row
    shared: Row  # With what the stand-in makes of those left.
    skipping: Row  # The same, if one turn may be written elsewhere.


STAND_IN = (0.0, *accumulate(7 * 0.85**throw for throw in range(MOST_BUDGETS - 1)))
NO_BOXES = Rows((0.0,) * MOST_BUDGETS, STAND_IN, STAND_IN)


class BudgetGroup(ColumnPart):
    """Some lower or middle boxes, in any order that their column allows."""

    def __init__(self, rules: Rules, column: Column, boxes: Sequence[Box], budgets: int) -> None:
        super().__init__(rules, column, boxes)
        self._budgets = min(budgets, MOST_BUDGETS)

    def width(self, state: PartState) -> int:
        return len(NO_BOXES) * self._budgets

    def rows(self, written: Written) -> Rows:
        return self._rows(self._state(written))

    def _rows(self, state: PartState) -> Rows:
        if not (row := self.values.get(state)):
            return NO_BOXES
        starts = range(0, len(row), self._budgets)
        return Rows(*(tuple(row[at : at + self._budgets]) for at in starts))

    def _row_work(self, state: PartState) -> float:
        """Each budget adds a throw, once for each of those that the boxes tell apart."""
        rules, cells = self._rules, self._due(state)
        throw = turn_work(rules, cells, 2) - turn_work(rules, cells, 1)
        return self.width(state) * throw * max(cell.box.settled_throw for cell in cells)

    def _solve_row(self, state: PartState, row: Sequence[float]) -> Iterator[float]:
        scorecards = _scorecards(self._rules)[: self._budgets]
        for kind, skips in enumerate([(), (), (self._skip,)]):
            solver = Solver(scorecards[0], self._payoff(state, kind, row[self._budgets :]))
            cells = self._due(state) + skips
            yield from (solver.value(Turn(scorecard, cells)) for scorecard in scorecards)

    def _payoff(self, state: PartState, kind: int, shared: Sequence[float]) -> Payoff:
        future = cache(lambda after: self._rows(after)[kind])

        def payoff(scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> list[float]:
            if cell is self._skip:
                return [shared[scorecard.saved_throws]]
            steps = (self._step(state, cell.box, entry.points) for entry in entries)
            return [gain + future(after)[scorecard.saved_throws] for after, gain in steps]

        return payoff


@cache
def _scorecards(rules: Rules) -> list[Scorecard]:
    """For each budget, a scorecard whose turn has one throw and that many more."""
    one_throw = replace(rules, throws=1, last_turn_throws=1)
    return [Scorecard(one_throw, saved_throws=budget) for budget in range(MOST_BUDGETS)]


class UpperBudgets:
    """The upper boxes with their bonus. They are taken in a fixed order, each played for alone."""

    def __init__(self, rules: Rules, column: Column, budgets: int) -> None:
        """`column` is an `upper_kind`."""
        self._rules, self._column = rules, column
        self._no_boxes = Rows(*(row[:budgets] for row in NO_BOXES))
        upper = [box for box in rules.boxes if box.face]
        self.boxes = upper if column.order is Order.DOWN else upper[::-1]
        keeps = column.access is Access.ANY_THROW
        self._chances = [_counts(rules.dice, held * keeps) for held in range(rules.dice + 1)]
        self._solved: dict[tuple[tuple[Box, ...], int], Rows] = {}

    def rows(self, written: Written) -> Rows:
        """The points still to come, with a bonus not yet won."""
        needed = self._rules.bonus.target - sum(written.get(box, 0) for box in self.boxes)
        return self._rows(tuple(box for box in self.boxes if box not in written), needed)

    def _rows(self, boxes: tuple[Box, ...], needed: int) -> Rows:
        if not boxes:
            return self._no_boxes
        if not 0 < needed <= self._rules.counted * sum(box.face for box in boxes):
            needed = 0
        if (boxes, needed) not in self._solved:
            self._solved[boxes, needed] = self._solve(boxes, needed)
        return self._solved[boxes, needed]

    def _solve(self, boxes: tuple[Box, ...], needed: int) -> Rows:
        rules, box = self._rules, boxes[0]
        scores = (box.face * min(count, rules.counted) for count in range(rules.dice + 1))
        points = [rules.allowed(score, box, self._column, {}) for score in scores]
        gains = [it + rules.bonus.points * (0 < needed <= it) for it in points]
        alone, shared, skipping = zip(
            *(self._rows(boxes[1:], needed - it) for it in points), strict=True
        )
        nothing = self._no_boxes.alone
        unskipped = tuple(self._turn(gains, shared, nothing))
        return Rows(
            tuple(self._turn(gains, alone, nothing)),
            unskipped,
            tuple(self._turn(gains, skipping, unskipped)),
        )

    def _turn(self, gains: Sequence[int], futures: Sequence[Row], skips: Row) -> Iterator[float]:
        """For each budget, a turn's value. The first arguments go by the dice with the face."""
        rerolls = [0.0] * len(gains)
        for skip, *later in zip(skips, *futures, strict=True):
            counts = list(map(max, map(add, gains, later), rerolls, repeat(skip)))
            rerolls = [sum(map(mul, chances, counts)) for chances in self._chances]
            yield rerolls[0]


def upper_kind(column: Column) -> Column:
    """All that a column's `UpperBudgets` depend on, so that columns of a kind share them."""
    keeps = column.access not in (Access.FIRST_THROW, Access.ALL_THROWN)
    order = Order.DOWN if column.order is Order.DOWN else Order.UP
    access = Access.ANY_THROW if keeps else Access.ALL_THROWN
    return Column("", order, access, only_best=column.only_best)


def _counts(dice: int, held: int) -> list[float]:
    """The chance of each number of dice showing a face, if so many are held and the rest thrown."""
    thrown, hit = dice - held, 1 / len(FACES)
    more = (comb(thrown, it) * hit**it * (1 - hit) ** (thrown - it) for it in range(thrown + 1))
    return [*[0.0] * held, *more]
