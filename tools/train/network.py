"""The network of `yams.coach.values.network` in NumPy, with its gradient."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from tools.train.turns import Floats, Ints
from yams.coach.values.features import WIDTH

Trace = list[tuple[Floats, Floats, Floats]]  # Each layer's inputs, its values, and its gates.


class Weights(NamedTuple):
    """The layers that read each column, and those that read the sum of the columns.

    A layer is a matrix whose last row is its bias. Its columns are values, as many gates, and one
    that is added to the result. Between layers, the result so far is the last of the outputs.
    """

    column: Sequence[Floats]
    sheet: Sequence[Floats]

    @classmethod
    def random(cls, column: Sequence[int], sheet: Sequence[int], rng: np.random.Generator) -> Self:
        """New weights, with so many units in each layer."""
        sizes, layers = [WIDTH, *column, *sheet, 0], []
        for inputs, units in pairwise(sizes):
            layer = rng.normal(0, inputs**-0.5, (inputs + 1, 2 * units + 1)).astype(np.float32)
            layer[-1, units:], layer[:, -1] = 0.5, 0
            layers.append(layer)
        return cls(layers[: len(column)], layers[len(column) :])

    @property
    def layers(self) -> list[Floats]:
        return [*self.column, *self.sheet]

    def encode(self, features: Floats, trace: Trace | None = None) -> Floats:
        """What each column adds to its sheet's sum, given a row of features for each."""
        return _through(self.column, features, np.zeros(len(features), np.float32), trace)

    def result(self, sums: Floats, trace: Trace | None = None) -> Floats:
        """The network's result for each sum of columns."""
        return _through(self.sheet, sums[:, :-1], sums[:, -1], trace)[:, 0]

    def gradient(
        self, features: Floats, sizes: Ints, targets: Floats, importance: Floats
    ) -> list[Floats]:
        """Each layer's gradient of the weighted mean of half the squared errors.

        `features` has every sample's first column, then every second one, and so on; `sizes` says
        how many there are of each. The samples with the most columns come first.
        """
        in_columns: Trace = []
        in_sheet: Trace = []
        sums, *others = np.split(self.encode(features, in_columns), sizes.cumsum()[:-1])
        for columns in others:
            sums[: len(columns)] += columns
        errors = (self.result(sums, in_sheet) - targets) * importance / importance.sum()
        at_sums, of_sheet = _back(self.sheet, in_sheet, np.zeros_like(sums[:, :0]), errors)
        whose = np.concatenate([np.arange(size) for size in sizes])
        at_outputs = at_sums @ self.sheet[0][:-1].T
        _, of_columns = _back(self.column, in_columns, at_outputs[whose], errors[whose])
        return [*of_columns, *of_sheet]


def _through(
    layers: Sequence[Floats], inputs: Floats, result: Floats, trace: Trace | None
) -> Floats:
    for layer in layers:
        sums, units = inputs @ layer[:-1], layer.shape[1] // 2
        sums += layer[-1]
        values, gates = sums[:, :units], np.tanh(sums[:, units:-1])
        if trace is not None:
            trace.append((inputs, values, gates))
        inputs, result = values * gates, result + sums[:, -1]
    return np.column_stack([inputs, result])


def _back(
    layers: Sequence[Floats], trace: Trace, at_outputs: Floats, errors: Floats
) -> tuple[Floats, list[Floats]]:
    """The gradient at the first layer's sums, and that of each layer."""
    gradients: list[Floats] = []
    for depth in reversed(range(len(layers))):
        inputs, values, gates = trace[depth]
        at_values = at_outputs * gates
        at_sums = np.column_stack([at_values, (at_outputs - at_values * gates) * values, errors])
        gradients.insert(0, np.vstack([inputs.T @ at_sums, at_sums.sum(axis=0)]))
        if depth:
            at_outputs = at_sums @ layers[depth][:-1].T
    return at_sums, gradients
