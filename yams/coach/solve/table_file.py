"""Write a solved column in the format that `yams.coach.values.value_table` reads."""

import zlib
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from yams.coach.solve.column import ColumnSolver, Grids
from yams.coach.solve.turns import Array
from yams.coach.values import data_files
from yams.coach.values.exact import Solution
from yams.coach.values.states import States
from yams.coach.values.value_table import FORMAT, base_grid
from yams.errors import Refusal
from yams.rules import Order, Rules

# Time doubles with each box that can be written in any order, and a state takes 8 bytes.
MAX_BOXES, MAX_STATES = 18, 100_000_000


class SolvedTable(NamedTuple):
    """A value table's bytes, the average under perfect play, and the number of states."""

    data: bytes
    average: float
    states: int


def solve_table(
    rules: Rules, watch: Callable[[Iterable[Array], int], Iterable[Array]] = lambda steps, _: steps
) -> SolvedTable:
    """Solve a sheet of one column. The steps and their number pass through `watch`."""
    column, *others = rules.columns
    if others:
        raise Refusal("only a sheet of one column can be solved, not {n}", n=len(rules.columns))
    if column.order is Order.ANY and len(rules.boxes) > MAX_BOXES:
        raise Refusal("at most {limit} boxes in any order can be solved", limit=MAX_BOXES)
    solver = ColumnSolver(rules, column)
    states = solver.states
    count = sum(len(states.needs(written)) * states.memories(written) for written in solver.order)
    if count > MAX_STATES:
        raise Refusal("this sheet has {n} states, too many to solve", n=f"{count:,}")
    *_, start = watch(solver.solve(), len(solver.order))
    solution = Solution(data_files.fingerprint(rules))
    data = encode(solution.values(column), states, solver.grids, solution.scale)
    return SolvedTable(data, round(start.item(), 4), count)


def encode(name: str, states: States, grids: Grids, scale: int) -> bytes:
    """The bytes of the value table `name`, with each value rounded to 1/`scale`."""
    whole = {written: np.rint(grid * scale).astype(np.int32) for written, grid in grids.items()}
    blocks = [
        _block(states, {written: whole[written] for written in states.with_upper(upper)})
        for upper in range(states.upper + 1)
    ]
    header = {"start": round(grids[0].item(), 4), "scale": scale, "pages": list(map(len, blocks))}
    return data_files.pack(
        name, FORMAT, data_files.fingerprint(states.rules), header, b"".join(blocks)
    )


def _block(states: States, grids: Grids) -> bytes:
    """The compressed grids of the states that have the same upper boxes written."""
    if not grids:
        return b""
    residues = (grid - grids.get(base_grid(states, written), 0) for written, grid in grids.items())
    steps = np.concatenate(
        [np.diff(np.diff(grid, axis=0, prepend=0), axis=1, prepend=0).ravel() for grid in residues]
    )
    deflate, block = zlib.compressobj(level=9, strategy=zlib.Z_FILTERED), b""
    while steps.any():
        low = steps.astype(np.int8)
        block += deflate.compress(low.tobytes()) + deflate.flush(zlib.Z_BLOCK)  # A code for each.
        steps = (steps - low) >> 8
    return block + deflate.flush()
