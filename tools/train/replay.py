"""The samples of the latest rounds, from which the batches of training are drawn."""

import numpy as np

from tools.train.self_play import Samples
from tools.train.turns import Floats, Ints
from yams.coach.values.features import WIDTH

COLUMNS_PER_SAMPLE = 8  # Room for so many, on average.
LEAST_ERROR = 0.02  # A sheet's samples count for less the greater its errors, from about this.


class Replay:
    """A ring of up to `size` samples."""

    def __init__(self, size: int) -> None:
        self._features = np.zeros((size * COLUMNS_PER_SAMPLE, WIDTH), np.float32)
        self._first, self._columns = np.zeros((2, size), np.intp)
        self._targets, self._importance = np.zeros((2, size), np.float32)
        self.added = self._rows = 0

    def add(self, samples: Samples) -> None:
        places = (self.added + np.arange(len(samples.targets))) % len(self._targets)
        rows = (self._rows + np.arange(len(samples.features))) % len(self._features)
        self._features[rows] = samples.features
        self._first[places] = self._rows + samples.columns.cumsum() - samples.columns
        self._columns[places], self._targets[places] = samples.columns, samples.targets
        self._importance[places] = 1 / (samples.error + LEAST_ERROR)
        self.added, self._rows = self.added + len(places), self._rows + len(rows)

    def batch(
        self, size: int, among: int, rng: np.random.Generator
    ) -> tuple[Floats, Ints, Floats, Floats]:
        """The arguments of `Weights.gradient`, for samples drawn from the latest `among`."""
        ages = rng.integers(min(among, self.added, len(self._targets)), size=size)
        places = (self.added - 1 - ages) % len(self._targets)
        places = places[np.argsort(-self._columns[places], kind="stable")]
        has = np.arange(self._columns[places[0]])[:, None] < self._columns[places]
        column, sample = has.nonzero()
        features = self._features.take(self._first[places[sample]] + column, axis=0, mode="wrap")
        return features, has.sum(axis=1), self._targets[places], self._importance[places]
