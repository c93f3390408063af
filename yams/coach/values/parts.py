"""What the estimates share: parts of the sheet that are solved on the spot."""

from abc import abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice

from yams.coach.values.approximate import Approximate
from yams.coach.values.groups import ColumnPart
from yams.rules import Access, Box, Cell, Column, Middle, Rules
from yams.scorecard import Entry, Scorecard

Points = tuple[tuple[Box, int], ...]  # What is written in a column.


class ByParts(Approximate):
    """Values a scorecard by small parts of its columns, with no data file."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._read = lru_cache(maxsize=2)(self._points_by_column)
        self._work = self._solve()

    @property
    @abstractmethod
    def _parts(self) -> Sequence[ColumnPart]:
        """The parts to solve."""

    @abstractmethod
    def _total(self, points: Mapping[Column, Points], saved: int) -> float:
        """The total to expect with these points written and throws saved, less later Yams."""

    # Getting ready

    def prepare(self) -> Iterator[float]:
        return self._work

    @property
    def is_prepared(self) -> bool:
        return all(len(part.values) == len(part.states) for part in self._parts)

    @property
    def numbers(self) -> list[float]:
        """All that `prepare` worked out, to be given to `restore` another day."""
        rows = (part.values[state] for part in self._parts for state in part.states)
        return [value for row in rows for value in row]

    def restore(self, numbers: Sequence[float]) -> None:
        """Take the `numbers` of the same rules. Ones that do not fit are ignored."""
        if len(numbers) == self._size:
            left = iter(numbers)
            for part in self._parts:
                part.values = {state: [*islice(left, part.width(state))] for state in part.states}
            self._work.close()

    def _solve(self) -> Generator[float, None, None]:
        turns = (turn for part in self._parts for turn in part.solve())
        for done, _ in enumerate(turns):
            yield done / self._size

    @cached_property
    def _size(self) -> int:
        return sum(part.width(state) for part in self._parts for state in part.states)

    # Valuing

    def _estimate(self, scorecard: Scorecard) -> float:
        return scorecard.extra + self._total(self._read(scorecard), scorecard.saved_throws)

    def _estimates_after(
        self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]
    ) -> Sequence[float]:
        points, column, saved = self._read(scorecard), cell.column, scorecard.saved_throws
        return [
            self._total({**points, column: (*points[column], (cell.box, entry.points))}, saved)
            + (scorecard.extra + entry.extra)
            for entry in entries
        ]

    def _points_by_column(self, scorecard: Scorecard) -> Mapping[Column, Points]:
        for _ in self._work:
            pass
        return {column: tuple(scorecard.written(column).items()) for column in self._rules.columns}


def plain_middle(rules: Rules) -> Rules:
    """The rules with a middle term that no box multiplies."""
    return replace(rules, middle=Middle.DIFFERENCE) if rules.middle_boxes[2:] else rules


def kind_of(column: Column) -> Column:
    """All that a column's parts depend on, so that columns of a kind share them."""
    access = Access.ANY_THROW if column.access is Access.DIRECTION else column.access
    return Column("", column.order, access, only_best=column.only_best)
