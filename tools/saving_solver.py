"""Solve a small sheet with saved throws exactly, to measure the coach against."""

from functools import cache, reduce

import numpy as np

from yams.coach.solve.turns import Array, turn_solver
from yams.coach.turns.solver import outcomes
from yams.coach.values.states import State, states_of
from yams.coach.values.valuation import Valuation
from yams.rules import Box, Rules
from yams.scorecard import Entry, Scorecard


class SolvedWithSaving(Valuation):
    """The exact values of one column that takes any throw, with no middle boxes or later Yams."""

    exact = True

    def __init__(self, rules: Rules) -> None:
        [column] = rules.columns
        self._rules, self._states = rules, states_of(rules, column)
        self._solver = turn_solver(rules.dice)
        self._grid, self._step = cache(self._solve), cache(self._take_step)

    def of(self, scorecard: Scorecard) -> float:
        (written, needed, _), credited = self._states.of(scorecard)
        row = self._states.needs(written).index(needed)
        return credited + float(self._grid(written)[row, scorecard.saved_throws])

    def _solve(self, written: int) -> Array:
        """The points to come with these boxes written: a row for each need, by throws saved."""
        states, throws = self._states, self._rules.throws
        needs, width = len(states.needs(written)), (throws - 1) * written.bit_count() + 1
        if written == states.full:
            return np.zeros((needs, width), np.float32)
        *early, settled = self._stops(written)
        rolls = [settled[0]]  # By the throws left, what each roll is worth.
        for stop in settled[1:]:
            rolls.append(self._choose(stop, rolls[-1]))
        for stops in reversed(early):
            rolls = [stops[0], *map(self._choose, stops[1:], rolls)]
        return np.stack([self._solver.means(first)[0][0] for first in rolls[-width:]], axis=1)

    def _choose(self, stop: Array, next_rolls: Array) -> Array:
        return self._solver.best([*self._solver.means(next_rolls)[:-1], stop])

    def _stops(self, written: int) -> list[Array]:
        """What it is worth to stop: by throws made, then by throws left, roll and need."""
        due = self._states.due(written)
        throws = range(1, max(box.settled_throw for box in due) + 1)
        return [reduce(np.maximum, (self._in(written, box, it) for box in due)) for it in throws]

    def _in(self, written: int, box: Box, throw: int) -> Array:
        entries, places = outcomes(box, self._rules.dice, throw)
        future = self._grid(written | self._states.bits[box])
        steps = (self._step(written & self._states.upper, box, entry) for entry in entries)
        values = [future[rows].T + won for rows, won in steps]
        return np.stack(values, axis=1).take(places, axis=1)

    def _take_step(self, upper: int, box: Box, entry: Entry) -> tuple[Array, Array]:
        """For each need: the row that writing `entry` leads to, and the points that it wins."""
        states = self._states
        steps = [states.step(State(upper, it, 0), box, entry) for it in states.needs(upper)]
        rows = [states.needs(state.written).index(state.needed) for state, _ in steps]
        return np.array(rows), np.array([credit for _, credit in steps], np.float32)
