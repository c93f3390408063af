"""Every set of dice that can be kept, and the two passes over them that solve a turn.

A keep is worth the mean of the six keeps that are one die larger, and a roll is worth the best of
the keeps inside it. Both passes go a level at a time, along the steps from a keep to those six.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain, combinations_with_replacement
from operator import mul
from typing import TypeVar

from yams.rules import FACES, Dice

Ranked = TypeVar("Ranked", float, tuple[float, Dice])
Levels = Sequence[Sequence[float]]  # A value for each keep, by its size and then by its `place`.


class KeepGraph:
    """The keeps of up to `dice` dice, level by level. The top level holds the rolls.

    >>> two = KeepGraph(2)
    >>> [len(level) for level in two.levels]
    [1, 6, 21]
    >>> two.means([sum(roll) for roll in two.rolls])[1][two.place[6,]]
    9.5
    """

    def __init__(self, dice: int) -> None:
        self.levels = [list(combinations_with_replacement(FACES, size)) for size in range(dice + 1)]
        self.rolls = self.levels[-1]
        self.place = {keep: place for level in self.levels for place, keep in enumerate(level)}
        self.larger = {
            keep: [tuple(sorted((*keep, face))) for face in FACES]
            for level in self.levels[:-1]
            for keep in level
        }
        # For each step between levels: the places one die up from each keep, and one die down.
        self.ups = [
            [[self.place[larger] for larger in self.larger[keep]] for keep in level]
            for level in self.levels[:-1]
        ]
        self.downs = [
            [[self.place[keep[:die] + keep[die + 1 :]] for keep in level] for die in range(size)]
            for size, level in enumerate(self.levels)
            if size
        ]
        self._chances = list(self.thrown({(): 1.0}).values())

    def mean(self, rolls: Sequence[float]) -> float:
        """What a throw of every die is worth, given what each roll is."""
        return float(sum(map(mul, rolls, self._chances)))

    def means(self, rolls: Sequence[float]) -> Levels:
        """What each keep is worth, given what each roll is."""
        levels = [rolls]
        for ups in reversed(self.ups):
            of = levels[-1]
            levels.append(
                [(of[a] + of[b] + of[c] + of[d] + of[e] + of[f]) / 6.0 for a, b, c, d, e, f in ups]
            )
        return levels[::-1]

    def best(self, keeps: Sequence[Sequence[Ranked]], stops: Sequence[Ranked]) -> Sequence[Ranked]:
        """For each roll, the better of stopping with it and of the best keep inside it."""
        best: Sequence[Ranked] = keeps[0]
        for own, ups in zip(chain(keeps[1:-1], [stops]), self.ups, strict=True):
            smaller, best = best, list(own)
            for value, (a, b, c, d, e, f) in zip(smaller, ups, strict=True):
                if value > best[a]:  # A loop would take twice as long, and `max` five times.
                    best[a] = value
                if value > best[b]:
                    best[b] = value
                if value > best[c]:
                    best[c] = value
                if value > best[d]:
                    best[d] = value
                if value > best[e]:
                    best[e] = value
                if value > best[f]:
                    best[f] = value
        return best

    def thrown(self, keeps: Mapping[Dice, float]) -> Mapping[Dice, float]:
        """The chance of each roll, given the chance of throwing from each keep."""
        levels = [[0.0] * len(level) for level in self.levels]
        for keep, chance in keeps.items():
            levels[len(keep)][self.place[keep]] = chance
        for smaller, larger, ups in zip(levels, levels[1:], self.ups, strict=False):
            for chance, places in zip(smaller, ups, strict=True):
                if share := chance / len(FACES):
                    for place in places:
                        larger[place] += share
        return {roll: chance for roll, chance in zip(self.rolls, levels[-1], strict=True) if chance}


keep_graph = cache(KeepGraph)
