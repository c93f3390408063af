"""Exact values for the solved rule sets: those whose columns do not compete for turns."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from yams.coach.states import State, states_of
from yams.coach.table import Table, table
from yams.coach.worth import Worth
from yams.rules import Cell, Column, Rules, rules_for
from yams.sheet import Entry, Sheet


class Solved(Worth):
    """Values a sheet as the points already certain, plus what the value tables expect to come.

    A column's value table is the file `NAME-COLUMN.bin`, to the nearest 1/`scale` of a point.
    With `bonus_known`, the chance of its bonus is in `NAME-COLUMN-bonus.bin`.
    """

    exact = True

    def __init__(self, name: str, rules: Rules, *, scale: int, bonus_known: bool = False) -> None:
        self.name, self.rules, self.scale = name, rules, scale
        self.values = {column: f"{name}-{column.name}.bin" for column in rules.columns}
        self.bonuses = {
            column: f"{name}-{column.name}-bonus.bin" for column in rules.columns if bonus_known
        }
        self.tables = (*self.values.values(), *self.bonuses.values())
        self._columns = lru_cache(maxsize=8)(self._read)

    def of(self, sheet: Sheet) -> float:
        if sheet.finished:
            return sheet.total
        return sheet.extra + sum(worth for _, _, worth in self._columns(sheet).values())

    def after(self, sheet: Sheet, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
        state, credited, worth = self._columns(sheet)[cell.column]
        certain, future = self.of(sheet) - worth + credited, self._table(cell.column)
        steps = (future.states.step(state, cell.box, entry) for entry in entries)
        return [certain + credit + future[following] for following, credit in steps]

    def bonus_chance(self, sheet: Sheet, cell: Cell, entry: Entry) -> float | None:
        if cell.column not in self.bonuses:
            return None
        chances = table(self.bonuses[cell.column], self.rules, cell.column)
        state, _, _ = self._columns(sheet)[cell.column]
        if (entry.points if cell.box.face else 0) >= sheet.tallies[cell.column].needed:
            return 1.0
        return chances[chances.states.step(state, cell.box, entry)[0]]

    def _read(self, sheet: Sheet) -> Mapping[Column, tuple[State, int, float]]:
        """Each column's state, its points that are already certain, and its whole worth."""
        columns = {}
        for column in self.rules.columns:
            state, credited = states_of(sheet.rules).of(sheet, column)
            columns[column] = state, credited, credited + self._table(column)[state]
        return columns

    def _table(self, column: Column) -> Table:
        return table(self.values[column], self.rules, column)


YAMS = Solved("yams", rules_for("yams"), scale=100, bonus_known=True)
LATER_YAMS = Solved(
    "later", rules_for("yams", {"later_yams": "bonus"}), scale=100, bonus_known=True
)
YAMB = Solved("yamb", rules_for("yamb"), scale=20)

SOLVED: Mapping[Rules, Solved] = {
    **{solved.rules: solved for solved in (YAMS, LATER_YAMS, YAMB)},
    rules_for("yamb", {"missed_nomination": "refuse"}): YAMB,  # Nobody is expected to lock.
}
