"""What the estimates share: parts of the sheet that are solved on the spot."""

from abc import abstractmethod
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import accumulate, islice
from math import ceil
from typing import Generic, Protocol, TypeVar

from yams.coach.turns.solver import Solver
from yams.coach.values.approximate import Approximate
from yams.coach.values.groups import ColumnPart
from yams.coach.values.trials import Estimator, Trials, estimated_turns
from yams.coach.values.work import SECOND, scoring_work
from yams.rules import Access, Box, Cell, Column, Middle, Rules, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

MOST_WORK, PARTS_WORK = 6.5 * SECOND, 3.5 * SECOND  # Of preparing, and of solving the parts.
PLAYED_FOR = 0.75  # A turn's chance of five alike, as a share of that when it plays for no other.

Points = tuple[tuple[Box, int], ...]  # What is written in a column.


class ColumnParts(Protocol):
    """The parts that a column is valued by."""

    @property
    def to_solve(self) -> Iterable[ColumnPart]: ...


Parts = TypeVar("Parts", bound=ColumnParts)


class ByParts(Approximate, Generic[Parts]):
    """Values a scorecard by small parts of its columns, plus what their sum falls short by."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._read = lru_cache(maxsize=2)(self._points_by_column)
        self._shortfalls: Sequence[float] = ()  # By the turns played. They change no move's rank.
        self._work = self._solve()

    @abstractmethod
    def _plans(self) -> Iterator[Mapping[Column, Parts]]:
        """Ways of splitting the columns, each coarser and quicker to solve than the one before."""

    @abstractmethod
    def _total(self, points: Mapping[Column, Points], saved: int) -> float:
        """The total to expect with these points written and throws saved, less later Yams."""

    # Getting ready

    def prepare(self) -> Iterator[float]:
        return self._work

    @property
    def is_prepared(self) -> bool:
        return bool(self._shortfalls)

    @property
    def numbers(self) -> list[float]:
        """All that `prepare` worked out, to be given to `restore` another day."""
        rows = (part.values[state] for part in self._parts for state in part.states)
        return [*(value for row in rows for value in row), *self._shortfalls]

    def restore(self, numbers: Sequence[float]) -> None:
        """Take the `numbers` of the same rules. Ones that do not fit are ignored."""
        if len(numbers) == self._size + estimated_turns(self._rules) + 1:
            left = iter(numbers)
            for part in self._parts:
                part.values = {state: [*islice(left, part.width(state))] for state in part.states}
            self._shortfalls = [*left]
            self._work.close()

    def _solve(self) -> Generator[float, None, None]:
        turns = (turn for part in self._parts for turn in part.solve())
        for done, _ in enumerate(turns):
            yield done / self._size / 2
        spent = scoring_work(self._rules) + sum(part.work for part in self._parts)
        estimator = Estimator(self._sum, self._sums_after, self.of)
        trials = Trials(self._rules, estimator, MOST_WORK - min(spent, PARTS_WORK))
        for share in trials.play():
            yield (1 + share) / 2
        self._shortfalls = trials.shortfalls

    @cached_property
    def _by_column(self) -> Mapping[Column, Parts]:
        """The finest plan that is solved in time, or else the coarsest."""
        allowed = PARTS_WORK - scoring_work(self._rules)
        for plan in self._plans():
            if all(work <= allowed for work in accumulate(it.work for it in _parts_of(plan))):
                break
        return plan

    @cached_property
    def _parts(self) -> Sequence[ColumnPart]:
        return _parts_of(self._by_column)

    @cached_property
    def _size(self) -> int:
        return sum(part.width(state) for part in self._parts for state in part.states)

    # Valuing

    def _estimate(self, scorecard: Scorecard) -> float:
        return self._shortfall(len(scorecard.points)) + self._sum(scorecard)

    def _estimates_after(
        self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]
    ) -> Sequence[float]:
        shortfall = self._shortfall(len(scorecard.points) + 1)
        return [shortfall + total for total in self._sums_after(scorecard, cell, entries)]

    def _shortfall(self, played: int) -> float:
        for _ in self._work:
            pass
        return self._shortfalls[played]

    def _sum(self, scorecard: Scorecard) -> float:
        points = self._read(scorecard)
        return scorecard.extra + self._total(points, scorecard.saved_throws) + self._later(points)

    def _sums_after(
        self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]
    ) -> Sequence[float]:
        before, column, box = self._read(scorecard), cell.column, cell.box

        def total(number: int) -> float:
            points = {**before, column: (*before[column], (box, number))}
            return (
                scorecard.extra + self._total(points, scorecard.saved_throws) + self._later(points)
            )

        if box.section is Section.LOWER and box is not self._rules.yams_box:
            rest = total(0)  # Nothing to come depends on these points.
            return [rest + entry.points * column.times + entry.extra for entry in entries]
        return [total(entry.points) + entry.extra for entry in entries]

    def _later(self, points: Mapping[Column, Points]) -> float:
        """The bonuses to expect for later Yams."""
        rules = self._rules
        if not rules.yams_box:
            return 0
        [written] = map(dict, points.values())
        chance, turns = self._five_alike, len(rules.boxes) - len(written)
        if rules.yams_box in written:
            return rules.later_yams_bonus * chance * turns * bool(written[rules.yams_box])
        first = 1 - (1 - chance) ** turns
        return rules.later_yams_bonus * (chance * turns - first)

    @cached_property
    def _five_alike(self) -> float:
        """The chance that a turn ends in five alike."""
        rules, scorecard = self._rules, Scorecard(self._rules)
        cells = tuple(cell for cell in rules.cells.values() if cell.box is rules.yams_box)
        solver = Solver(scorecard, lambda _, _cell, entries: [it.points > 0 for it in entries])
        return PLAYED_FOR * solver.value(Turn(scorecard, cells))

    def _points_by_column(self, scorecard: Scorecard) -> Mapping[Column, Points]:
        return {column: tuple(scorecard.written(column).items()) for column in self._rules.columns}


def _parts_of(plan: Mapping[Column, ColumnParts]) -> list[ColumnPart]:
    shared = dict.fromkeys(part for parts in plan.values() for part in parts.to_solve)
    return [part for part in shared if part.boxes]


def split(boxes: Sequence[Box], size: int) -> list[tuple[Box, ...]]:
    """The boxes dealt into the fewest groups of at most this size."""
    count = ceil(len(boxes) / size)
    return [tuple(boxes[at::count]) for at in range(count)]


def plain_middle(rules: Rules) -> Rules:
    """The rules with a middle term that no box multiplies."""
    return replace(rules, middle=Middle.DIFFERENCE) if rules.middle_boxes[2:] else rules


def kind_of(column: Column) -> Column:
    """All that a column's parts depend on, so that columns of a kind share them."""
    access = Access.ANY_THROW if column.access is Access.DIRECTION else column.access
    return Column("", column.order, access, only_best=column.only_best)
