"""Small parts of a column, each solved as if it were the whole game. See docs/solvers.md."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise
from math import log

from yams.coach.turns.solver import Solver, outcomes
from yams.coach.values.work import turn_work
from yams.rules import Access, Box, Cell, Column, Rules, Section
from yams.rules.ruleset import Written
from yams.rules.ways import Way
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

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

    @property
    def work(self) -> float:
        """The work of solving it."""
        return sum(map(self._row_work, self.states))

    @abstractmethod
    def _row_work(self, state: PartState) -> float:
        """The work of solving the row of a state."""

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

    def __init__(self, rules: Rules, column: Column, boxes: Sequence[Box], skips: int) -> None:
        """It is solved for each number of skips up to `skips`, and extrapolated from there."""
        super().__init__(rules, column, boxes)
        self._layers = skips + 1

    def width(self, state: PartState) -> int:
        return self._layers

    def to_come(self, written: Written, skips: float) -> float:
        """The points still to come. `skips` need not be whole."""
        return _with_skips(self.values.get(self._state(written), (0,)), skips)

    def _row_work(self, state: PartState) -> float:
        return self._layers * turn_work(self._rules, self._due(state), self._rules.throws)

    def _solve_row(self, state: PartState, row: Sequence[float]) -> Iterator[float]:
        def worth(box: Box, points: int) -> float:
            after, gain = self._step(state, box, points)
            return gain + (self.values[after][len(row)] if after in self.values else 0.0)

        return (self._solve_turn(state, worth, row[-1:]) for _ in range(self._layers))

    def _solve_turn(
        self, state: PartState, worth: Callable[[Box, int], float], skipped: Sequence[float]
    ) -> float:
        """A turn's value, given that of points in a box, and that of a skip if one is left."""

        def payoff(_scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
            return skipped if cell is self._skip else [worth(cell.box, it.points) for it in entries]

        scorecard, cells = Scorecard(self._rules), self._due(state) + (self._skip,) * len(skipped)
        return Solver(scorecard, payoff).value(Turn(scorecard, cells))


class UpperSection(Group):
    """The upper boxes with their bonus. A row goes by the points needed, and then by the skips."""

    def __init__(
        self, rules: Rules, column: Column, boxes: Sequence[Box], skips: int, gap: int | None
    ) -> None:
        """For each open box after the first, `gap` needs in a row are only interpolated.

        With no `gap`, the boxes are solved without their bonus, and its chance is a rule of thumb.
        """
        super().__init__(rules, column, boxes, skips)
        self._gap = gap

    def width(self, state: PartState) -> int:
        return self._layers * (self._solved_needs(state)[-1] + 1)

    def to_come(self, written: Written, skips: float) -> float:
        """The points still to come, with a bonus not yet won."""
        bonus = self._rules.bonus
        needed = bonus.target - sum(written.get(box, 0) for box in self.boxes)
        points = _with_skips(self._by_skips(self._state(written), needed), skips)
        if self._gap is None and 0 < needed < 1.5 * points:
            return points + bonus.points * min(1.5 - needed / points, 1)
        return points

    def _by_skips(self, state: PartState, needed: int) -> Sequence[float]:
        """A bonus that is won, or out of reach, is as one that needs nothing."""
        row, start = self.values.get(state, [0.0] * self._layers), needed * self._layers
        return row[start : start + self._layers] if 0 < start < len(row) else row[: self._layers]

    def _solved_needs(self, state: PartState) -> list[int]:
        rules, faces = self._rules, [box.face for box in self.boxes if (box, 0) not in state]
        most = min(rules.counted * sum(faces), rules.bonus.target)
        if self._gap is None or not rules.bonus.points:
            return [0]
        return [0, *range(1, most, 1 + self._gap * (len(faces) - 1)), most]

    def _row_work(self, state: PartState) -> float:
        return len(self._solved_needs(state)) * super()._row_work(state)

    def _solve_row(self, state: PartState, row: Sequence[float]) -> Iterator[float]:
        yield from self._solve_need(state, 0)
        for fewer, needed in pairwise(self._solved_needs(state)):
            ends = list(zip(row[-self._layers :], self._solve_need(state, needed), strict=True))
            for step in range(1, needed - fewer + 1):
                yield from (low + (high - low) * step / (needed - fewer) for low, high in ends)

    def _solve_need(self, state: PartState, needed: int) -> list[float]:
        values: list[float] = []

        def worth(box: Box, points: int) -> float:
            later = self._by_skips(self._step(state, box, 0)[0], needed - points)[len(values)]
            return points + self._rules.bonus.points * (0 < needed <= points) + later

        for _ in range(self._layers):
            values.append(self._solve_turn(state, worth, values[-1:]))
        return values


def _with_skips(values: Sequence[float], skips: float) -> float:
    """The value for any number of skips, given those for the first few whole numbers."""
    if not (most := len(values) - 1):
        return values[0]
    if skips >= most:
        return values[-1] + (values[-1] - values[-2]) * most * log(skips / most)
    whole, part = divmod(skips, 1)
    return values[int(whole)] * (1 - part) + values[int(whole) + 1] * part


_NOTHING = Box("skip", Section.LOWER, ways=(Way(),))
_SKIP = Cell("skip", Column("skip"), _NOTHING)
_SKIP_AT_ONCE = Cell("skip", Column("skip", access=Access.FIRST_THROW), _NOTHING)
