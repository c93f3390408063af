"""Read a value table: a number for every state of a solved column, unpacked as it is needed.

The file is the CRC-32 of the rest, a line of JSON, and blocks (`pages`) that are each deflated
alone. A block holds the grids of the states that have the same upper boxes written, one grid after
another. Each grid has its `model` subtracted, if the block has that, and is differenced along both
its axes. The block holds first the low bytes of those differences, then the high ones, both signed.
"""

import json
import zlib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from operator import add

from yams.coach import shelf
from yams.coach.states import State, States, states_of
from yams.rules import Column, Rules

FORMAT = 1
CHECKSUM_BYTES = 4

Grid = Sequence[Sequence[int]]


class Table:
    """The value table in the file `name`, which was solved for one column under `rules`."""

    def __init__(self, name: str, rules: Rules, column: Column) -> None:
        data = shelf.read(name)
        checksum, body = data[:CHECKSUM_BYTES], memoryview(data)[CHECKSUM_BYTES:]
        if not body or zlib.crc32(body) != int.from_bytes(checksum):
            raise shelf.damaged(name)
        end = data.index(b"\n", CHECKSUM_BYTES) + 1
        header = json.loads(data[CHECKSUM_BYTES:end])
        if (header["format"], header["name"]) != (FORMAT, name):
            raise shelf.damaged(name)
        self.states = states_of(rules)
        self.column = column
        self.fingerprint: str = header["fingerprint"]  # Of the rules that it was solved for.
        self.start: float = header["start"]  # The value of the empty column, not rounded.
        self._unit: float = 1 / header["scale"]
        bounds = pairwise(accumulate(header["pages"], initial=end))
        self._pages = [memoryview(data)[first:last] for first, last in bounds]
        self._page = lru_cache(maxsize=14)(self._inflate)
        self.grid = lru_cache(maxsize=32)(self._grid)

    def __getitem__(self, state: State) -> float:
        written, needed, memory = state
        if not written:
            return self.start
        row = self.states.needs(written).index(needed)
        return self.grid(written)[row][self.states.memories(written).index(memory)] * self._unit

    def _grid(self, written: int) -> Grid:
        starts, low, high = self._page(written & self.states.upper)
        width = len(self.states.memories(written))
        size = width * len(self.states.needs(written))
        steps = [0] * size
        while written in starts:
            part = slice(starts[written], starts[written] + size)
            steps = [s + a + 256 * b for s, a, b in zip(steps, low[part], high[part], strict=True)]
            written = model(self.states, written)
        rows = (list(accumulate(steps[at : at + width])) for at in range(0, len(steps), width))
        return list(accumulate(rows, lambda above, row: list(map(add, above, row))))

    def _inflate(self, upper: int) -> tuple[dict[int, int], Sequence[int], Sequence[int]]:
        states = self.states
        grids = list(on_page(states, self.column, upper))
        sizes = (len(states.needs(upper)) * len(states.memories(written)) for written in grids)
        page = memoryview(zlib.decompress(self._pages[upper])).cast("b")
        starts = dict(zip(grids, accumulate(sizes, initial=0), strict=False))
        return starts, page[: len(page) // 2], page[len(page) // 2 :]


table = cache(Table)


def on_page(states: States, column: Column, upper: int) -> Iterator[int]:
    """The grids of one block, ascending: each legal set of boxes with just these upper ones."""
    runs = [[states.bits[box] for box in run] for run in column.runs(states.rules.boxes)]
    steps = [step for run in runs for step in pairwise(run)]
    for written in range(upper, states.full + 1, states.upper + 1):
        if all(written & first or not written & second for first, second in steps):
            yield written


def model(states: States, written: int) -> int:
    """The grid that this one is stored relative to: that without its first lower box, or -1."""
    lower = written & ~(states.upper | states.middle | states.joker)
    return written ^ (lower & -lower) if lower else -1
