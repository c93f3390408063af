"""The network that values competing columns, in plain Python. `tools/train` trains it.

Its first layers read each column by itself, and the others read the sum of what those give. So it
takes any number of columns, and a move changes only one term of the sum.

The file's header has each layer's shape and step. Its body is the weights, row after row, as
little-endian 16-bit numbers of steps.
"""

import struct
from collections.abc import Sequence
from functools import cache, reduce
from itertools import islice
from math import tanh
from operator import mul

from yams.coach.values import data_files
from yams.coach.values.matrix import Matrix

FILE = "columns.bin"
FORMAT = 3
MADE_FOR = "any sheet"

Vector = Sequence[float]  # What a layer gives: values, as many gates, and the result so far.


class Network:
    """Layers of gated linear units. Each layer also adds a term to the result.

    A layer's last row is its bias. The first of the sheet's layers is linear in the sum of the
    columns, so it is applied to each column, and its `bias` is added once.
    """

    def __init__(self, name: str = FILE) -> None:
        header, body = data_files.unpack(name, FORMAT, MADE_FOR)
        weights = iter(struct.unpack(f"<{len(body) // 2}h", body))
        (self._first, *self._column), (self._pooling, *self._sheet) = (
            [
                Matrix([[*islice(weights, width)] for _ in range(height)], step)
                for height, width, step in header[part]
            ]
            for part in ("column", "sheet")
        )
        self.bias = self._pooling.times([0] * (header["sheet"][0][0] - 1) + [1])

    def encode(self, features: Sequence[float]) -> Vector:
        """What a column with these features adds to its sheet's sum."""
        vector = reduce(_through, self._column, self._first.times([*features, 1]))
        return _through(vector, self._pooling, bias=0)

    def result(self, sums: Vector) -> float:
        """The network's result, given the sum of `bias` and of each column."""
        return reduce(_through, self._sheet, sums)[-1]


network = cache(Network)


def _through(vector: Vector, layer: Matrix, bias: int = 1) -> list[float]:
    following = layer.times([*map(mul, vector, map(tanh, vector[len(vector) // 2 : -1])), bias])
    following[-1] += vector[-1]
    return following
