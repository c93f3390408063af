"""Filling in a scorecard from what a player remembers: which boxes, and the upper sum."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from yams.rules import Cell, Column, Rules, Section
from yams.scorecard import Scorecard
from yams.turn import Turn

USUAL_COUNT = 3  # Of the dice in an upper box.


def with_written(scorecard: Scorecard, cells: Iterable[Cell]) -> Scorecard:
    """Write usual points in the open ones of these cells, and in those that must come before."""
    for cell in cells:
        for due in (*_before(scorecard.rules, cell), cell):
            if due not in scorecard.points:
                scorecard = with_points(scorecard, {due: _usual_points(scorecard, due)})
    return scorecard


def with_open(scorecard: Scorecard, cells: Iterable[Cell]) -> Scorecard:
    """Open these cells, and those that must come after."""
    opened, rules = set(cells), scorecard.rules
    stays = (
        written
        for written in scorecard.points
        if opened.isdisjoint((written, *_before(rules, written)))
    )
    rest = Scorecard(rules, {cell: scorecard.points[cell] for cell in stays})
    return replace(rest, saved_throws=min(scorecard.saved_throws, most_saved(rest)))


def most_saved(scorecard: Scorecard) -> int:
    """The most throws that the turns on a scorecard can have saved."""
    return (scorecard.rules.throws - 1) * len(scorecard.points)


def with_points(scorecard: Scorecard, points: Mapping[Cell, int]) -> Scorecard:
    return replace(scorecard, points={**scorecard.points, **points})


def possible_points(scorecard: Scorecard, cell: Cell) -> list[int]:
    """What the cell could hold, beside the scorecard's other points."""
    without = Scorecard(
        scorecard.rules,
        {written: scorecard.points[written] for written in scorecard.points if written is not cell},
    )
    return sorted({entry.points for entry in Turn(without, (cell,)).possible_entries(cell)})


def upper_sums(scorecard: Scorecard, column: Column) -> dict[int, dict[Cell, int]]:
    """Each sum that the written upper boxes can have, and the points that change them least."""

    def change(points: Mapping[Cell, int]) -> int:
        return sum((points[cell] - scorecard.points[cell]) ** 2 for cell in points)

    sums: dict[int, dict[Cell, int]] = {0: {}}
    for cell in scorecard.rules.grid[column].values():
        if cell in scorecard.points and cell.box.section is Section.UPPER:
            choices = possible_points(scorecard, cell)
            ways = ({**way, cell: points} for way in sums.values() for points in choices)
            sums = {sum(way.values()): way for way in sorted(ways, key=change, reverse=True)}
    return dict(sorted(sums.items()))


def _usual_points(scorecard: Scorecard, cell: Cell) -> int:
    possible = possible_points(scorecard, cell)
    if cell.box.face and USUAL_COUNT * cell.box.face in possible:
        return USUAL_COUNT * cell.box.face
    made = [points for points in possible if points] or possible
    return made[len(made) // 4 if scorecard.rules.prefers_low(cell.box) else 2 * len(made) // 3]


def _before(rules: Rules, cell: Cell) -> list[Cell]:
    """The cells that are always written before this one."""
    stage = next(at for at, columns in enumerate(rules.stages) if cell.column in columns)
    columns = (column for columns in rules.stages[:stage] for column in columns)
    earlier = [earlier_cell for column in columns for earlier_cell in rules.grid[column].values()]
    run = next(run for run in rules.runs[cell.column] if cell in run)
    return [*earlier, *run[: run.index(cell)]]
