"""One player's scorecard: the cells written, the cells due, and what they add up to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, filterfalse
from typing import NamedTuple, Self

from yams.rules import Access, Box, Cell, Column, Dice, Joker, Order, Rules, Section
from yams.rules.frozen import assembled, cached_property
from yams.rules.ways import FIVE_ALIKE


class Entry(NamedTuple):
    """What a turn puts on a scorecard: points in a cell, and any bonus for a later Yams."""

    points: int
    extra: int = 0


class _PlainEntries(dict[Box, Entry]):
    """What some dice score in each box, before any column's rule. Each is found when first used."""

    def __init__(self, dice: Dice, throw: int) -> None:
        self._dice, self._throw = dice, throw

    def __missing__(self, box: Box) -> Entry:
        return self.setdefault(box, Entry(box.score(self._dice, self._throw)))


_plain_entries = lru_cache(maxsize=1024)(_PlainEntries)


class Tally(NamedTuple):
    """What one column adds up to so far, before any multiplier, and how its bonus stands."""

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


class _ColumnScores:
    """One column of a scorecard. Later scorecards share it until they write in that column."""

    def __init__(
        self, rules: Rules, column: Column, points: Mapping[Cell, int], locked: bool
    ) -> None:
        self._rules, self._column, self._points, self._locked = rules, column, points, locked

    @cached_property
    def due(self) -> tuple[Cell, ...]:
        rules, column, is_written = self._rules, self._column, self._points.__contains__
        if column.order is Order.ANY:
            return tuple(filterfalse(is_written, rules.grid[column].values()))
        runs = rules.runs[column]
        return tuple(filter(None, [next(filterfalse(is_written, run), None) for run in runs]))

    @cached_property
    def written(self) -> Mapping[Box, int]:
        cells, points = self._rules.grid[self._column], self._points
        return {box: points[cell] for box, cell in cells.items() if cell in points}

    @cached_property
    def tally(self) -> Tally:
        rules, bonus, written = self._rules, self._rules.bonus, self.written
        upper = sum(points for box, points in written.items() if box.section is Section.UPPER)
        lower = sum(points for box, points in written.items() if box.section is Section.LOWER)
        faces_written = sum(box.face for box in written)
        faces_left = 0 if self._locked else sum(box.face for box in rules.boxes) - faces_written
        return Tally(
            upper=upper,
            bonus=bonus.points if upper >= bonus.target else 0,
            middle=rules.middle_term(written),
            lower=lower,
            needed=max(bonus.target - upper, 0),
            over_par=None if bonus.par is None else upper - bonus.par * faces_written,
            bonus_lost=upper + rules.counted * faces_left < bonus.target,
        )


