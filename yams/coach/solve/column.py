"""Solve one column exactly, backwards from its last turn, many grids of states at a time.

Values may be complex: NumPy ranks those by their real part, so the imaginary part is carried
along by the best play without steering it. That is how the chance of the bonus is found.
"""

from collections.abc import Iterator
from functools import cache, cached_property, reduce
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from yams.coach.solve.grids import Grids
from yams.coach.solve.stops import Payoffs, stops_of
from yams.coach.solve.turns import Array, turn_solver
from yams.coach.turns.keeps import keep_graph
from yams.coach.turns.solver import outcomes
from yams.coach.values.states import states_of
from yams.rules import Access, Box, Column, Order, Rules, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import five_alike_rolls

Jokers = list[dict[int, Array]]  # For each throw, the value of each roll that is a later Yams.

STEP = 16_000  # About the most states whose payoffs are worked out together.
BATCH = 256  # States solved together: few enough to stay in the processor's cache.
PRECISE_TURNS = 4  # The rounding errors of later turns cancel over their many states.


class Layer(NamedTuple):
    """Some grids with the same core and equally many boxes written, which are solved together."""

    written: int  # In the first of them.
    futures: dict[Box, Array]  # By need, memory and grid, once a box is written; -inf if it is.


class ColumnSolver:
    """The solver of a column played by itself. The last column has the game's last turn.

    With `bonus_chance`, the imaginary part of each value is the chance of a bonus yet to be won.
    With `precise`, the first turns are solved in double precision, for the start's fourth decimal.
    """

    def __init__(
        self, rules: Rules, column: Column, *, bonus_chance: bool = False, precise: bool = False
    ) -> None:
        self.rules, self.column = rules, column
        self.states = states = states_of(rules, column)
        self._solver = turn_solver(rules.dice)
        self._type = np.complex128 if bonus_chance else np.float32
        self._stored_type = np.result_type(self._type, np.float64 if precise else np.float32)
        self.grids = Grids(states, self._stored_type)
        self._per_bonus = 1j if bonus_chance else 0
        self._rows, self._columns = cache(self._step_rows), cache(self._step_columns)
        self._alone = cache(self._points_alone)

    @cached_property
    def steps(self) -> list[Array]:
        """The boxes written in the grids of each layer. A layer leads only to earlier ones."""
        steps: list[Array] = []
        for written, values in reversed(self.grids.stacks.values()):
            most = max(STEP // values[0].size, 1) if self.column.order is Order.ANY else 1
            counts = np.bitwise_count(written)
            for count in np.unique(counts[written != self.states.full])[::-1]:
                alike = written[counts == count]
                steps += np.split(alike, range(most, len(alike), most))
        return steps

    def solve(self) -> Iterator[None]:
        """Fill `grids`, and yield after each of the `steps`, so that progress can be shown."""
        for written in self.steps:
            first = int(written[0])
            dtype = self._stored_type if first.bit_count() < PRECISE_TURNS else self._type
            shape = *self.states.shape(first), len(written)
            values = self._turn(self._layer(written, dtype), prod(shape)).reshape(shape)
            stack = self.grids.stacks[self.states.core(first)]
            stack.values[stack.places(written)] = values.transpose(2, 0, 1)
            yield

    def _layer(self, written: Array, dtype: DTypeLike) -> Layer:
        states, first, futures = self.states, int(written[0]), {}
        for box in states.due(int(np.bitwise_and.reduce(written))):
            bit = states.bits[box]
            stack = self.grids.stacks[states.core(first | bit)]
            future = stack.values[stack.places(written | bit)].transpose(1, 2, 0)
            futures[box] = np.where(written & bit, -np.inf, future).astype(dtype, order="C")
        return Layer(first, futures)

    def _turn(self, layer: Layer, size: int) -> Array:
        """What the next turn is worth, in each of the `size` states of a layer."""
        throws, access = self._throws(layer.written), self.column.access
        payoffs, jokers = self._payoffs(layer, throws)
        if access is Access.ALL_THROWN:
            zeros = (self._after(layer, box, Entry(0)).ravel() for box in layer.futures)
            zero = reduce(np.maximum, zeros)
        values = []
        for start in range(0, size, BATCH):
            part = slice(start, start + BATCH)
            batch = {key: array[:, part] for key, array in payoffs.items()}
            if access is Access.NOMINATION:
                rolls = reduce(np.maximum, self._nominations(batch, throws))
            elif access is Access.ALL_THROWN:
                rolls = self._all_thrown(self._stops(batch, throws), zero[part])
            else:
                stops = with_jokers(self._stops(batch, throws), jokers, part)
                rolls = self._solver.first_rolls(stops)
            values.append(self._solver.means(rolls)[0][0])
        return np.concatenate(values)

    def _payoffs(self, layer: Layer, throws: range) -> tuple[Payoffs, Jokers]:
        """What each way of ending the turn is worth, in every state of a layer."""
        payoffs = {
            (box, throw): np.stack([self._after(layer, box, entry).ravel() for entry in entries])
            for box in layer.futures
            for throw in throws[: box.settled_throw]
            for entries in [outcomes(box, self.rules.dice, throw).entries]
        }
        return payoffs, [dict(self._jokers(layer, throw)) for throw in throws]

    def _throws(self, written: int) -> range:
        """The throws after which the next box can be written."""
        rules, left = self.rules, self.states.full ^ written
        is_last = left.bit_count() == 1 and self.column in rules.stages[-1]
        count = rules.last_turn_throws if is_last else rules.throws
        return range(1, 2 if self.column.access is Access.FIRST_THROW else count + 1)

    def _all_thrown(self, stops: list[Array], zero: Array) -> Array:
        """What each first roll is worth: to stop, to throw every die, or to keep some for a 0."""
        rolls = stops[-1]
        for stop in reversed(stops[:-1]):
            rolls = np.maximum(stop, np.maximum(self._solver.means(rolls)[0][0], zero))
        return rolls

    def _nominations(self, payoffs: Payoffs, throws: range) -> Iterator[Array]:
        """What each first roll is worth once a box is nominated, for each box in turn."""
        for box in dict.fromkeys(box for box, _throw in payoffs):
            if box.section is Section.LOWER:  # What comes after it is the same whatever it scores.
                least = outcomes(box, self.rules.dice, 1).entries[0]
                yield self._alone(box, throws) + (payoffs[box, 1][0] - self._credit(box, least))
            else:
                own = {key: array for key, array in payoffs.items() if key[0] is box}
                yield turn_solver(self.rules.dice, box.face).first_rolls(self._stops(own, throws))

    def _points_alone(self, box: Box, throws: range) -> Array:
        """The points that each first roll can expect in one box, playing for nothing else."""
        points = {
            (box, throw): np.array([[self._credit(box, entry)] for entry in entries], self._type)
            for throw in throws[: box.settled_throw]
            for entries in [outcomes(box, self.rules.dice, throw).entries]
        }
        return self._solver.first_rolls(self._stops(points, throws))

    def _credit(self, box: Box, entry: Entry) -> int:
        return self.states.step(self.states.start, box, entry)[1]

    def _stops(self, payoffs: Payoffs, throws: range) -> list[Array]:
        return stops_of(payoffs, self.rules.dice, throws)

    def _jokers(self, layer: Layer, throw: int) -> Iterator[tuple[int, Array]]:
        """The row of each roll that is a later Yams, and its value in the best box it may go to."""
        states, cells, written = self.states, self.rules.grid[self.column], layer.written
        if not self.rules.yams_box or not written & states.bits[self.rules.yams_box]:
            return
        due = [cells[box] for box in layer.futures]
        upper = {cells[box]: 0 for box, bit in states.bits.items() if written & states.upper & bit}
        scorecards = [
            Scorecard(self.rules, upper | {cells[box]: points for box, points in example})
            for example in states.examples(written)
        ]
        after = cache(lambda cell, entry: self._after(layer, cell.box, entry))
        for roll in five_alike_rolls(self.rules.dice):
            columns = [
                reduce(np.maximum, (after(*end)[:, memory] for end in entries.items()))
                for memory, scorecard in enumerate(scorecards)
                for entries in [scorecard.entries(due, roll, throw)]
            ]
            yield keep_graph(self.rules.dice).place[roll], np.stack(columns, axis=1).ravel()

    def _after(self, layer: Layer, box: Box, entry: Entry) -> Array:
        """What it is worth to write `entry` in `box`, by need, memory and grid."""
        rows, bonus = self._rows(layer.written & self.states.upper, box, entry.points)
        columns, points = self._columns(layer.written & self.states.remembered, box, entry.points)
        values: Array = (
            layer.futures[box][rows, columns] + (bonus + points + entry.extra)[..., None]
        )
        return values

    def _step_rows(self, written: int, box: Box, points: int) -> tuple[Array, Array]:
        """For each row of a grid: the row that writing `points` leads to, and any bonus won."""
        states, after = self.states, written | self.states.bits[box]
        steps = [states.step_needed(written, need, box, points) for need in states.needs(written)]
        rows = [[states.needs(after).index(needed)] for needed, _ in steps]
        earned = [[bonus and bonus + self._per_bonus] for _, bonus in steps]
        return np.array(rows), np.array(earned, self._type)

    def _step_columns(self, written: int, box: Box, points: int) -> tuple[Array, Array]:
        """For each column of a grid: the one that writing `points` leads to, and the points won."""
        memories = range(self.states.memories(written))
        steps = [self.states.step_memory(written, memory, box, points) for memory in memories]
        columns, earned = zip(*steps, strict=True)
        return np.array(columns), np.array(earned, self._type)


def with_jokers(stops: list[Array], jokers: Jokers, part: slice | Array) -> list[Array]:
    """The `stops` of some `part` of a layer's states, with the later Yams written into them."""
    for stop, rows in zip(stops, jokers, strict=True):
        for place, row in rows.items():
            stop[place] = row[part]
    return stops
