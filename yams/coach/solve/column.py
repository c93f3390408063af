"""Solve one column exactly, backwards from its last turn, a whole grid of states at a time.

Values may be complex: NumPy ranks those by their real part, so the imaginary part is carried
along by the best play without steering it. That is how the chance of the bonus is found.
"""

from collections.abc import Iterator
from functools import cache, reduce

import numpy as np

from yams.coach.solve.turns import Array, turn_solver
from yams.coach.turns.keeps import keep_graph
from yams.coach.turns.solver import outcomes
from yams.coach.values.states import states_of
from yams.rules import Access, Box, Column, Rules, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import five_alike_rolls

Grids = dict[int, Array]  # By the boxes written: the points to come, for each need and memory.
Payoffs = dict[tuple[Box, int], Array]  # By box and throw: a row for each entry it can get.
Jokers = list[dict[int, Array]]  # For each throw, the value of each roll that is a later Yams.

BATCH = 192  # States solved together: few enough to stay in the processor's cache.


class ColumnSolver:
    """The solver of a column played by itself. The last column has the game's last turn.

    With `bonus_chance`, the imaginary part of each value is the chance of a bonus yet to be won.
    """

    def __init__(self, rules: Rules, column: Column, *, bonus_chance: bool = False) -> None:
        self.rules, self.column = rules, column
        self.states = states = states_of(rules, column)
        self.grids: Grids = {}
        self.order = sorted(
            (written for upper in range(states.upper + 1) for written in states.with_upper(upper)),
            reverse=True,
        )
        self._solver = turn_solver(rules.dice)
        self._type = np.complex128 if bonus_chance else np.float32
        self._per_bonus = 1j if bonus_chance else 0
        self._rows, self._columns = cache(self._step_rows), cache(self._step_columns)
        self._alone = cache(self._points_alone)

    def solve(self) -> Iterator[Array]:
        """Fill `grids` in `order`, and yield each, so that the caller can show progress."""
        for written in self.order:
            shape = len(self.states.needs(written)), self.states.memories(written)
            if written == self.states.full:
                self.grids[written] = np.zeros(shape, self._type)
            else:
                self.grids[written] = self._turn(written, shape[0] * shape[1]).reshape(shape)
            yield self.grids[written]

    def _turn(self, written: int, size: int) -> Array:
        """What the next turn is worth, in each of the `size` states with these boxes written."""
        due, throws, access = self.states.due(written), self._throws(written), self.column.access
        payoffs, jokers = self._payoffs(written, throws)
        values = []
        for start in range(0, size, BATCH):
            part = slice(start, start + BATCH)
            batch = {key: array[:, part] for key, array in payoffs.items()}
            if access is Access.NOMINATION:
                rolls = reduce(np.maximum, self._nominations(batch, throws))
            elif access is Access.ALL_THROWN:
                zeros = (self._after(written, box, Entry(0)).ravel()[part] for box in due)
                rolls = self._all_thrown(self._stops(batch, throws), reduce(np.maximum, zeros))
            else:
                stops = with_jokers(self._stops(batch, throws), jokers, part)
                rolls = self._solver.first_rolls(stops)
            values.append(self._solver.means(rolls)[0][0])
        return np.concatenate(values)

    def _payoffs(self, written: int, throws: range) -> tuple[Payoffs, Jokers]:
        """What each way of ending the turn is worth, in every state with these boxes written."""
        payoffs = {
            (box, throw): np.stack([self._after(written, box, entry).ravel() for entry in entries])
            for box in self.states.due(written)
            for throw in throws[: box.settled_throw]
            for entries in [outcomes(box, self.rules.dice, throw).entries]
        }
        return payoffs, [dict(self._jokers(written, throw)) for throw in throws]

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
        """After each throw, what each roll is worth in the best of the boxes."""

        def by_roll(box: Box, throw: int) -> Array:
            throw = min(throw, box.settled_throw)
            return payoffs[box, throw].take(_places(box, self.rules.dice, throw), axis=0)

        boxes = [box for box, throw in payoffs if throw == 1]
        fixed = [by_roll(box, 1) for box in boxes if box.settled_throw == 1]
        fixed = [reduce(np.maximum, fixed)] if fixed else []
        throw_dependent = [box for box in boxes if box.settled_throw > 1]
        return [
            reduce(np.maximum, [*fixed, *(by_roll(box, throw) for box in throw_dependent)])
            for throw in throws
        ]

    def _jokers(self, written: int, throw: int) -> Iterator[tuple[int, Array]]:
        """The row of each roll that is a later Yams, and its value in the best box it may go to."""
        states, cells = self.states, self.rules.grid[self.column]
        if not self.rules.yams_box or not written & states.bits[self.rules.yams_box]:
            return
        due = [cells[box] for box in states.due(written)]
        scorecards = [
            Scorecard(self.rules, {cells[box]: points for box, points in example})
            for example in states.examples(written)
        ]
        after = cache(lambda cell, entry: self._after(written, cell.box, entry))
        for roll in five_alike_rolls(self.rules.dice):
            columns = [
                reduce(np.maximum, (after(*end)[:, memory] for end in entries.items()))
                for memory, scorecard in enumerate(scorecards)
                for entries in [scorecard.entries(due, roll, throw)]
            ]
            yield keep_graph(self.rules.dice).place[roll], np.stack(columns, axis=1).ravel()

    def _after(self, written: int, box: Box, entry: Entry) -> Array:
        """The grid of what it is worth to write `entry` in `box`."""
        states = self.states
        rows, bonus = self._rows(written & states.upper, box, entry.points)
        columns, points = self._columns(written & states.remembered, box, entry.points)
        future = self.grids[written | states.bits[box]]
        grid: Array = future[rows, columns] + (bonus + points + entry.extra)
        return grid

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
    """The `stops` of some `part` of a grid's states, with the later Yams written into them."""
    for stop, rows in zip(stops, jokers, strict=True):
        for place, row in rows.items():
            stop[place] = row[part]
    return stops


@cache
def _places(box: Box, dice: int, throw: int) -> Array:
    return np.array(outcomes(box, dice, throw).places)
