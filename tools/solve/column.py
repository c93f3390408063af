"""One column solved exactly, backwards from its last turn, a whole grid of states at a time.

It is the turn of `yams.coach.solver` again, with an array of states where that has one number.
Values may be complex: NumPy ranks those by their real part, so the imaginary part is carried
along by the best play without steering it. That is how the chance of the bonus is found.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from yams.coach.lattice import lattice_of
from yams.coach.solver import jokers, outcomes
from yams.coach.states import states_of
from yams.coach.table import on_page
from yams.rules import Access, Box, Column, Rules
from yams.rules.boxes import YAMS
from yams.sheet import Entry, Sheet

Array = NDArray[Any]
Grids = dict[int, Array]  # By the boxes written: the points to come, for each need and memory.

BATCH = 192  # States solved together: few enough to stay in the processor's cache.


class Passes:
    """The two passes of `Lattice`, over arrays that have a row for each keep."""

    def __init__(self, dice: int) -> None:
        lattice = lattice_of(dice)
        self.ups = [np.array(step).T for step in lattice.ups]
        self.downs = [np.array(step) for step in lattice.downs]

    def means(self, rolls: Array) -> list[Array]:
        levels = [rolls]
        for up in reversed(self.ups):
            levels.append(levels[-1][up].sum(axis=0) / len(up))
        return levels[::-1]

    def best(self, keeps: Sequence[Array], stops: Array) -> Array:
        best = keeps[0]
        for own, down in zip([*keeps[1:-1], stops], self.downs, strict=True):
            best = np.maximum(own, best[down].max(axis=0))
        return best

    def first_rolls(self, stops: Sequence[Array]) -> Array:
        """What each first roll is worth, given what it is worth to stop after each throw."""
        batches = []
        for start in range(0, stops[0].shape[1], BATCH):
            *earlier, rolls = (stop[:, start : start + BATCH] for stop in stops)
            for stop in reversed(earlier):
                rolls = self.best(self.means(rolls), stop)
            batches.append(rolls)
        return np.hstack(batches)


class ColumnSolver:
    """A column played by itself, with the boxes, dice and bonus of `rules`.

    Every turn has `rules.throws` throws, and a negative middle counts. With `bonus_chance`, the
    imaginary part of each value is the chance that the bonus is yet to be won.
    """

    def __init__(self, rules: Rules, column: Column, *, bonus_chance: bool = False) -> None:
        self.rules, self.column = rules, column
        self.states = states_of(rules)
        self.grids: Grids = {}
        self._passes = Passes(rules.dice)
        self._type = np.complex128 if bonus_chance else np.float32
        self._per_bonus_point = 1 + 1j / rules.bonus.points if bonus_chance else 1
        self._rows, self._columns = cache(self._step_rows), cache(self._step_columns)

    def solve(self, label: str | None = None) -> Grids:
        """Every grid. With a `label`, show a progress bar."""
        pages = range(self.states.upper + 1)
        order = [written for page in pages for written in on_page(self.states, self.column, page)]
        for written in tqdm(sorted(order, reverse=True), label, disable=label is None, unit="grid"):
            shape = len(self.states.needs(written)), len(self.states.memories(written))
            if written == self.states.full:
                self.grids[written] = np.zeros(shape, self._type)
            else:
                rolls = reduce(np.maximum, self._ways(written))
                self.grids[written] = self._passes.means(rolls)[0].reshape(shape)
        return self.grids

    def _ways(self, written: int) -> Iterator[Array]:
        """What each first roll is worth, for every choice that must be made on seeing it."""
        bits, access = self.states.bits, self.column.access
        runs = self.column.runs(self.rules.boxes)
        heads = (next((box for box in run if not written & bits[box]), None) for run in runs)
        due = [box for box in heads if box]
        throws = range(1, 2 if access is Access.FIRST_THROW else self.rules.throws + 1)
        for boxes in [[box] for box in due] if access is Access.NOMINATION else [due]:
            yield self._passes.first_rolls(self._stops(written, boxes, throws))

    def _stops(self, written: int, boxes: Sequence[Box], throws: range) -> list[Array]:
        """After each throw, what each roll is worth in the best of `boxes`."""
        steady = [self._by_roll(written, box, 1) for box in boxes if len(box.premium) == 1]
        steady = [reduce(np.maximum, steady)] if steady else []
        fading = [box for box in boxes if len(box.premium) > 1]
        stops = [
            reduce(np.maximum, [*steady, *(self._by_roll(written, box, throw) for box in fading)])
            for throw in throws
        ]
        if written & self.states.joker:
            for place, values in self._jokers(written):
                for stop in stops:
                    stop[place] = values
        return stops

    def _jokers(self, written: int) -> Iterator[tuple[int, Array]]:
        """The rolls that are jokers, and their worth: the sheet says where they may go."""
        cells = self.rules.grid[self.column]
        due = [cell for box, cell in cells.items() if not written & self.states.bits[box]]
        for roll in jokers(self.rules.dice):
            columns = []
            for place, points in enumerate(self.states.memories(written)):
                entries = Sheet(self.rules, {cells[YAMS]: points}).entries(due, roll, 1)
                worth = [self._after(written, cell.box, entry) for cell, entry in entries.items()]
                columns.append(reduce(np.maximum, worth)[:, place])
            yield lattice_of(self.rules.dice).place[roll], np.stack(columns, axis=1).ravel()

    def _by_roll(self, written: int, box: Box, throw: int) -> Array:
        entries, places = outcomes(box, self.rules.dice, throw)
        worth = np.stack([self._after(written, box, entry).ravel() for entry in entries])
        return worth.take(places, axis=0)

    def _after(self, written: int, box: Box, entry: Entry) -> Array:
        """The grid of what it is worth to write `entry` in `box`."""
        states = self.states
        rows, bonus = self._rows(written & states.upper, box, entry.points)
        columns, points = self._columns(written & (states.middle | states.joker), box, entry.points)
        future = self.grids[written | states.bits[box]]
        worth: Array = future[rows, columns] + (bonus + points + entry.extra)
        return worth

    def _step_rows(self, written: int, box: Box, points: int) -> tuple[Array, Array]:
        states, after = self.states, written | self.states.bits[box]
        steps = [states.step_needed(after, needed, box, points) for needed in states.needs(written)]
        rows = [[states.needs(after).index(needed)] for needed, _ in steps]
        earned = [[bonus * self._per_bonus_point] for _, bonus in steps]
        return np.array(rows), np.array(earned, self._type)

    def _step_columns(self, written: int, box: Box, points: int) -> tuple[Array, Array]:
        states, after = self.states, written | self.states.bits[box]
        steps = [states.step_memory(after, past, box, points) for past in states.memories(written)]
        columns = [states.memories(after).index(memory) for memory, _ in steps]
        return np.array(columns), np.array([credit for _, credit in steps], self._type)
