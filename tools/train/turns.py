"""Following the turn solver's plans, for many turns at once."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yams.coach.solve.turns import TurnSolver
from yams.coach.turns.keeps import keep_graph
from yams.rules import FACES

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool]


class Played(NamedTuple):
    """What each turn was worth before its first throw, and how it ended."""

    expected: Floats
    roll: Ints
    throw: Ints  # From 0.
    all_thrown: Bools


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

    def play(
        self, stops: Sequence[Floats], all_thrown: Sequence[Floats], rng: np.random.Generator
    ) -> Played:
        """Play each turn at its best on random dice.

        `stops` is what each roll is worth after each throw. `all_thrown` is the same for a throw of
        every die, and is never less. It is empty if that makes no difference.
        """
        all_thrown, plan, values = all_thrown or stops, [], stops[-1]
        for number in reversed(range(1, len(stops))):
            keeps = self.means(values)[:-1]
            if all_thrown is not stops:
                keeps[0] = self._chances[None] @ np.maximum(values, all_thrown[number])
            plan.append(np.concatenate(keeps))
            values = self.best([*keeps, stops[number - 1]])

        turns = np.arange(values.shape[1])
        roll, throw = self._throw(np.zeros_like(turns), rng), np.zeros_like(turns)
        threw_all = np.ones(len(turns), bool)
        for number, kept in enumerate(reversed(plan)):
            options = self._keeps_of_roll[roll, 1:]
            keep = options[turns, kept[options, turns[:, None]].argmax(axis=1)]
            stop = np.where(threw_all, all_thrown[number][roll, turns], stops[number][roll, turns])
            goes_on = (throw == number) & (kept[keep, turns] > stop)
            roll = np.where(goes_on, self._throw(keep, rng), roll)
            throw, threw_all = throw + goes_on, np.where(goes_on, keep == 0, threw_all)
        return Played(self._chances @ values, roll, throw, threw_all)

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
