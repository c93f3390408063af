"""The turn of `yams.coach.lattice` again, with an array of states where that has one number."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yams.coach.lattice import lattice_of

Array = NDArray[Any]


class Passes:
    """The two passes of `Lattice`, over arrays that have a row for each keep.

    When only one `face` matters, keeps that have as many of it share a row.
    """

    def __init__(self, dice: int, face: int = 0) -> None:
        lattice = lattice_of(dice)
        kinds = [
            np.unique(
                [keep.count(face) for keep in level] if face else range(len(level)),
                return_index=True,
                return_inverse=True,
            )[1:]
            for level in lattice.levels
        ]
        samples, rows = zip(*kinds, strict=True)
        self.samples, self.rows = samples[-1], rows[-1]  # A roll for each row, and the reverse.
        self.ups = [rows[n + 1][np.array(up)[samples[n]].T] for n, up in enumerate(lattice.ups)]
        self.downs = [
            rows[n][np.array(down)[:, samples[n + 1]]] for n, down in enumerate(lattice.downs)
        ]

    def means(self, rolls: Array) -> list[Array]:
        levels = [rolls]
        for up in reversed(self.ups):
            levels.append(levels[-1].take(up, axis=0).sum(axis=0) / len(up))
        return levels[::-1]

    def best(self, keeps: Sequence[Array], stops: Array) -> Array:
        best = keeps[0]
        for own, down in zip([*keeps[1:-1], stops], self.downs, strict=True):
            best = np.maximum(own, best.take(down, axis=0).max(axis=0))
        return best

    def first_rolls(self, stops: Sequence[Array]) -> Array:
        """What each first roll is worth, given what it is worth to stop after each throw."""
        rolls: Array
        *earlier, rolls = (stop.take(self.samples, axis=0) for stop in stops)
        for stop in reversed(earlier):
            rolls = self.best(self.means(rolls), stop)
        by_roll: Array = rolls.take(self.rows, axis=0)
        return by_roll


passes_of = cache(Passes)
