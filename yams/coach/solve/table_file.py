"""Write a solved column in the format of `yams.coach.values.value_table`, or read all of one."""

import zlib
from collections.abc import Callable, Iterable
from math import prod
from typing import Any, NamedTuple

import numpy as np

from yams.coach.solve.column import ColumnSolver
from yams.coach.solve.grids import Grids, Stack, count_states
from yams.coach.solve.turns import Array
from yams.coach.values import data_files
from yams.coach.values.exact import Solution
from yams.coach.values.states import States, states_of
from yams.coach.values.value_table import FORMAT, ValueTable, base_grid
from yams.errors import Refusal
from yams.rules import Order, Rules

# Time doubles with each box that can be written in any order, and a state takes 8 bytes.
# It takes under 1 in the table, whose file the commands read only up to 100 MB.
MAX_BOXES, MAX_STATES = 20, 100_000_000

Watch = Callable[[Iterable[Any], int, str], Iterable[Any]]
"""A function that long work passes through, with the number of its items and their name."""


def _unwatched(items: Iterable[Any], _count: int, _unit: str) -> Iterable[Any]:
    return items


class SolvedTable(NamedTuple):
    """A value table's bytes, the average under perfect play, and the number of states."""

    data: bytes
    average: float
    states: int


def solve_table(rules: Rules, watch: Watch = _unwatched) -> SolvedTable:
    """Solve a sheet of one column."""
    column, *others = rules.columns
    if others:
        raise Refusal("only a sheet of one column can be solved, not {n}", n=len(rules.columns))
    if rules.saved_throws:
        raise Refusal('a sheet with saved throws cannot be solved: try it without "saved_throws"')
    if column.order is Order.ANY and len(rules.boxes) > MAX_BOXES:
        raise Refusal("at most {limit} boxes in any order can be solved", limit=MAX_BOXES)
    if (count := count_states(states_of(rules, column))) > MAX_STATES:
        raise Refusal("this sheet has {n} states, too many to solve", n=f"{count:,}")
    solver = ColumnSolver(rules, column, precise=True)
    list(watch(solver.solve(), len(solver.steps), "steps solved"))
    solution = Solution(data_files.fingerprint(rules))
    data = encode(solution.values(column), solver.grids, solution.scale, watch)
    return SolvedTable(data, round(solver.grids[0].item(), 4), count)


def encode(name: str, grids: Grids, scale: int, watch: Watch = _unwatched) -> bytes:
    """The bytes of the value table `name`, with each value rounded to 1/`scale`."""
    uppers = range(grids.states.upper + 1)
    blocks = [_block(grids, upper, scale) for upper in watch(uppers, len(uppers), "pages written")]
    header = {"start": round(grids[0].item(), 4), "scale": scale, "pages": list(map(len, blocks))}
    made_for = data_files.fingerprint(grids.states.rules)
    return data_files.pack(name, FORMAT, made_for, header, b"".join(blocks))


def decode(table: ValueTable) -> tuple[Array, Array]:
    """By boxes written, where their grid starts or else -1; and every grid in turn, in units."""
    states = table.states
    starts = np.full(states.full + 1, -1)
    blocks: list[Array] = []
    for upper in filter(states.with_upper, range(states.upper + 1)):
        places, planes = table.block(upper)
        written = np.array(list(places))
        firsts, rows = np.array(list(places.values())), len(states.needs(upper))
        block = np.zeros(firsts[-1] + rows * states.memories(int(written[-1])), np.int32)
        for weight, plane in planes.items():
            block += weight * np.asarray(plane[: block.size], np.int32)
        for core in np.unique(cores := written & states.remembered).tolist():
            shape = rows, states.memories(core)
            at = firsts[cores == core, None, None] + np.arange(prod(shape)).reshape(shape)
            block[at] = _sums(states, Stack(written[cores == core], block[at]))
        starts[written] = firsts + sum(map(len, blocks))
        blocks.append(block)
    return starts, np.concatenate(blocks)


def _block(grids: Grids, upper: int, scale: int) -> bytes:
    """The compressed grids of the states that have the same upper boxes written."""
    differences: dict[int, Array] = {}
    for core, stack in grids.stacks.items():
        if core & grids.states.upper == upper:
            differences.update(_differences(grids.states, stack, scale))
    if not differences:
        return b""
    steps = np.concatenate([differences[written] for written in sorted(differences)])
    deflate, block = zlib.compressobj(level=9, strategy=zlib.Z_FILTERED), b""
    while steps.any():
        low = steps.astype(np.int8)
        block += deflate.compress(low.tobytes()) + deflate.flush(zlib.Z_BLOCK)  # A code for each.
        steps = (steps - low) >> 8
    return block + deflate.flush()


def _differences(states: States, stack: Stack, scale: int) -> Iterable[tuple[int, Array]]:
    """The numbers that are stored for each grid of a stack, by its boxes written."""
    whole = np.rint(stack.values * scale).astype(np.int32)
    bases = _bases(states, stack)
    has_base = np.isin(bases, stack.written)
    whole[has_base] -= whole[stack.places(bases[has_base])]
    steps = np.diff(np.diff(whole, axis=1, prepend=0), axis=2, prepend=0)
    return zip(stack.written.tolist(), steps.reshape(len(steps), -1), strict=True)


def _sums(states: States, stack: Stack) -> Array:
    """The grids of a stack, from the differences that are stored for them."""
    whole, bases = stack.values.cumsum(axis=1).cumsum(axis=2), _bases(states, stack)
    counts = np.bitwise_count(stack.written) * np.isin(bases, stack.written)
    for count in np.unique(counts[counts > 0]):  # A base has fewer boxes written, so comes first.
        whole[counts == count] += whole[stack.places(bases[counts == count])]
    return whole


def _bases(states: States, stack: Stack) -> Array:
    return np.array([base_grid(states, written) for written in stack.written.tolist()])
