"""The turn solver in NumPy, which both `tools.solve` and `tools.train` use.

It makes the same two passes as `yams.coach.lattice`, for many turns at once. An array of values has
a row for each roll or keep, and a column for each turn.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yams.coach.lattice import lattice_of
from yams.rules import FACES

Array = NDArray[Any]
Floats = NDArray[np.float32]
Ints = NDArray[np.intp]

Keeps = list[Array]  # The values of the keeps, by size. To keep a whole roll is to stop with it.
Plan = list[Keeps]  # The keeps after each throw but the last.


class TurnSolver:
    """Finds what each keep and each roll is worth, under the best play of a turn of `dice` dice.

    Give a `face` if only the number of dice that show it matters. Keeps with equally many of it
    then share a row, which is quicker; `first_rolls` still takes and gives a row for every roll.
    """

    def __init__(self, dice: int, face: int = 0) -> None:
        lattice = lattice_of(dice)
        groups = [
            np.unique(
                [keep.count(face) for keep in level] if face else range(len(level)),
                return_index=True,
                return_inverse=True,
            )[1:]
            for level in lattice.levels
        ]
        samples, rows = zip(*groups, strict=True)  # By size: a keep for each row, and the reverse.
        self._roll_of_row, self._row_of_roll = samples[-1], rows[-1]
        self._ups = [rows[n + 1][np.array(up)[samples[n]].T] for n, up in enumerate(lattice.ups)]
        self._downs = [
            rows[n][np.array(down)[:, samples[n + 1]]] for n, down in enumerate(lattice.downs)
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


class TurnPlayer(TurnSolver):
    """A solver that can also follow its plans, on random dice or over all dice."""

    def __init__(self, dice: int) -> None:
        super().__init__(dice)
        lattice = lattice_of(dice)
        self.rolls = lattice.rolls
        # Here the keeps of all sizes are numbered together, as `np.concatenate` would join them.
        index = {keep: number for number, keep in enumerate(lattice.place)}
        self._first_roll = index[self.rolls[0]]
        self._one_die_more = np.array(
            [[index[it] for it in lattice.larger.get(keep, [keep] * len(FACES))] for keep in index]
        )
        self._keeps_of_roll = np.array(  # Largest first, so that choice 0 is to stop.
            [
                [index[keep] for size in range(dice, -1, -1) for keep in combinations(roll, size)]
                for roll in self.rolls
            ]
        )
        ways = np.array([len(set(permutations(roll))) for roll in self.rolls], np.float32)
        self._chances: Floats = ways / ways.sum()

    def expected(self, plan: Plan) -> Floats:
        """What each turn is worth before its first throw."""
        expected: Floats = self._chances @ self.best(plan[0])
        return expected

    def play(self, plan: Plan, rng: np.random.Generator) -> tuple[Ints, Ints]:
        """Follow a plan on random dice. Give the roll that ends each turn, and its throw from 0."""
        turns = np.arange(plan[0][0].shape[1])
        roll, throw = self._throw(np.zeros_like(turns), rng), np.zeros_like(turns)
        for number, keeps in enumerate(map(np.concatenate, plan)):
            options = self._keeps_of_roll[roll]
            choice = keeps[options, turns[:, None]].argmax(axis=1) * (throw == number)
            roll, throw = self._throw(options[turns, choice], rng), throw + (choice > 0)
        return roll, throw

    def odds(self, outcomes: Sequence[Ints], values: Floats) -> Floats:
        """For each first roll, the chance of each outcome when playing for the best of `values`.

        `outcomes` says, for each throw, which outcome each roll would be.
        """
        *earlier, odds = (np.eye(len(values), dtype=np.float32)[outcome] for outcome in outcomes)
        for stop in reversed(earlier):
            keeps = np.concatenate(self._keeps(odds, stop))
            choice = (keeps @ values)[self._keeps_of_roll].argmax(axis=1)
            odds = keeps[self._keeps_of_roll[np.arange(len(choice)), choice]]
        return odds

    def _throw(self, keep: Ints, rng: np.random.Generator) -> Ints:
        """The roll that comes of throwing the dice that each keep lacks."""
        for faces in rng.integers(len(FACES), size=(len(self.rolls[0]), len(keep))):
            keep = self._one_die_more[keep, faces]
        return keep - self._first_roll


turn_solver = cache(TurnSolver)
turn_player = cache(TurnPlayer)
