"""One player's sheet: the cells written, the cells due, and what it all adds up to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from yams.rules import Access, Box, Cell, Column, Dice, Rules, Section
from yams.rules.ways import FIVE_ALIKE


class Entry(NamedTuple):
    """What a turn puts on the sheet: points in a cell, and any bonus for a later Yams."""

    points: int
    extra: int = 0


class Tally(NamedTuple):
    """What one column is worth so far, before any multiplier, and how its bonus stands."""

    upper: int
    bonus: int
    middle: int | None  # None until its boxes are written.
    lower: int
    needed: int  # Upper points still missing for the bonus.
    over_par: int | None  # None where the rules have no par.
    bonus_lost: bool

    @property
    def total(self) -> int:
        return self.upper + self.bonus + (self.middle or 0) + self.lower

    @property
    def bonus_in_doubt(self) -> bool:
        """Whether the bonus is neither won nor out of reach."""
        return bool(self.needed) and not self.bonus_lost


@dataclass(frozen=True)
class Scorecard:
    """An immutable score sheet.

    >>> from yams.rules import GAMES
    >>> rules = GAMES["yams"]
    >>> scorecard = Scorecard(rules).write(rules.cells["fives"], Entry(20))
    >>> scorecard = scorecard.write(rules.cells["twos"], Entry(4))
    >>> scorecard.total, scorecard.tallies[rules.columns[0]].over_par
    (24, 3)
    """

    rules: Rules
    points: Mapping[Cell, int] = field(default_factory=dict)
    extra: int = 0  # The bonuses for later Yams.
    locked: bool = False

    def __hash__(self) -> int:
        return hash((self.rules, frozenset(self.points.items()), self.extra, self.locked))

    def write(self, cell: Cell, entry: Entry) -> Self:
        return replace(
            self, points={**self.points, cell: entry.points}, extra=self.extra + entry.extra
        )

    def lock(self) -> Self:
        return replace(self, locked=True)

    @property
    def finished(self) -> bool:
        return self.locked or len(self.points) == len(self.rules.cells)

    def is_full(self, column: Column) -> bool:
        return all(cell in self.points for cell in self.rules.grid[column].values())

    @cached_property
    def columns_in_play(self) -> tuple[Column, ...]:
        """The columns with cells left to write, of the first stage that has any."""
        stages = (tuple(it for it in stage if not self.is_full(it)) for stage in self.rules.stages)
        return next(filter(None, stages), ())

    @cached_property
    def due(self) -> tuple[Cell, ...]:
        """The cells that the order of the columns allows next."""
        runs = (run for column in self.columns_in_play for run in self.rules.runs[column])
        heads = (next((cell for cell in run if cell not in self.points), None) for run in runs)
        return tuple(cell for cell in heads if cell)

    def written(self, column: Column) -> dict[Box, int]:
        """The points in one column."""
        cells = self.rules.grid[column]
        return {box: self.points[cell] for box, cell in cells.items() if cell in self.points}

    def entry(self, cell: Cell, points: int) -> Entry:
        """The entry for dice that are worth `points` in the cell's box, which may be refused."""
        is_middle = cell.box.section is Section.MIDDLE
        written = self.written(cell.column) if is_middle else {}
        return Entry(self.rules.allowed(points, cell.box, cell.column, written))

    def entries(
        self, cells: Iterable[Cell], dice: Dice, throw: int, *, all_thrown: bool = True
    ) -> dict[Cell, Entry]:
        """What `dice` would write in each of `cells` that they may go to."""
        entries = {
            cell: self.entry(cell, cell.box.score(dice, throw))
            if all_thrown or cell.column.access is not Access.ALL_THROWN
            else Entry(0)
            for cell in cells
        }
        if self._first_yams is None or not FIVE_ALIKE.is_in(dice):
            return entries
        if self.rules.joker:
            entries = _as_joker(entries, dice, throw)
        extra = self.rules.later_yams_bonus if self._first_yams else 0
        return {cell: Entry(entry.points, extra) for cell, entry in entries.items()}

    @cached_property
    def tallies(self) -> Mapping[Column, Tally]:
        return {column: self._tally(column) for column in self.rules.columns}

    def column_total(self, column: Column) -> int:
        """What a column adds to the total, with its multiplier."""
        return self.tallies[column].total * column.times

    @cached_property
    def total(self) -> int:
        return sum(map(self.column_total, self.rules.columns)) + self.extra

    @property
    def _first_yams(self) -> int | None:
        """The points in the Yams box, where it is written and later ones earn a bonus."""
        box = self.rules.yams_box
        return self.points.get(self.rules.cells[box.name]) if box else None

    def _tally(self, column: Column) -> Tally:
        rules, bonus, written = self.rules, self.rules.bonus, self.written(column)
        upper = sum(points for box, points in written.items() if box.section is Section.UPPER)
        lower = sum(points for box, points in written.items() if box.section is Section.LOWER)
        faces_written = sum(box.face for box in written)
        faces_left = 0 if self.locked else sum(box.face for box in rules.boxes) - faces_written
        return Tally(
            upper=upper,
            bonus=bonus.points if upper >= bonus.target else 0,
            middle=rules.middle_term(written),
            lower=lower,
            needed=max(bonus.target - upper, 0),
            over_par=None if bonus.par is None else upper - bonus.par * faces_written,
            bonus_lost=upper + rules.counted * faces_left < bonus.target,
        )


def _as_joker(entries: dict[Cell, Entry], dice: Dice, throw: int) -> dict[Cell, Entry]:
    """A joker's entries: in its upper box, else in any lower one as if made, else anywhere."""
    face = max(dice, key=dice.count)

    def as_if_made(box: Box) -> Entry:
        counted = dice if len(dice) == box.counted else (face,) * box.counted
        return Entry(max(box.score_as_made(counted, throw), box.score(dice, throw)))

    return (
        {cell: entry for cell, entry in entries.items() if cell.box.face == face}
        or {cell: as_if_made(cell.box) for cell in entries if cell.box.section is Section.LOWER}
        or entries
    )
