"""A solved column's states, the steps between them and their values, as arrays.

A state is three numbers, all 0 at the start: its boxes written, its need and its memory. An array
of states has those three as its first axis. An ending is a box with an entry, and has a number too.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product

import numpy as np

from yams.coach.solve.table_file import decode
from yams.coach.solve.turns import Array
from yams.coach.turns.solver import outcomes
from yams.coach.values import data_files
from yams.coach.values.exact import SOLUTIONS
from yams.coach.values.states import states_of
from yams.coach.values.value_table import ValueTable
from yams.rules import Box, Column, Rules
from yams.scorecard import Entry, Scorecard
from yams.turn import five_alike_rolls

BARRED = -1  # In place of an ending: that of a box which a joker may not go to.


class Steps:
    """The steps of a column whose value table is in the file `name`."""

    def __init__(self, rules: Rules, column: Column, name: str) -> None:
        self.rules, self.column = rules, column
        self._states = states = states_of(rules, column)
        table = ValueTable(name, states)
        self._starts, self._values, self._unit = *decode(table), table.unit

        runs = [[cell.box for cell in run] for run in rules.runs[column]]
        self.boxes = [box for run in runs for box in run]  # In the order of a turn's options.
        before = {box: states.bits[first] for run in runs for first, box in pairwise(run)}
        self._bits = np.array([[states.bits[box]] for box in self.boxes])
        self._earlier = np.array([[before.get(box, 0)] for box in self.boxes])

        endings = [(box, entry) for box in self.boxes for entry in self._entries(box)]
        self._numbers = {ending: number for number, ending in enumerate(endings)}
        self.box_of = np.array([self.boxes.index(box) for box, _entry in endings])
        self._extras = np.array([entry.extra for _box, entry in endings])
        allowed = np.flatnonzero(self._starts >= 0)
        writes = [(states.bits[box], box, entry.points) for box, entry in endings]
        self._needs = _Axis(allowed, states.upper, states.needs, states.step_needed, writes)
        self._memories = _Axis(
            allowed,
            states.remembered,
            lambda it: range(states.memories(it)),
            states.step_memory,
            writes,
        )
        self.of_outcomes, self.of_rolls = cache(self._of_outcomes), cache(self._of_rolls)
        self._jokers = cache(self._of_jokers)

    def places(self, states: Array) -> Array:
        """Where each state is in the value table."""
        written, needs, memories = states
        rows = self._needs.places.take(needs) * self._memories.sizes.take(memories)
        places: Array = self._starts.take(written) + rows + self._memories.places.take(memories)
        return places

    def due(self, states: Array) -> Array:
        """By box and state, whether it may be written next."""
        due: Array = states[0] & (self._bits | self._earlier) == self._earlier
        return due

    def after(self, states: Array, endings: Array) -> tuple[Array, Array]:
        """The states that these endings lead to, and the points that they make certain."""
        needs, bonuses = self._needs.after(states[1], endings)
        memories, points = self._memories.after(states[2], endings)
        written = states[0] | self._bits.take(self.box_of.take(endings))
        return np.array([written, needs, memories]), points + bonuses + self._extras.take(endings)

    def payoffs(self, states: Array) -> Array:
        """By ending and state, the points still to come if the turn ends so, due or not."""
        following, earned = self.after(states, np.arange(len(self.box_of))[:, None])
        payoffs: Array = (
            earned + self._values.take(self.places(following), mode="clip") * self._unit
        )
        return payoffs

    def has_jokers(self, states: Array) -> Array:
        """Whether five alike are a later Yams, in each state."""
        box = self.rules.yams_box
        has: Array = states[0] & (self._states.bits[box] if box else 0) > 0
        return has

    def of_jokers(self, states: Array, throw: int) -> Array:
        """By state, roll of five alike and box, the ending that a later Yams makes."""
        throw = min(throw, max(box.settled_throw for box in self.boxes))
        keys = zip(states[0].tolist(), self._memories.places[states[2]].tolist(), strict=True)
        return np.array([self._jokers(written, memory, throw) for written, memory in keys])

    def _of_outcomes(self, box: Box, throw: int) -> Array:
        """The ending for each of a box's `outcomes`."""
        entries = outcomes(box, self.rules.dice, throw).entries
        return np.array([self._numbers[box, entry] for entry in entries])

    def _of_rolls(self, throw: int) -> Array:
        """By box and roll, the ending that it makes unless it is a later Yams."""
        places = {box: outcomes(box, self.rules.dice, throw).places for box in self.boxes}
        return np.array([self.of_outcomes(box, throw).take(places[box]) for box in self.boxes])

    def _of_jokers(self, written: int, memory: int, throw: int) -> Array:
        states, cells = self._states, self.rules.grid[self.column]
        points = {box: 0 for box, bit in states.bits.items() if written & bit}
        points.update(states.examples(written)[memory])
        scorecard = Scorecard(self.rules, {cells[box]: it for box, it in points.items()})
        endings = np.full((len(five_alike_rolls(self.rules.dice)), len(self.boxes)), BARRED)
        for row, roll in zip(endings, five_alike_rolls(self.rules.dice), strict=True):
            for cell, entry in scorecard.entries(scorecard.due, roll, throw).items():
                row[self.boxes.index(cell.box)] = self._numbers[cell.box, entry]
        return endings

    def _entries(self, box: Box) -> list[Entry]:
        """Every entry that a box can get, as a joker's too."""
        rules, cells, throws = (
            self.rules,
            self.rules.grid[self.column],
            range(1, box.settled_throw + 1),
        )
        entries = {entry for throw in throws for entry in outcomes(box, rules.dice, throw).entries}
        if rules.yams_box:
            upper = {cell: 0 for cell in cells.values() if cell.box.face}
            for first, others in product((0, 1), ({}, upper)):
                scorecard = Scorecard(rules, {cells[rules.yams_box]: first, **others})
                for roll, throw in product(five_alike_rolls(rules.dice), throws):
                    entry = scorecard.entries([cells[box]], roll, throw)[cells[box]]
                    entries |= {entry, Entry(0, entry.extra)}  # A middle box may bar its points.
        return sorted(entries)


