"""Filling in a sheet from the little that a player remembers: which boxes, and the upper sum."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from yams.rules import Cell, Column, Rules, Section
from yams.sheet import Sheet
from yams.turn import Turn

USUAL_COUNT = 3  # Of the dice in an upper box.


def with_written(sheet: Sheet, cells: Iterable[Cell]) -> Sheet:
    """Write usual points in the open ones of these cells, and in those that must come before."""
    for cell in cells:
        for due in (*_before(sheet.rules, cell), cell):
            if due not in sheet.points:
                sheet = with_points(sheet, {due: _usual_points(sheet, due)})
    return sheet


def with_open(sheet: Sheet, cells: Iterable[Cell]) -> Sheet:
    """Open these cells, and those that must come after."""
    opened, rules = set(cells), sheet.rules
    stays = (it for it in sheet.points if opened.isdisjoint((it, *_before(rules, it))))
    return Sheet(rules, {cell: sheet.points[cell] for cell in stays})


def with_points(sheet: Sheet, points: Mapping[Cell, int]) -> Sheet:
    return replace(sheet, points={**sheet.points, **points})


def possible_points(sheet: Sheet, cell: Cell) -> list[int]:
    """What the cell could hold, beside the sheet's other points."""
    without = Sheet(sheet.rules, {it: sheet.points[it] for it in sheet.points if it is not cell})
    return sorted({entry.points for entry in Turn(without, (cell,)).possible_entries(cell)})


def upper_sums(sheet: Sheet, column: Column) -> dict[int, dict[Cell, int]]:
    """Each sum that the written upper boxes can have, and the points that change them least."""

    def change(points: Mapping[Cell, int]) -> int:
        return sum((points[cell] - sheet.points[cell]) ** 2 for cell in points)

    sums: dict[int, dict[Cell, int]] = {0: {}}
    for cell in sheet.rules.grid[column].values():
        if cell in sheet.points and cell.box.section is Section.UPPER:
            choices = possible_points(sheet, cell)
            ways = ({**way, cell: points} for way in sums.values() for points in choices)
            sums = {sum(way.values()): way for way in sorted(ways, key=change, reverse=True)}
    return dict(sorted(sums.items()))


def _usual_points(sheet: Sheet, cell: Cell) -> int:
    possible = possible_points(sheet, cell)
    if cell.box.face and USUAL_COUNT * cell.box.face in possible:
        return USUAL_COUNT * cell.box.face
    made = [points for points in possible if points] or possible
    return made[len(made) // 4 if sheet.rules.prefers_low(cell.box) else 2 * len(made) // 3]


def _before(rules: Rules, cell: Cell) -> list[Cell]:
    """The cells that are always written before this one."""
    stage = next(at for at, columns in enumerate(rules.stages) if cell.column in columns)
    columns = (column for columns in rules.stages[:stage] for column in columns)
    earlier = [it for column in columns for it in rules.grid[column].values()]
    run = next(run for run in rules.runs[cell.column] if cell in run)
    return [*earlier, *run[: run.index(cell)]]
