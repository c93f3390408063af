"""The SOAP optimiser (Vyas and others, 2024): Adam, along the main axes of a matrix's gradients."""

import numpy as np

from tools.train.turns import Floats

MOMENTUM = 0.95  # How much of its past each running mean keeps at a step.
MEMORY = 0.99
DECAY = 0.01  # How much of itself a weight loses, for each unit of the rate.
NEW_AXES = 40  # The steps after which the axes are found again.


class Optimiser:
    """Changes one matrix of weights in place."""

    def __init__(self, weights: Floats) -> None:
        self._weights, self._steps = weights, 0
        self._momentum, self._variance = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._axes: list[Floats] = []

    def step(self, gradient: Floats, rate: float) -> None:
        if self._steps % 4 == 0:
            for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
                spread[:] += 4 * (1 - MEMORY) * (side @ side.T - spread)
        if self._steps % NEW_AXES == 0:
            self._axes = [np.linalg.eigh(spread).eigenvectors for spread in self._spreads]
        self._steps += 1
        left, right = self._axes
        self._momentum += (1 - MOMENTUM) * (gradient - self._momentum)
        self._variance += (1 - MEMORY) * ((left.T @ gradient @ right) ** 2 - self._variance)
        change = left.T @ self._momentum @ right / (np.sqrt(self._variance) + 1e-9)
        rate *= (1 - MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        self._weights -= rate * (left @ change @ right.T + DECAY * self._weights)