class _Axis:
    """The rows of all grids, or their columns, numbered. Only the boxes in `mask` change them."""

    def __init__(
        self,
        allowed: Array,
        mask: int,
        values: Callable[[int], Sequence[int]],
        step: Callable[[int, int, Box, int], tuple[int, int]],
        writes: Sequence[tuple[int, Box, int]],
    ) -> None:
        groups = {written: values(written) for written in np.unique(allowed & mask).tolist()}
        keys = [(written, value) for written, group in groups.items() for value in group]
        numbers = {key: number for number, key in enumerate(keys)}
        self.places = np.array([place for group in groups.values() for place in range(len(group))])
        self.sizes = np.array([len(groups[written]) for written, _value in keys])
        self._following = np.tile(np.arange(len(keys)), (len(writes), 1))
        self._earned = np.zeros_like(self._following)
        for ending, (bit, box, points) in enumerate(writes):
            if not bit & mask:
                self._earned[ending] = step(*keys[0], box, points)[1]
                continue
            for number, (written, value) in enumerate(keys):
                if not written & bit and written | bit in groups:
                    following, self._earned[ending, number] = step(written, value, box, points)
                    self._following[ending, number] = numbers[written | bit, following]

    def after(self, numbers: Array, endings: Array) -> tuple[Array, Array]:
        """The numbers that these lead to with these endings, and the points that are earned."""
        at = endings * len(self.places) + numbers
        return self._following.take(at), self._earned.take(at)


def steps_of(rules: Rules, column: Column) -> Steps:
    """The steps of a column of a solved sheet."""
    return _cached_steps(rules, column, SOLUTIONS[data_files.fingerprint(rules)].values(column))


_cached_steps = lru_cache(maxsize=8)(Steps)
