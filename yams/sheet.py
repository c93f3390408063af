"""One player's sheet: the cells written, the cells due, and what it all adds up to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from yams.rules import COUNTED, Cell, Column, Dice, Rules, Section
from yams.rules.boxes import MAXIMUM, MINIMUM, ONES, YAMS


class Entry(NamedTuple):
    """What a turn puts on the sheet: points in a cell, and any bonus for a later Yams."""

    points: int
    extra: int = 0


class Tally(NamedTuple):
    """What one column is worth so far, and how its bonus stands."""

    upper: int
    bonus: int
    middle: int | None  # None until its three boxes are written.
    lower: int
    needed: int  # Upper points still missing for the bonus.
    over_par: int | None  # None where the rules have no par.
    bonus_lost: bool

    @property
    def total(self) -> int:
        return self.upper + self.bonus + (self.middle or 0) + self.lower


@dataclass(frozen=True)
class Sheet:
    """An immutable score sheet.

    >>> from yams.rules import GAMES
    >>> rules = GAMES["yams"]
    >>> sheet = Sheet(rules).write(rules.cells["fives"], Entry(20))
    >>> sheet = sheet.write(rules.cells["twos"], Entry(4))
    >>> sheet.total, sheet.tallies[rules.columns[0]].over_par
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
        """The columns with cells left to write; in a game of passes, only the first of them."""
        columns = tuple(column for column in self.rules.columns if not self.is_full(column))
        return columns[:1] if self.rules.passes else columns

    @cached_property
    def due(self) -> tuple[Cell, ...]:
        """The cells that the order of the columns allows next."""
        runs = (run for column in self.columns_in_play for run in self.rules.runs[column])
        heads = (next((cell for cell in run if cell not in self.points), None) for run in runs)
        return tuple(cell for cell in heads if cell)

    def entries(self, cells: Iterable[Cell], dice: Dice, throw: int) -> dict[Cell, Entry]:
        """What `dice` would write in each of `cells` that they may go to."""
        if self.rules.later_yams_bonus and YAMS.needs(dice):
            yams = self.points.get(self.rules.cells[YAMS.name])
            if yams is not None:
                return _forced_joker(list(cells), dice, self.rules.later_yams_bonus if yams else 0)
        return {cell: Entry(cell.box.score(dice, throw)) for cell in cells}

    @cached_property
    def tallies(self) -> Mapping[Column, Tally]:
        return {column: self._tally(column) for column in self.rules.columns}

    @cached_property
    def total(self) -> int:
        return sum(tally.total for tally in self.tallies.values()) + self.extra

    def _tally(self, column: Column) -> Tally:
        bonus, cells = self.rules.bonus, self.rules.grid[column]
        written = {box: self.points[cell] for box, cell in cells.items() if cell in self.points}
        upper = sum(points for box, points in written.items() if box.section is Section.UPPER)
        lower = sum(points for box, points in written.items() if box.section is Section.LOWER)
        faces_written = sum(box.face for box in written)
        faces_left = 0 if self.locked else sum(box.face for box in cells) - faces_written

        middle = None
        if written.keys() >= {MAXIMUM, MINIMUM, ONES}:
            middle = (written[MAXIMUM] - written[MINIMUM]) * written[ONES]
            if not self.rules.negative_middle_counts:
                middle = max(middle, 0)

        return Tally(
            upper=upper,
            bonus=bonus.points if upper >= bonus.target else 0,
            middle=middle,
            lower=lower,
            needed=max(bonus.target - upper, 0),
            over_par=None if bonus.par is None else upper - bonus.par * faces_written,
            bonus_lost=upper + COUNTED * faces_left < bonus.target,
        )


def _forced_joker(cells: list[Cell], dice: Dice, extra: int) -> dict[Cell, Entry]:
    """A joker's entries: in its upper box, else in any lower one as if made, else anywhere."""
    allowed = (
        [cell for cell in cells if cell.box.face == dice[0]]
        or [cell for cell in cells if cell.box.section is Section.LOWER]
        or cells
    )
    return {cell: Entry(cell.box.worth(dice), extra) for cell in allowed}
