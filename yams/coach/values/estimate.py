"""Estimate a scorecard's value on any sheet, with no data file, by adding up small solved parts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from yams.coach.turns.solver import Solver
from yams.coach.values.approximate import EXACT_TURNS
from yams.coach.values.groups import ColumnPart, Group, UpperSection
from yams.coach.values.parts import ByParts, Points, kind_of, plain_middle
from yams.coach.values.valuation import PointsSoFar
from yams.rules import Access, Cell, Column, Order, Rules, Section
from yams.rules.columns import FREE
from yams.scorecard import Scorecard
from yams.turn import Turn

GROUP_SIZE = 7  # The most lower boxes that are solved together.
ONLY_GROUP_SIZE = 9  # The same on a sheet of one column, which has fewer groups to solve.

# A group's skips are RATE × (other cells open)^OTHERS_POWER × (its boxes open)^OWN_POWER.
# docs/solvers.md says how these were fitted.
OTHERS_POWER, OWN_POWER = 0.7, 0.1
FREE_RATE, ORDERED_RATE = 0.37, 0.14
ACCESS_RATES = {Access.FIRST_THROW: 0.6, Access.NOMINATION: 0.6, Access.ALL_THROWN: 0.47}
# The parts add up to less than is then scored, by about this much a turn: in one column, and where
# there is a choice of columns. Adding it changes no move's rank.
SHORTFALL, SHORTFALL_IN_COLUMNS = 0.5, 2.4


class ColumnParts(NamedTuple):
    """The parts that a column is valued by. Any may have no boxes."""

    upper: Group
    middle: Group
    ones: Group  # The box that multiplies the middle term, again by itself.
    lower: Sequence[Group]


class Estimate(ByParts):
    """Values a scorecard as the sum of its parts, each worth more the more other cells are open."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._columns = lru_cache(maxsize=256)(self._column)

    @cached_property
    def _parts(self) -> list[ColumnPart]:
        groups = (group for *few, lower in self._by_column.values() for group in (*few, *lower))
        return [part for part in dict.fromkeys([self._bonus, *groups]) if part.boxes]

    @cached_property
    def _by_column(self) -> dict[Column, ColumnParts]:
        rules = self._rules
        upper, middle, lower = (tuple(rules.sections.get(section, ())) for section in Section)
        count = ceil(len(lower) / (GROUP_SIZE if rules.columns[1:] else ONLY_GROUP_SIZE))
        group = cache(lambda column, boxes: Group(plain_middle(rules), column, boxes))

        def parts(column: Column) -> ColumnParts:
            kind = kind_of(column)
            return ColumnParts(
                upper=group(kind, upper),
                middle=group(kind, middle),
                ones=group(kind, rules.middle_boxes[2:]),
                lower=[group(kind, lower[at::count]) for at in range(count)],
            )

        return {column: parts(column) for column in rules.columns}

    @cached_property
    def _bonus(self) -> UpperSection:
        """One part for every column's bonus: that of a free column, unless there is only one."""
        rules, [column, *others] = self._rules, self._rules.columns
        if others or column.access is Access.NOMINATION:
            column = FREE
        boxes = rules.sections.get(Section.UPPER, ()) if rules.bonus.points else ()
        return UpperSection(rules, column, boxes)

    def _total(self, points: Mapping[Column, Points], saved: int) -> float:
        total, size = 0.0, len(self._rules.boxes)
        for stage in self._rules.stages:
            left = sum(size - len(points[column]) for column in stage)
            total += max(left - EXACT_TURNS, 0) * (SHORTFALL_IN_COLUMNS if stage[1:] else SHORTFALL)
            for column in stage:
                elsewhere = left - (size - len(points[column]))
                total += self._columns(column, points[column], elsewhere) * column.times
        left_open = (
            gain for cell, gain in self._last_turns if cell.box not in dict(points[cell.column])
        )
        return total + next(left_open, 0)

    @cached_property
    def _last_turns(self) -> list[tuple[Cell, float]]:
        """What the last turn's further throws add to each cell that may be last, the most first."""
        rules = self._rules
        if rules.last_turn_throws <= rules.throws:
            return []

        def alone(cell: Cell, throws: int) -> float:
            scorecard = Scorecard(replace(rules, throws=throws, last_turn_throws=throws))
            return Solver(scorecard, PointsSoFar().after).value(Turn(scorecard, (cell,)))

        cells = (run[-1] for column in rules.stages[-1] for run in rules.runs[column])
        gains = {
            cell: alone(cell, rules.last_turn_throws) - alone(cell, rules.throws) for cell in cells
        }
        return sorted(gains.items(), key=itemgetter(1), reverse=True)

    def _column(self, column: Column, points: Points, elsewhere: int) -> float:
        """What a column is worth with these points, and so many cells open in other columns."""
        rules, parts, written = self._rules, self._by_column[column], dict(points)
        is_free = column.order is Order.ANY
        rate = ACCESS_RATES.get(column.access, FREE_RATE if is_free else ORDERED_RATE)

        def to_come(group: Group) -> float:
            own = sum(box not in written for box in group.boxes)
            others = elsewhere + is_free * (len(rules.boxes) - len(written) - own)
            return own and group.to_come(written, rate * others**OTHERS_POWER * own**OWN_POWER)

        upper = to_come(parts.upper)
        value = upper + sum(map(to_come, parts.lower))
        value += sum(number for box, number in points if box.section is not Section.MIDDLE)
        if (needed := rules.bonus.target - sum(number for box, number in points if box.face)) > 0:
            value += self._bonus.bonus_to_come(written, needed, upper)
        else:
            value += rules.bonus.points
        ones = rules.middle_boxes[2:]
        term = (rules.middle_term(written | dict.fromkeys(ones, 1)) or 0) + to_come(parts.middle)
        return value + term * (written.get(ones[0], 0) + to_come(parts.ones) if ones else 1)
