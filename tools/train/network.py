"""The network of `yams.coach.values.network` in NumPy, and its optimiser."""

from typing import NamedTuple, Self

import numpy as np

from tools.train.turns import Floats
from yams.coach.values.network import UNIT


class Weights(NamedTuple):
    """A network's weights: two hidden layers of squared ReLUs, and a linear skip connection."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats
    direct: Floats  # The skip connection, from the features to the result.

    @classmethod
    def random(cls, inputs: int, wide: int, narrow: int, rng: np.random.Generator) -> Self:
        def layer(rows: int, *columns: int, spread: float = 1) -> Floats:
            return rng.normal(0, spread * rows**-0.5, (rows, *columns)).astype(np.float32)

        def filled(size: int, value: float = 0) -> Floats:
            return np.full(size, value, np.float32)

        return cls(
            *(layer(inputs, wide), filled(wide)),
            *(layer(wide, narrow, spread=0.5), filled(narrow, 1)),
            *(layer(narrow, spread=0.25), filled(1)),
            filled(inputs),
        )

    def hidden_output(self, sums: Floats) -> Floats:
        """The hidden layers' output in `UNIT`s, given the first one's sums, which it overwrites."""
        sums *= sums > 0
        sums *= sums
        narrow = np.maximum(sums @ self.second + self.second_bias, 0)
        result: Floats = narrow**2 @ self.last + self.last_bias
        return result

    def points(self, features: Floats) -> Floats:
        """The network's output in points, for each row of features."""
        sums = features @ self.first + self.first_bias
        return UNIT * (self.hidden_output(sums) + features @ self.direct)

    def gradient(self, features: Floats, target: Floats) -> Self:
        """The gradient of half the mean squared error, measured in `UNIT`s."""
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


class Optimiser:
    """The Adam optimiser. It also keeps the weights' running `average`, which plays the games."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.average = Weights(*(array.copy() for array in weights))
        self._momentum = [np.zeros_like(array) for array in weights]
        self._variance = [np.zeros_like(array) for array in weights]
        self._steps = 0

    def step(self, features: Floats, target: Floats, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        gradients = self.weights.gradient(features, target)
        for weight, average, momentum, variance, gradient in zip(
            self.weights, self.average, self._momentum, self._variance, gradients, strict=True
        ):
            gradient[:] += 1e-12  # Or a dead ReLU's moments decay into slow subnormal numbers.
            momentum[:] += 0.1 * (gradient - momentum)
            variance[:] += 0.01 * (gradient * gradient - variance)
            weight[:] -= rate * momentum / (np.sqrt(variance) + 1e-8)
            average[:] += 0.01 * (weight - average)
