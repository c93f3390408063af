"""A matrix product in plain Python that runs mostly in C.

Each row is one long integer, with a weight in every 32 bits. Multiplying that by a small integer
multiplies all its weights at once, and adding two such integers adds them place by place. That is
about ten times as fast as a loop over floats, and gives the same result on any machine.
"""

import struct
from collections.abc import Sequence
from itertools import chain, compress
from operator import mul

BITS = 32


class Matrix:
    """A matrix of whole numbers, each of which stands for so many `step`s.

    >>> [round(it, 3) for it in Matrix([[10, -20], [30, 0]], step=0.1).times([2, -0.5])]
    [0.5, -4.0]
    """

    def __init__(self, rows: Sequence[Sequence[int]], step: float) -> None:
        self._step, self._format = step, struct.Struct(f"<{len(rows[0])}i")
        # Adding these turns every place positive. Flipping them then gives its two's complement.
        self._top_bits = sum(1 << BITS * place - 1 for place in range(1, len(rows[0]) + 1))
        self._rows = [self._packed(row) for row in rows]
        self._room = 2 ** (BITS - 1) // max(1, *map(abs, chain(*rows))) - len(rows)

    def times(self, vector: Sequence[float]) -> list[float]:
        """The sum of the rows, each times its number in `vector`, to about four digits."""
        scale = self._room / (sum(map(abs, vector)) or 1)  # So that no place can overflow.
        factors = [round(number * scale) for number in vector if number]
        packed: int = sum(map(mul, factors, compress(self._rows, vector)))
        data = ((packed + self._top_bits) ^ self._top_bits).to_bytes(self._format.size, "little")
        step = self._step / scale
        return [steps * step for steps in self._format.unpack(data)]

    def _packed(self, row: Sequence[int]) -> int:
        return (int.from_bytes(self._format.pack(*row), "little") ^ self._top_bits) - self._top_bits
