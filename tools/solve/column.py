"""Solve one column exactly, backwards from its last turn, a whole grid of states at a time.

Values may be complex: NumPy ranks those by their real part, so the imaginary part is carried
along by the best play without steering it. That is how the chance of the bonus is found.
"""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import product

import numpy as np
from tqdm import tqdm

from tools.turns import Array, turn_solver
from yams.coach.lattice import lattice_of
from yams.coach.solver import jokers, outcomes
from yams.coach.states import states_of
from yams.coach.table import on_page
from yams.rules import Access, Box, Column, Rules, Section
from yams.rules.boxes import YAMS
from yams.sheet import Entry, Sheet

Grids = dict[int, Array]  # By the boxes written: the points to come, for each need and memory.
Worths = dict[tuple[Box, int], Array]  # By box and throw: a row for each entry it can get.

BATCH = 192  # States solved together: few enough to stay in the processor's cache.


class ColumnSolver:
    """Solves a column played by itself, with the boxes, dice and bonus of `rules`.

    Every turn has `rules.throws` throws, and a negative middle counts. With `bonus_chance`, the
    imaginary part of each value is the chance that the bonus is yet to be won.
    """

    def __init__(self, rules: Rules, column: Column, *, bonus_chance: bool = False) -> None:
        self.rules, self.column = rules, column
        self.states = states_of(rules)
        self.grids: Grids = {}
        self._solver = turn_solver(rules.dice)
        self._throws = range(1, 2 if column.access is Access.FIRST_THROW else rules.throws + 1)
        self._type = np.complex128 if bonus_chance else np.float32
        self._per_bonus_point = 1 + 1j / rules.bonus.points if bonus_chance else 1
        self._rows, self._columns = cache(self._step_rows), cache(self._step_columns)
        self._alone = cache(self._points_alone)

    def solve(self, label: str | None = None) -> Grids:
        """Solve the grid of every set of boxes written. With a `label`, show a progress bar."""
        pages = range(self.states.upper + 1)
        order = [written for page in pages for written in on_page(self.states, self.column, page)]
        for written in tqdm(sorted(order, reverse=True), label, disable=label is None, unit="grid"):
            shape = len(self.states.needs(written)), len(self.states.memories(written))
            if written == self.states.full:
                self.grids[written] = np.zeros(shape, self._type)
            else:
                self.grids[written] = self._turn(written, shape[0] * shape[1]).reshape(shape)
        return self.grids

    def _turn(self, written: int, size: int) -> Array:
        """What the next turn is worth, in each of the `size` states with these boxes written."""
        runs, bits = self.column.runs(self.rules.boxes), self.states.bits
        heads = (next((box for box in run if not written & bits[box]), None) for run in runs)
        worth = {
            (box, throw): np.stack([self._after(written, box, entry).ravel() for entry in entries])
            for box in filter(None, heads)
            for throw in self._throws[: len(box.premium)]
            for entries in [outcomes(box, self.rules.dice, throw).entries]
        }
        joker_worth = dict(self._jokers(written)) if written & self.states.joker else {}
        values = []
        for start in range(0, size, BATCH):
            part = slice(start, start + BATCH)
            batch = {key: array[:, part] for key, array in worth.items()}
            if self.column.access is Access.NOMINATION:
                rolls = reduce(np.maximum, self._nominations(batch))
            else:
                stops = self._stops(batch)
                for stop, place in product(stops, joker_worth):
                    stop[place] = joker_worth[place][part]
                rolls = self._solver.first_rolls(stops)
            values.append(self._solver.means(rolls)[0][0])
        return np.concatenate(values)

    def _nominations(self, worth: Worths) -> Iterator[Array]:
        """What each first roll is worth once a box is nominated, for each box in turn."""
        for box in dict.fromkeys(box for box, _throw in worth):
            if box.section is Section.LOWER:  # What comes after it is the same whatever it scores.
                least = outcomes(box, self.rules.dice, 1).entries[0].points
                yield self._alone(box) + (worth[box, 1][0] - least)
            else:
                stops = self._stops({key: array for key, array in worth.items() if key[0] is box})
                yield turn_solver(self.rules.dice, box.face).first_rolls(stops)

    def _points_alone(self, box: Box) -> Array:
        """The points that each first roll can expect in one box, playing for nothing else."""
        points = {
            (box, throw): np.array([[entry.points] for entry in entries], self._type)
            for throw in self._throws[: len(box.premium)]
            for entries in [outcomes(box, self.rules.dice, throw).entries]
        }
        return self._solver.first_rolls(self._stops(points))

    def _stops(self, worth: Worths) -> list[Array]:
        """After each throw, what each roll is worth in the best of the boxes."""

        def by_roll(box: Box, throw: int) -> Array:
            throw = min(throw, len(box.premium))
            return worth[box, throw].take(_places(box, self.rules.dice, throw), axis=0)

        boxes = [box for box, throw in worth if throw == 1]
        fixed = [by_roll(box, 1) for box in boxes if len(box.premium) == 1]
        fixed = [reduce(np.maximum, fixed)] if fixed else []
        throw_dependent = [box for box in boxes if len(box.premium) > 1]
        return [
            reduce(np.maximum, [*fixed, *(by_roll(box, throw) for box in throw_dependent)])
            for throw in self._throws
        ]

    def _jokers(self, written: int) -> Iterator[tuple[int, Array]]:
        """The row of each roll that is a joker, and its worth in the best box it may go to."""
        cells = self.rules.grid[self.column]
        due = [cell for box, cell in cells.items() if not written & self.states.bits[box]]
        for roll in jokers(self.rules.dice):
            columns = []
            for place, points in enumerate(self.states.memories(written)):
                entries = Sheet(self.rules, {cells[YAMS]: points}).entries(due, roll, 1)
                worth = [self._after(written, cell.box, entry) for cell, entry in entries.items()]
                columns.append(reduce(np.maximum, worth)[:, place])
            yield lattice_of(self.rules.dice).place[roll], np.stack(columns, axis=1).ravel()

    def _after(self, written: int, box: Box, entry: Entry) -> Array:
        """The grid of what it is worth to write `entry` in `box`."""
        states = self.states
        rows, bonus = self._rows(written & states.upper, box, entry.points)
        columns, points = self._columns(written & (states.middle | states.joker), box, entry.points)
        future = self.grids[written | states.bits[box]]
        worth: Array = future[rows, columns] + (bonus + points + entry.extra)
        return worth

    def _step_rows(self, written: int, box: Box, points: int) -> tuple[Array, Array]:
        """For each row of a grid: the row that writing `points` leads to, and any bonus won."""
        states, after = self.states, written | self.states.bits[box]
        steps = [states.step_needed(after, needed, box, points) for needed in states.needs(written)]
        rows = [[states.needs(after).index(needed)] for needed, _ in steps]
        earned = [[bonus * self._per_bonus_point] for _, bonus in steps]
        return np.array(rows), np.array(earned, self._type)

    def _step_columns(self, written: int, box: Box, points: int) -> tuple[Array, Array]:
        """For each column of a grid: the one that writing `points` leads to, and the points won."""
        states, after = self.states, written | self.states.bits[box]
        steps = [states.step_memory(after, past, box, points) for past in states.memories(written)]
        columns = [states.memories(after).index(memory) for memory, _ in steps]
        return np.array(columns), np.array([credit for _, credit in steps], self._type)


@cache
def _places(box: Box, dice: int, throw: int) -> Array:
    return np.array(outcomes(box, dice, throw).places)
