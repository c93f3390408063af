"""The turn solver in NumPy.

It makes the same two passes as `yams.coach.turns.keeps`, for many turns at once. An array of values
has a row for each roll or keep, and a column for each turn.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yams.coach.turns.keeps import keep_graph

Array = NDArray[Any]

Keeps = list[Array]  # The values of the keeps, by size. To keep a whole roll is to stop with it.
Plan = list[Keeps]  # The keeps after each throw but the last.


class TurnSolver:
    """The solver of turns of `dice` dice: what each keep and roll is worth, under best play.

    Give a `face` if only the number of dice that show it matters. Keeps with equally many of it
    then share a row, which is quicker; `first_rolls` still takes and gives a row for every roll.
    """

    def __init__(self, dice: int, face: int = 0) -> None:
        graph = keep_graph(dice)
        groups = [
            np.unique(
                [keep.count(face) for keep in level] if face else range(len(level)),
                return_index=True,
                return_inverse=True,
            )[1:]
            for level in graph.levels
        ]
        samples, rows = zip(*groups, strict=True)  # By size: a keep for each row, and the reverse.
        self._roll_of_row, self._row_of_roll = samples[-1], rows[-1]
        # To index with, in both directions. Where no rolls share a row, a slice copies nothing.
        self._to_rows: Array | slice = samples[-1] if face else slice(None)
        self._to_rolls: Array | slice = rows[-1] if face else slice(None)
        self._ups = [rows[n + 1][np.array(up)[samples[n]].T] for n, up in enumerate(graph.ups)]
        self._downs = [
            rows[n][np.array(down)[:, samples[n + 1]]] for n, down in enumerate(graph.downs)
        ]

    def means(self, rolls: Array) -> Keeps:
        """What each keep is worth: the mean of the `rolls` that throwing the other dice gives."""
        levels = [rolls]
        for up in reversed(self._ups):
            levels.append(levels[-1].take(up, axis=0).sum(axis=0) / len(up))
        return levels[::-1]

    def best(self, keeps: Keeps) -> Array:
        """What each roll is worth: the best of the keeps inside it, the whole roll included."""
        best = keeps[0]
        for own, down in zip(keeps[1:], self._downs, strict=True):
            smaller, best = best, np.maximum(own, best.take(down[0], axis=0))
            for rows in down[1:]:  # One die at a time, which stays in the processor's cache.
                np.maximum(best, smaller.take(rows, axis=0), out=best)
        return best

    def plan(self, stops: Sequence[Array]) -> Plan:
        """Solve the turn, given what it is worth to stop with each roll after each throw."""
        plan: Plan = []
        for stop in reversed(stops[:-1]):
            plan.insert(0, self._keeps(self.best(plan[0]) if plan else stops[-1], stop))
        return plan

    def first_rolls(self, stops: Sequence[Array]) -> Array:
        """What each first roll is worth, given the same as `plan`."""
        plan = self.plan([stop[self._to_rows] for stop in stops])
        return self.best(plan[0])[self._to_rolls] if plan else stops[0]

    def endings(self, stops: Sequence[Array], first: Array, count: int) -> Array:
        """The chance of each of `count` endings under best play, given that of each `first` roll.

        The imaginary part of a stop is the number of its ending.
        """
        stops = [stop[self._to_rows] for stop in stops]
        rolls = _summed(first, self._row_of_roll[:, None], len(self._roll_of_row))
        endings, partial = np.zeros((count, first.shape[1])), len(self._throwing)
        for keeps, stop in zip(self.plan([stop.real for stop in stops]), stops, strict=False):
            numbered = [level + 1j * at for level, at in zip(keeps, self._numbers, strict=True)]
            kept = _summed(rolls, self.best(numbered).imag, partial + len(rolls))
            endings += _summed(kept[partial:], stop.imag, count)
            rolls = self._throwing.T @ kept[:partial]
        return endings + _summed(rolls, stops[-1].imag, count)

    @property
    def roll_chances(self) -> Array:
        """The chance of each roll, when every die is thrown."""
        return self._throwing[:1].T

    @cached_property
    def _throwing(self) -> Array:
        """For each keep that leaves a die to throw, the chance of each roll."""
        return np.concatenate(self.means(np.eye(len(self._roll_of_row)))[:-1])

    @cached_property
    def _numbers(self) -> Keeps:
        """A number for each keep, counting from the smallest."""
        ends = np.cumsum([*(up.shape[1] for up in self._ups), len(self._roll_of_row)])
        return np.split(np.arange(ends[-1], dtype=np.float32)[:, None], ends[:-1])

    def _keeps(self, next_rolls: Array, stop: Array) -> Keeps:
        return [*self.means(next_rolls)[:-1], stop]


def _summed(chances: Array, rows: Array, count: int) -> Array:
    """An array of `count` rows, with each of the chances added to its own among `rows`."""
    width = chances.shape[1]
    places = rows.astype(np.intp) * width + np.arange(width)
    return np.bincount(places.ravel(), chances.ravel(), count * width).reshape(count, width)


turn_solver = cache(TurnSolver)
