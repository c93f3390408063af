"""A number for every state of a column, laid out so that many grids can be worked on at once."""

from collections.abc import Callable, Iterator
from copy import copy
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import DTypeLike

from yams.coach.solve.turns import Array
from yams.coach.values.states import States


class Stack(NamedTuple):
    """The grids with the same `core` of boxes written, which all have the same shape."""

    written: Array  # The boxes written in each grid, ascending.
    values: Array  # By grid, need and memory.

    def places(self, written: Array | int) -> Array:
        return np.asarray(self.written.searchsorted(written))


class Grids:
    """The grids of a column, all 0 at first. Index it by the boxes written to get one."""

    def __init__(self, states: States, dtype: DTypeLike) -> None:
        self.states = states
        self.stacks = {
            core: Stack(written, np.zeros((len(written), *states.shape(core)), dtype))
            for core, written in by_core(states)
        }

    def __getitem__(self, written: int) -> Array:
        stack = self.stacks[self.states.core(written)]
        grid: Array = stack.values[int(stack.places(written))]
        return grid

    def map(self, function: Callable[[Array], Array]) -> Self:
        """These grids, with `function` applied to their values."""
        mapped = copy(self)
        mapped.stacks = {
            core: Stack(written, function(values))
            for core, (written, values) in self.stacks.items()
        }
        return mapped


def by_core(states: States) -> Iterator[tuple[int, Array]]:
    """Each core, ascending, and the sets of boxes with that core that the order allows."""
    allowed = [written for upper in range(states.upper + 1) for written in states.with_upper(upper)]
    written = np.sort(allowed)
    cores = written & (states.upper | states.remembered)
    return ((core, written[cores == core]) for core in np.unique(cores).tolist())


def count_states(states: States) -> int:
    shapes = ((len(written), *states.shape(core)) for core, written in by_core(states))
    return sum(grids * needs * memories for grids, needs, memories in shapes)
