"""Small parts of a column, each solved as if it were the whole game. See docs/solvers.md."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from math import log

from yams.coach.turns.solver import Solver, outcomes
from yams.rules import Access, Box, Cell, Column, Rules, Section
from yams.rules.ruleset import Written
from yams.rules.ways import Way
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

SKIPS = 3  # A group is solved for each number of skips up to this, and extrapolated from there.
TOWARDS_BONUS = 0.8  # How much of a point that skips add counts towards the bonus. It is fitted.

PartState = frozenset[tuple[Box, int]]  # The boxes written, with the points of any middle one.


class ColumnPart(ABC):
    """Some boxes of a column. `values` has a row of numbers for each state, once it is solved."""

    def __init__(self, rules: Rules, column: Column, boxes: Sequence[Box]) -> None:
        self.boxes, self._column = boxes, column
        self.values: dict[PartState, Sequence[float]] = {}
        self._rules = replace(
            rules, columns=(column,), later_yams_bonus=0, last_turn_throws=rules.throws
        )
        self._step = cache(self._take_step)
        is_chosen_first = column.access in (Access.FIRST_THROW, Access.NOMINATION)
        self._skip = _SKIP_AT_ONCE if is_chosen_first else _SKIP

    @cached_property
    def states(self) -> list[PartState]:
        """The states with a box still open, the fullest first."""
        states: list[PartState] = []
        level: dict[PartState, None] = {frozenset(): None}
        for _ in self.boxes[1:]:
            states += level
            level = {
                self._step(state, cell.box, entry.points)[0]: None
                for state in level
                for cell in self._due(state)
                for entry in self._distinct_entries(cell.box)
            }
        return [*states, *level][::-1]

    def solve(self) -> Iterator[None]:
        """Fill `values`, and yield after each turn solved."""
        for state in self.states:
            if state not in self.values:
                row: list[float] = []
                for value in self._solve_row(state, row):
                    row.append(value)
                    yield
                self.values[state] = row

    @abstractmethod
    def width(self, state: PartState) -> int:
        """How many numbers the row of a state has."""

    @abstractmethod
    def _solve_row(self, state: PartState, row: Sequence[float]) -> Iterator[float]:
        """Each number of a state's row in turn. `row` has those that came before."""

    def _state(self, written: Written) -> PartState:
        kept = ((box, written[box]) for box in self.boxes if box in written)
        return frozenset((box, points * (box.section is Section.MIDDLE)) for box, points in kept)

    def _due(self, state: PartState) -> tuple[Cell, ...]:
        left = set(self.boxes).difference(dict(state))
        runs = self._rules.runs[self._column]
        heads = (next((cell for cell in run if cell.box in left), None) for run in runs)
        return tuple(filter(None, heads))

    def _distinct_entries(self, box: Box) -> Sequence[Entry]:
        """Entries that lead to every state that writing this box can."""
        is_middle = box.section is Section.MIDDLE
        return (Entry(0), *(outcomes(box, self._rules.dice, 1).entries if is_middle else ()))

    def _take_step(self, state: PartState, box: Box, points: int) -> tuple[PartState, int]:
        """The state once dice worth `points` go in `box`, and what that adds to the total."""
        rules, before = self._rules, dict(state)
        if box.section is not Section.MIDDLE:
            return state | {(box, 0)}, points
        after = {**before, box: rules.allowed(points, box, self._column, before)}
        gain = (rules.middle_term(after) or 0) - (rules.middle_term(before) or 0)
        return frozenset(after.items()), gain


class Group(ColumnPart):
    """The points to expect from some boxes, if so many turns may be skipped at no cost.

    A skip stands for a turn that went badly for these boxes, and was written somewhere else.
    """

    def width(self, state: PartState) -> int:
        return SKIPS + 1

    def to_come(self, written: Written, skips: float) -> float:
        """The points still to come. `skips` may be any number from 0."""
        if not (row := self.values.get(self._state(written))):
            return 0
        if skips < SKIPS:
            return _interpolate(row, skips)
        return row[-1] + (row[-1] - row[-2]) * SKIPS * log(skips / SKIPS)

    def _solve_row(self, state: PartState, row: Sequence[float]) -> Iterator[float]:
        return (self._solve_turn(state, row) for _ in range(self.width(state)))

    def _solve_turn(self, state: PartState, row: Sequence[float]) -> float:
        skips, full, skip = len(row), [0] * (SKIPS + 1), self._skip

        def payoff(_scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
            if cell is skip:
                return row[-1:]
            steps = (self._step(state, cell.box, entry.points) for entry in entries)
            return [gain + self.values.get(after, full)[skips] for after, gain in steps]

        scorecard = Scorecard(self._rules)
        cells = self._due(state) + ((skip,) if skips else ())
        return Solver(scorecard, payoff).value(Turn(scorecard, cells))


class UpperSection(ColumnPart):
    """The points to expect from the upper boxes and their bonus, for each number still needed."""

    def width(self, state: PartState) -> int:
        faces = sum(box.face for box in self.boxes) - sum(box.face for box, _ in state)
        return self._rules.counted * faces + 1

    def bonus_to_come(self, written: Written, needed: int, expected: float) -> float:
        """What a bonus not yet won adds, where the open boxes are `expected` to bring so much.

        What they bring beyond what they would by themselves makes fewer points needed.
        """
        row = self.values.get(self._state(written), ())
        if needed >= len(row):
            return 0
        moved = max(needed - TOWARDS_BONUS * (expected - row[0]), 1)
        return _interpolate([*row, row[0], row[0]], min(moved, len(row))) - row[0]

    def _solve_row(self, state: PartState, row: Sequence[float]) -> Iterator[float]:
        return (self._solve_turn(state, row) for _ in range(self.width(state)))

    def _solve_turn(self, state: PartState, row: Sequence[float]) -> float:
        needed, bonus = len(row), self._rules.bonus.points

        def payoff(_scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
            future = self.values.get(state | {(cell.box, 0)}, (0,))
            lacks = ((entry.points, needed - entry.points) for entry in entries)
            return [
                points
                + bonus * (lack <= 0 < needed)
                + future[lack if 0 < lack < len(future) else 0]
                for points, lack in lacks
            ]

        scorecard = Scorecard(self._rules)
        return Solver(scorecard, payoff).value(Turn(scorecard, self._due(state)))


def _interpolate(row: Sequence[float], place: float) -> float:
    """A row's value at a place that need not be whole, before its last."""
    whole, part = divmod(place, 1)
    return row[int(whole)] * (1 - part) + row[int(whole) + 1] * part


_NOTHING = Box("skip", Section.LOWER, ways=(Way(),))
_SKIP = Cell("skip", Column("skip"), _NOTHING)
_SKIP_AT_ONCE = Cell("skip", Column("skip", access=Access.FIRST_THROW), _NOTHING)
