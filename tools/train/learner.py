"""The network in NumPy, and how it learns. `yams.coach.network` runs the same sums in the page."""

from typing import NamedTuple, Self

import numpy as np

from tools.turns import Floats
from yams.coach.network import UNIT


class Weights(NamedTuple):
    """Two hidden layers of rectifiers, beside a direct line from the features to the result."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats
    direct: Floats

    @classmethod
    def random(cls, inputs: int, wide: int, narrow: int, rng: np.random.Generator) -> Self:
        def layer(rows: int, *columns: int, spread: float = 1) -> Floats:
            return rng.normal(0, spread * rows**-0.5, (rows, *columns)).astype(np.float32)

        def level(size: int, value: float = 0) -> Floats:
            return np.full(size, value, np.float32)

        return cls(
            *(layer(inputs, wide), level(wide)),
            *(layer(wide, narrow, spread=0.5), level(narrow, 1)),
            *(layer(narrow, spread=0.25), level(1)),
            level(inputs),
        )

    def beyond_first(self, sums: Floats) -> Floats:
        """What the hidden layers add, in units, given the first one's sums."""
        sums *= sums > 0
        sums *= sums
        narrow = np.maximum(sums @ self.second + self.second_bias, 0)
        result: Floats = narrow**2 @ self.last + self.last_bias
        return result

    def worth(self, features: Floats) -> Floats:
        sums = features @ self.first + self.first_bias
        return UNIT * (self.beyond_first(sums) + features @ self.direct)

    def gradient(self, features: Floats, target: Floats) -> Self:
        """The slope of the mean squared error, in units."""
        wide = np.maximum(features @ self.first + self.first_bias, 0)
        narrow = np.maximum(wide**2 @ self.second + self.second_bias, 0)
        result = narrow**2 @ self.last + self.last_bias + features @ self.direct
        error = (result - target / UNIT) / len(target)
        at_narrow = error[:, None] * self.last * 2 * narrow
        at_wide = at_narrow @ self.second.T * 2 * wide
        return type(self)(
            *(features.T @ at_wide, at_wide.sum(axis=0)),
            *(wide.T**2 @ at_narrow, at_narrow.sum(axis=0)),
            *(error @ narrow**2, error.sum(keepdims=True)),
            error @ features,
        )


class Learner:
    """Adam on the weights. The games are played by their running average, which jitters less."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.average = Weights(*(array.copy() for array in weights))
        self._momentum = [np.zeros_like(array) for array in weights]
        self._energy = [np.zeros_like(array) for array in weights]
        self._steps = 0

    def learn(self, features: Floats, target: Floats, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        slopes = self.weights.gradient(features, target)
        for weight, average, momentum, energy, slope in zip(
            self.weights, self.average, self._momentum, self._energy, slopes, strict=True
        ):
            slope[:] += 1e-12  # Or a silent rectifier's moments decay into slow subnormal numbers.
            momentum[:] += 0.1 * (slope - momentum)
            energy[:] += 0.01 * (slope * slope - energy)
            weight[:] -= rate * momentum / (np.sqrt(energy) + 1e-8)
            average[:] += 0.01 * (weight - average)
