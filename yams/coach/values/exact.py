"""Exact values for the solved sheets: those whose columns do not compete for turns."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from yams.coach.values import data_files
from yams.coach.values.states import State, states_of
from yams.coach.values.valuation import Valuation
from yams.coach.values.value_table import ValueTable
from yams.rules import Cell, Column, Rules, rules_for
from yams.scorecard import Entry, Scorecard


class Solution(NamedTuple):
    """The value tables of a game: `NAME-COLUMN.bin`, to the nearest 1/`scale` of a point.

    With `bonus_known`, the chance of a column's bonus is in `NAME-COLUMN-bonus.bin`.
    """

    name: str
    scale: int = 100
    bonus_known: bool = False

    def values(self, column: Column) -> str:
        return f"{self.name}-{column.name}.bin"

    def bonuses(self, column: Column) -> str:
        return f"{self.name}-{column.name}-bonus.bin"


BUILT_IN: Mapping[Rules, Solution] = {
    rules_for("yams"): Solution("yams", bonus_known=True),
    rules_for("yams-joker"): Solution("later", bonus_known=True),  # Also Yams with later Yams.
    rules_for("yamb"): Solution("yamb", scale=20),
    rules_for("yams-french"): Solution("french", bonus_known=True),
    rules_for("yatzy"): Solution("yatzy", bonus_known=True),
    rules_for("yacht"): Solution("yacht", bonus_known=True),
    rules_for("generala"): Solution("generala"),
}

# By fingerprint. `use_table` adds to it.
SOLUTIONS = {data_files.fingerprint(rules): solution for rules, solution in BUILT_IN.items()}


class Solved(Valuation):
    """Values a scorecard as its certain points, plus those that the value tables expect."""

    exact = True

    def __init__(self, rules: Rules, solution: Solution) -> None:
        self._rules, self._solution = rules, solution
        bonuses = map(solution.bonuses, rules.columns) if solution.bonus_known else ()
        self.files = (*map(solution.values, rules.columns), *bonuses)
        self._columns = lru_cache(maxsize=8)(self._read)
        self._table = cache(lambda name, column: ValueTable(name, states_of(rules, column)))

    def of(self, scorecard: Scorecard) -> float:
        if scorecard.finished:
            return scorecard.total
        return scorecard.extra + sum(value for _, _, value in self._columns(scorecard).values())

    def after(self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
        state, credited, value = self._columns(scorecard)[cell.column]
        certain, future = self.of(scorecard) - value + credited, self._values(cell.column)
        steps = (future.states.step(state, cell.box, entry) for entry in entries)
        return [certain + credit + future[following] for following, credit in steps]

    def bonus_chance(self, scorecard: Scorecard, column: Column) -> float | None:
        if not self._solution.bonus_known:
            return None
        if not scorecard.tallies[column].needed:
            return 1.0
        chances = self._table(self._solution.bonuses(column), column)
        return chances[chances.states.of(scorecard)[0]]

    def _read(self, scorecard: Scorecard) -> Mapping[Column, tuple[State, int, float]]:
        """Each column's state, its points that are already certain, and its whole value."""
        columns = {}
        for column in self._rules.columns:
            values = self._values(column)
            state, credited = values.states.of(scorecard)
            columns[column] = state, credited, credited + values[state]
        return columns

    def _values(self, column: Column) -> ValueTable:
        return self._table(self._solution.values(column), column)
