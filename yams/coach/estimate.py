"""Estimate what a sheet is worth in Classic Yamb, which is too large to solve."""

from collections.abc import Sequence
from functools import lru_cache
from operator import sub

from yams.coach.network import Network, network
from yams.coach.outlook import COLUMNS, WIDTH, Features, column_outlook
from yams.coach.worth import Worth
from yams.rules import Cell, Column, Rules
from yams.sheet import Entry, Sheet

# House rules that change no value: the coach assumes that nobody locks a sheet.
HARMLESS = {"missed_nomination"}


def network_name(rules: Rules) -> str:
    """The network's file: one for the plain game, and one per number of dice for house rules."""
    return f"house-{rules.dice}.bin" if rules.options.keys() - HARMLESS else "classic.bin"


class Estimate(Worth):
    """Values a sheet as its columns' outlooks, plus a network's estimate of the rest."""

    def __init__(self, rules: Rules) -> None:
        self.tables = (network_name(rules),)
        self._read = lru_cache(maxsize=2)(lambda sheet: Reading(sheet, network(*self.tables)))

    def of(self, sheet: Sheet) -> float:
        return sheet.total if sheet.finished else self._read(sheet).worth

    def after(self, sheet: Sheet, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
        if len(sheet.points) + 1 == len(sheet.rules.cells):
            return super().after(sheet, cell, entries)
        reading = self._read(sheet)
        return [reading.after(cell, entry.points) for entry in entries]


class Reading:
    """A network's evaluation of one sheet, which `after` cheaply updates for one more entry."""

    def __init__(self, sheet: Sheet, network: Network) -> None:
        self._rules, self._network = sheet.rules, network
        self._written = {
            column: {box: sheet.points[cell] for box, cell in cells.items() if cell in sheet.points}
            for column, cells in sheet.rules.grid.items()
        }
        self._outlooks = {
            column: column_outlook(sheet.rules, written)
            for column, written in self._written.items()
        }
        self._sums = network.at_rest
        for column, outlook in self._outlooks.items():
            self._sums = network.adjusted(self._sums, outlook.features, _start(column))
        self._points = sum(outlook.points for outlook in self._outlooks.values())
        self._rests: dict[tuple[Column, Features], float] = {}
        self.worth = self._points + network.points(self._sums)

    def after(self, cell: Cell, points: int) -> float:
        column = cell.column
        old = self._outlooks[column]
        new = column_outlook(self._rules, {**self._written[column], cell.box: points})
        if (key := (column, new.features)) not in self._rests:
            changes = map(sub, new.features, old.features)
            sums = self._network.adjusted(self._sums, changes, _start(column))
            self._rests[key] = self._network.points(sums)
        return self._points - old.points + new.points + self._rests[key]


def _start(column: Column) -> int:
    return COLUMNS.index(column) * WIDTH