@dataclass(frozen=True)
class Scorecard:
    """One player's scores on a sheet. It is immutable: `write` gives the next one.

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
    saved_throws: int = 0  # Left unused by earlier turns, where the rules keep them.

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        points = frozenset(self.points.items())
        return hash((self.rules, points, self.extra, self.locked, self.saved_throws))

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """Copy the fields alone, since a cached hash does not hold in another process."""
        return type(self), (self.rules, self.points, self.extra, self.locked, self.saved_throws)

    @cached_property
    def _columns(self) -> Mapping[Column, _ColumnScores]:
        rules, points, locked = self.rules, self.points, self.locked
        return {column: _ColumnScores(rules, column, points, locked) for column in rules.columns}

    def write(self, cell: Cell, entry: Entry, saved_throws: int | None = None) -> Self:
        """This scorecard with `entry` in `cell`, and `saved_throws` if they change.

        Only that cell's column is worked out anew.
        """
        rules, points = self.rules, {**self.points, cell: entry.points}
        changed = _ColumnScores(rules, cell.column, points, self.locked)
        return assembled(
            type(self),
            rules=rules,
            points=points,
            extra=self.extra + entry.extra,
            locked=self.locked,
            saved_throws=self.saved_throws if saved_throws is None else saved_throws,
            _columns={**self._columns, cell.column: changed},
        )

    def lock(self) -> Self:
        return replace(self, locked=True)

    @cached_property
    def finished(self) -> bool:
        return self.locked or len(self.points) == len(self.rules.cells)

    def is_full(self, column: Column) -> bool:
        return not self._columns[column].due

    @cached_property
    def columns_in_play(self) -> tuple[Column, ...]:
        """The columns with cells left to write, of the first stage that has any."""
        for stage in self.rules.stages:
            if columns := [column for column in stage if self._columns[column].due]:
                return tuple(columns)
        return ()

    @cached_property
    def due(self) -> tuple[Cell, ...]:
        """The cells that the order of the columns allows next."""
        first, *others = self._columns.values()
        return self.due_outside(None) if others else first.due

    def due_outside(self, closed: Column | None) -> tuple[Cell, ...]:
        """The cells that are due, but for those of one column."""
        dues = [
            self._columns[column].due for column in self.columns_in_play if column is not closed
        ]
        return tuple(chain.from_iterable(dues))

    def written(self, column: Column) -> Mapping[Box, int]:
        """The points in one column."""
        return self._columns[column].written

    def entry(self, cell: Cell, points: int) -> Entry:
        """The entry for dice that score `points` in the cell's box: those, or 0 where barred."""
        is_middle = cell.box.section is Section.MIDDLE
        written = self.written(cell.column) if is_middle else {}
        return Entry(self.rules.allowed(points, cell.box, cell.column, written))

    def entries(
        self, cells: Iterable[Cell], dice: Dice, throw: int, *, all_thrown: bool = True
    ) -> dict[Cell, Entry]:
        """What `dice` would write in each of `cells` that they may go to."""
        plain = _plain_entries(tuple(sorted(dice)), throw)
        entries = {cell: plain[cell.box] for cell in cells}
        if self.rules.may_bar_points:
            entries = {
                cell: self.entry(cell, entry.points)
                if all_thrown or cell.column.access is not Access.ALL_THROWN
                else Entry(0)
                for cell, entry in entries.items()
            }
        if self._first_yams is None or not FIVE_ALIKE.is_in(dice):
            return entries
        rules, face = self.rules, max(dice, key=dice.count)
        extra = rules.later_yams_bonus if self._first_yams else 0
        return {
            cell: Entry(entry.points, 0 if rules.paid_in_upper and cell.box.face != face else extra)
            for cell, entry in self._as_joker(entries, dice, throw).items()
        }

    def _as_joker(self, entries: dict[Cell, Entry], dice: Dice, throw: int) -> dict[Cell, Entry]:
        """The entries that the joker makes of a later Yams's ordinary ones."""
        rules, face = self.rules, max(dice, key=dice.count)
        counted = dice if len(dice) == rules.counted else (face,) * rules.counted
        as_if_made = {
            cell: Entry(max(cell.box.score_as_made(counted, throw), entry.points))
            for cell, entry in entries.items()
            if cell.box.section is Section.LOWER
        }
        if rules.joker is Joker.FORCED:
            own = {cell: entry for cell, entry in entries.items() if cell.box.face == face}
            return own or as_if_made or entries
        own_is_written = all(
            it in self.points for it in rules.cells.values() if it.box.face == face
        )
        return entries | as_if_made if rules.joker is Joker.FREE and own_is_written else entries

    @cached_property
    def tallies(self) -> Mapping[Column, Tally]:
        return {column: scores.tally for column, scores in self._columns.items()}

    @property
    def bonuses_won(self) -> int:
        """How many columns have earned their bonus."""
        return sum(bool(tally.bonus) for tally in self.tallies.values())

    def column_total(self, column: Column) -> int:
        """What a column adds to the total, with its multiplier."""
        return self._columns[column].tally.total * column.times

    @cached_property
    def total(self) -> int:
        return sum(map(self.column_total, self.rules.columns)) + self.extra

    @property
    def _first_yams(self) -> int | None:
        """The points in the Yams box, where it is written and later ones earn a bonus."""
        box = self.rules.yams_box
        return self.points.get(self.rules.cells[box.name]) if box else None
