"""Estimate a scorecard's value, where one column is played at a time, by adding up solved parts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from operator import itemgetter
from typing import NamedTuple

from yams.coach.turns.solver import Solver
from yams.coach.values.groups import ColumnPart, Group, UpperSection
from yams.coach.values.parts import ByParts, Points, kind_of, plain_middle, split
from yams.coach.values.valuation import PointsSoFar
from yams.rules import Cell, Column, Order, Rules, Section
from yams.scorecard import Scorecard
from yams.turn import Turn


class Skips(NamedTuple):
    """A group's skips are `rate` × (other boxes open)^`others` × (its own boxes open)^`own`."""

    rate: float
    others: float
    own: float


# docs/solvers.md says how these were fitted.
UPPER_SKIPS, OTHER_SKIPS = Skips(0.575, 0.86, -0.15), Skips(0.5, 0.79, 0.1)


class Detail(NamedTuple):
    """How finely a sheet is solved."""

    group_size: int
    skips: int
    bonus_gap: int | None


DETAILS = (
    Detail(9, 3, 0),
    Detail(7, 3, 1),
    Detail(7, 3, 2),
    Detail(7, 2, 2),
    Detail(6, 2, 4),
    Detail(5, 1, 4),
    Detail(4, 1, 10),
    Detail(4, 1, None),
    Detail(3, 0, None),
)


class Groups(NamedTuple):
    """The parts that a column is valued by. Any may have no boxes."""

    upper: UpperSection
    middle: Group
    ones: Group  # The box that multiplies the middle term, again by itself.
    lower: Sequence[Group]

    @property
    def to_solve(self) -> Sequence[ColumnPart]:
        return self.upper, self.middle, self.ones, *self.lower


class Estimate(ByParts[Groups]):
    """Values a scorecard as the sum of its parts, each worth more the more other boxes are open."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._columns = lru_cache(maxsize=256)(self._column)

    def _plans(self) -> Iterator[Mapping[Column, Groups]]:
        return map(self._plan, DETAILS)

    def _plan(self, detail: Detail) -> Mapping[Column, Groups]:
        rules = self._rules
        upper, middle, lower = (tuple(rules.sections.get(section, ())) for section in Section)

        @cache
        def groups(kind: Column) -> Groups:
            skips = detail.skips if kind.order is Order.ANY else 0
            group = partial(Group, plain_middle(rules), kind, skips=skips)
            return Groups(
                UpperSection(rules, kind, upper, skips, detail.bonus_gap),
                group(middle),
                group(rules.middle_boxes[2:]),
                list(map(group, split(lower, detail.group_size))),
            )

        return {column: groups(kind_of(column)) for column in rules.columns}

    def _total(self, points: Mapping[Column, Points], saved: int) -> float:
        total = sum(self._columns(column, it) * column.times for column, it in points.items())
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

    def _column(self, column: Column, points: Points) -> float:
        """What a column is worth with these points."""
        rules, parts, written = self._rules, self._by_column[column], dict(points)

        def to_come(group: Group, skips: Skips = OTHER_SKIPS) -> float:
            own = sum(box not in written for box in group.boxes)
            others = len(rules.boxes) - len(written) - own
            return own and group.to_come(
                written, skips.rate * others**skips.others * own**skips.own
            )

        value = to_come(parts.upper, UPPER_SKIPS) + sum(map(to_come, parts.lower))
        value += sum(number for box, number in points if box.section is not Section.MIDDLE)
        if sum(number for box, number in points if box.face) >= rules.bonus.target:
            value += rules.bonus.points
        ones = rules.middle_boxes[2:]
        term = (rules.middle_term(written | dict.fromkeys(ones, 1)) or 0) + to_come(parts.middle)
        return value + term * (written.get(ones[0], 0) + to_come(parts.ones) if ones else 1)
