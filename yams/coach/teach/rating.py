"""A player's puzzle rating, by Mark Glickman's Glicko system with each puzzle as an opponent."""

from math import log
from typing import NamedTuple, Self

START = 1500
SCALE = 400  # A puzzle so far above the player is solved once for every ten misses.
FIRST_DEVIATION, LEAST_DEVIATION = 250, 60  # The least keeps a rating moving as its player learns.

_SLOPE = log(10) / SCALE


class Rating(NamedTuple):
    """A rating and how unsure it is, which decides how far the next answer moves it.

    >>> first = Rating().after(1500, right=True)
    >>> first.points, first.after(first.points, right=False).points
    (1619, 1530)
    """

    value: float = START
    deviation: float = FIRST_DEVIATION

    @property
    def points(self) -> int:
        return round(self.value)

    def chance(self, difficulty: float) -> float:
        """How likely the player is to solve a puzzle of this difficulty."""
        return 1 / (1 + 10 ** ((difficulty - self.value) / SCALE))

    def after(self, difficulty: float, *, right: bool) -> Self:
        chance = self.chance(difficulty)
        variance = 1 / (self.deviation**-2 + _SLOPE**2 * chance * (1 - chance))
        value = self.value + _SLOPE * variance * (right - chance)
        return self._replace(value=value, deviation=max(variance**0.5, LEAST_DEVIATION))
