"""Read a value table: a number for every state of a solved column, unpacked as it is needed.

The file's body is blocks ("pages" in its header) that are each deflated alone. A block holds the
grids of the states that have the same upper boxes written, one grid after another. Each grid has
its `base_grid` subtracted, if the block has that, and is differenced along both its axes. The block
holds the lowest bytes of those differences, then the next lowest, all signed.
"""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from operator import add

from yams.coach.values import data_files
from yams.coach.values.states import State, States

FORMAT = 2

Grid = Sequence[Sequence[int]]


class ValueTable:
    """The value table in the file `name`, which must have been solved for these `states`."""

    def __init__(self, name: str, states: States) -> None:
        header, body = data_files.unpack(name, FORMAT, data_files.fingerprint(states.rules))
        self.states = states
        self.start: float = header["start"]  # The value of the empty column, not rounded.
        self.unit: float = 1 / header["scale"]
        bounds = pairwise(accumulate(header["pages"], initial=0))
        self._blocks = [body[first:last] for first, last in bounds]
        self.block = lru_cache(maxsize=14)(self._inflate)
        self.grid = lru_cache(maxsize=32)(self._grid)

    def __getitem__(self, state: State) -> float:
        written, needed, memory = state
        if not written:
            return self.start
        return self.grid(written)[self.states.needs(written).index(needed)][memory] * self.unit

    def _grid(self, written: int) -> Grid:
        starts, planes = self.block(written & self.states.upper)
        width = self.states.memories(written)
        size = width * len(self.states.needs(written))
        steps = [0] * size
        while written in starts:
            for weight, plane in planes.items():
                part = plane[starts[written] : starts[written] + size]
                steps = [step + weight * byte for step, byte in zip(steps, part, strict=True)]
            written = base_grid(self.states, written)
        rows = (list(accumulate(steps[at : at + width])) for at in range(0, len(steps), width))
        return list(accumulate(rows, lambda above, row: list(map(add, above, row))))

    def _inflate(self, upper: int) -> tuple[dict[int, int], dict[int, Sequence[int]]]:
        """Where each grid of a block starts, and the block's bytes by what each is worth."""
        states = self.states
        grids, rows = states.with_upper(upper), len(states.needs(upper))
        widths = cache(states.memories)
        sizes = (rows * widths(written & states.remembered) for written in grids)
        *starts, size = accumulate(sizes, initial=0)
        block = memoryview(zlib.decompress(self._blocks[upper])).cast("b")
        planes: dict[int, Sequence[int]] = {
            256**plane: block[plane * size :] for plane in range(len(block) // size)
        }
        return dict(zip(grids, starts, strict=True)), planes


def base_grid(states: States, written: int) -> int:
    """The grid that a grid is stored relative to: that without its first lower box, or -1."""
    lower = written ^ states.core(written)
    return written ^ (lower & -lower) if lower else -1
