"""The turn solver in NumPy.

It makes the same two passes as `yams.coach.turns.keeps`, for many turns at once. An array of values
has a row for each roll or keep, and a column for each turn.
"""

from collections.abc import Sequence
from functools import cache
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
            best = np.maximum(own, best.take(down, axis=0).max(axis=0))
        return best

    def plan(self, stops: Sequence[Array]) -> Plan:
        """Solve the turn, given what it is worth to stop with each roll after each throw."""
        plan: Plan = []
        for stop in reversed(stops[:-1]):
            plan.insert(0, self._keeps(self.best(plan[0]) if plan else stops[-1], stop))
        return plan

    def first_rolls(self, stops: Sequence[Array]) -> Array:
        """What each first roll is worth, given the same as `plan`."""
        plan = self.plan([stop.take(self._roll_of_row, axis=0) for stop in stops])
        return self.best(plan[0]).take(self._row_of_roll, axis=0) if plan else stops[0]

    def _keeps(self, next_rolls: Array, stop: Array) -> Keeps:
        return [*self.means(next_rolls)[:-1], stop]


turn_solver = cache(TurnSolver)
