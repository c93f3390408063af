"""A small neural network, in plain Python. `tools/train` trains it.

The file's header has the layers' sizes. Its body is the weights as little-endian half floats, in
the order in which `Network` takes them.
"""

import struct
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice

from yams.coach.values import data_files

if sys.version_info >= (3, 12):
    from math import sumprod
else:
    from operator import mul

    def sumprod(left: Iterable[float], right: Iterable[float], /) -> float:
        return float(sum(map(mul, left, right)))


FORMAT = 2
UNIT = 30  # The points that an output of 1 stands for.

Sums = Sequence[float]  # The weighted sum of the features in each wide unit, then in the skip.


class Network:
    """A wide and a narrow hidden layer of squared ReLUs, and a linear skip connection.

    A move changes few features, so the caller keeps the first layer's `Sums` and adjusts them.
    `at_rest` is their value when every feature is 0.
    """

    def __init__(self, name: str, made_for: str) -> None:
        header, packed = data_files.unpack(name, FORMAT, made_for)
        inputs, wide, narrow = header["sizes"]
        weights = iter(struct.unpack(f"<{len(packed) // 2}e", packed))

        def take(count: int) -> list[float]:
            return list(islice(weights, count))

        self.at_rest: Sums = take(wide + 1)
        self._first = [take(wide + 1) for _ in range(inputs)]
        self._second = [(take(wide), next(weights)) for _ in range(narrow)]
        self._last = take(narrow)

    def adjusted(self, sums: Sums, changes: Iterable[float], start: int) -> Sums:
        """`sums` once the features from `start` on have changed by `changes`."""
        for place, change in enumerate(changes, start):
            if change:
                weights = self._first[place]
                sums = [old + change * weight for old, weight in zip(sums, weights, strict=True)]
        return sums

    def points(self, sums: Sums) -> float:
        wide = _rectified(sums[:-1])
        narrow = _rectified(sumprod(wide, weights) + bias for weights, bias in self._second)
        return UNIT * (sumprod(narrow, self._last) + sums[-1])


network = cache(Network)


def _rectified(sums: Iterable[float]) -> list[float]:
    return [value * value if value > 0 else 0.0 for value in sums]
