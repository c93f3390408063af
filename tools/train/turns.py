"""Following the turn solver's plans, for many turns at once."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from yams.coach.solve.turns import Plan, TurnSolver
from yams.coach.turns.keeps import keep_graph
from yams.rules import FACES

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]


class TurnPlayer(TurnSolver):
    """A solver that can also follow its plans, on random dice or over all dice."""

    def __init__(self, dice: int) -> None:
        super().__init__(dice)
        graph = keep_graph(dice)
        self.rolls = graph.rolls
        # Here the keeps of all sizes are numbered together, as `np.concatenate` would join them.
        index = {keep: number for number, keep in enumerate(graph.place)}
        self._first_roll = index[self.rolls[0]]
        larger = (graph.larger.get(keep, [keep] * len(FACES)) for keep in index)
        self._one_die_more = np.array([[index[keep] for keep in six] for six in larger])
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


turn_player = cache(TurnPlayer)
