"""One turn of many games at once. In every array here, the last axis runs over the games."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations

import numpy as np
from numpy.typing import NDArray

from yams.rules import FACES

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]


class Lattice:
    """Every set of dice that can be kept, smallest first. To keep a whole roll is to stop."""

    def __init__(self, dice: int) -> None:
        layers = [list(combinations_with_replacement(FACES, size)) for size in range(dice + 1)]
        index = {keep: n for n, keep in enumerate(keep for layer in layers for keep in layer)}
        self.every_keep, self.rolls = list(index), layers[-1]
        self.spans = [slice(index[layer[0]], index[layer[-1]] + 1) for layer in layers]
        self.larger = np.array(
            [[index.get(tuple(sorted((*k, face))), n) for face in FACES] for k, n in index.items()]
        )
        self.smaller = [
            np.array([[index[k[:die] + k[die + 1 :]] for k in layer] for die in range(size)])
            for size, layer in enumerate(layers)
        ]
        self.within = np.array(
            [
                [index[keep] for size in range(dice, -1, -1) for keep in combinations(roll, size)]
                for roll in self.rolls
            ]
        )
        ways = np.array([len(set(permutations(roll))) for roll in self.rolls], np.float32)
        self.chances: Floats = ways / ways.sum()

    def keeps(self, next_throw: Floats, stop: Floats) -> Floats:
        """What each keep is worth, given what each roll is worth next time and if written now."""
        worth = np.empty((len(self.every_keep), stop.shape[1]), np.float32)
        worth[self.spans[-1]] = next_throw
        for span in reversed(self.spans[:-1]):
            worth[span] = worth[self.larger[span].T].mean(axis=0)
        worth[self.spans[-1]] = stop
        return worth

    def best(self, keeps: Floats) -> Floats:
        """What each roll is worth to a player who makes its best keep."""
        best = keeps.copy()
        for span, smaller in zip(self.spans[1:], self.smaller[1:], strict=True):
            np.maximum(best[span], best[smaller].max(axis=0), out=best[span])
        return best[self.spans[-1]]

    def plan(self, stops: Sequence[Floats]) -> list[Floats]:
        """The keeps after each throw but the last, given what each roll is worth if written."""
        plan = [self.keeps(stops[-1], stops[-2])]
        for stop in reversed(stops[:-2]):
            plan.insert(0, self.keeps(self.best(plan[0]), stop))
        return plan

    def expected(self, plan: Sequence[Floats]) -> Floats:
        """What the turn is worth before its first throw."""
        return self.chances @ self.best(plan[0])

    def play(self, plan: Sequence[Floats], rng: np.random.Generator) -> tuple[Ints, Ints]:
        """Follow a plan on random dice: the roll written in each game, and its throw from 0."""
        games = np.arange(plan[0].shape[1])
        roll, throw = self._throw(np.zeros_like(games), rng), np.zeros_like(games)
        for number, keeps in enumerate(plan):
            options = self.within[roll]
            choice = keeps[options, games[:, None]].argmax(axis=1) * (throw == number)
            roll, throw = self._throw(options[games, choice], rng), throw + (choice > 0)
        return roll, throw

    def odds(self, outcomes: Sequence[Ints], liking: Floats) -> Floats:
        """For each first roll, the chance of each outcome to a player who has only one box in mind.

        `outcomes` says, for each throw, which outcome each roll would be.
        """
        *earlier, odds = (np.eye(len(liking), dtype=np.float32)[outcome] for outcome in outcomes)
        for stop in reversed(earlier):
            keeps = self.keeps(odds, stop)
            choice = (keeps @ liking)[self.within].argmax(axis=1)
            odds = keeps[self.within[np.arange(len(choice)), choice]]
        return odds

    def _throw(self, keep: Ints, rng: np.random.Generator) -> Ints:
        for faces in rng.integers(len(FACES), size=(len(self.rolls[0]), len(keep))):
            keep = self.larger[keep, faces]
        return keep - int(self.spans[-1].start)


lattice = cache(Lattice)
