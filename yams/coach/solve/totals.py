"""Work out the distribution of perfect play's totals, forwards from the value tables.

Every game is followed at once, as the chance of each state with each number of points credited.
The imaginary part of a payoff numbers the box and entry that it is for, so the best play carries
along which of them it ends in.
"""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from yams.coach.solve.column import BATCH, ColumnSolver, Layer, with_jokers
from yams.coach.solve.stops import Payoffs
from yams.coach.solve.turns import Array, turn_solver
from yams.coach.values import data_files
from yams.coach.values.distribution import Distribution
from yams.coach.values.exact import SOLUTIONS
from yams.coach.values.value_table import ValueTable
from yams.errors import Refusal
from yams.rules import Access, Box, Column, Rules, Section
from yams.scorecard import Entry

NEGLIGIBLE = 1e-12  # Games that are rarer than this, for their state and points, are dropped.

Endings = dict[tuple[Box, Entry], Array]  # The chance that a turn ends so, in each state of a grid.


class Games(NamedTuple):
    """The games with the same boxes written: the chance of each state with so many points."""

    states: Array  # Places in the flattened grid.
    points: Array
    chances: Array


def work_out_totals(rules: Rules) -> Distribution:
    """The distribution for a sheet that has value tables. Its columns are independent."""
    solution = SOLUTIONS.get(data_files.fingerprint(rules))
    if not solution or any(column.access is Access.ALL_THROWN for column in rules.columns):
        raise Refusal("the totals of this sheet cannot be worked out")
    columns = [ColumnPlayer(rules, it, solution.values(it)).play() for it in rules.columns]
    chances = reduce(np.convolve, (np.array(column.chances) for column in columns))
    return Distribution(sum(column.lowest for column in columns), chances.tolist())


class ColumnPlayer(ColumnSolver):
    """Perfect play of a column, by the value table in the file `name`."""

    def __init__(self, rules: Rules, column: Column, name: str) -> None:
        super().__init__(rules, column)
        table = ValueTable(name, self.states)
        for upper in range(self.states.upper + 1):
            for written in self.states.with_upper(upper):
                self.grids[written][:] = np.array(table.grid(written), np.float32) * table.unit
        self._numbers: dict[tuple[Box, Entry], int] = {}  # Of the endings of the turn in hand.

    def play(self) -> Distribution:
        games = {0: Games(np.zeros(1, int), np.zeros(1, int), np.ones(1))}
        for _turn in self.rules.boxes:
            games = dict(self._after_a_turn(games))
        [(_states, points, chances)] = games.values()
        lowest = int(points.min())
        return Distribution(lowest, np.bincount(points - lowest, chances).tolist())

    def _after_a_turn(self, games: dict[int, Games]) -> Iterator[tuple[int, Games]]:
        bits = self.states.bits
        endings = {written: self._endings(written, it.states) for written, it in games.items()}
        for later in sorted({it | bits[box] for it in games for box, _entry in endings[it]}):
            parts = [
                self._after_writing(games[written], written, box, entry, chances)
                for box, bit in bits.items()
                if (written := later ^ bit) in games
                for (ended_in, entry), chances in endings[written].items()
                if ended_in is box
            ]
            if (merged := _merged(parts)).states.size:
                yield later, merged

    def _after_writing(
        self, games: Games, written: int, box: Box, entry: Entry, chances: Array
    ) -> Games:
        """Those of the games whose turn ends with `entry` in `box`, as they are afterwards."""
        states = self.states
        rows, bonus = self._rows(written & states.upper, box, entry.points)
        columns, points = self._columns(written & states.remembered, box, entry.points)
        places = (rows * states.memories(written | states.bits[box]) + columns).ravel()
        earned = (bonus + points + entry.extra).astype(int).ravel()
        which = np.flatnonzero((chances > 0)[games.states])
        before = games.states[which]
        return Games(
            places[before],
            games.points[which] + earned[before],
            games.chances[which] * chances[before],
        )

    def _endings(self, written: int, states: Array) -> Endings:
        """How the next turn ends, in these states."""
        self._numbers = {}
        throws, reached = self._throws(written), np.flatnonzero(np.bincount(states))
        payoffs, jokers = self._payoffs(self._layer(np.array([written]), np.float32), throws)
        chances = np.zeros((count := len(self._numbers), self.grids[written].size))
        for part in np.split(reached, range(BATCH, len(reached), BATCH)):
            batch = {key: array[:, part] for key, array in payoffs.items()}
            first = self._solver.roll_chances.repeat(len(part), axis=1)
            if self.column.access is Access.NOMINATION:
                chances[:, part] = sum(self._nominated_endings(batch, throws, first))
            else:
                stops = with_jokers(self._stops(batch, throws), jokers, part)
                chances[:, part] = self._solver.endings(stops, first, count)
        return {key: row for key, row in zip(self._numbers, chances, strict=True) if row.any()}

    def _nominated_endings(self, payoffs: Payoffs, throws: range, first: Array) -> Iterator[Array]:
        """For each box, the endings of the first rolls on which it is the best to nominate."""
        values = {key: array.real for key, array in payoffs.items()}
        best = np.argmax(list(self._nominations(values, throws)), axis=0)
        for number, box in enumerate(dict.fromkeys(box for box, _throw in payoffs)):
            part = slice(1 if box.section is Section.LOWER else None)  # All states play it alike.
            own = {key: array[:, part] for key, array in payoffs.items() if key[0] is box}
            yield turn_solver(self.rules.dice, box.face).endings(
                self._stops(own, throws), first * (best == number), len(self._numbers)
            )

    def _after(self, layer: Layer, box: Box, entry: Entry) -> Array:
        number = self._numbers.setdefault((box, entry), len(self._numbers))
        return super()._after(layer, box, entry) + 1j * number


def _merged(parts: list[Games]) -> Games:
    """The games of all the parts, with each state and number of points once."""
    states, points, chances = map(np.concatenate, zip(*parts, strict=True))
    lowest, width = points.min(), np.ptp(points) + 1
    summed = np.bincount(states * width + points - lowest, chances)
    places = np.flatnonzero(summed > NEGLIGIBLE)
    return Games(places // width, places % width + lowest, summed[places])
