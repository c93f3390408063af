"""The states of a column that a value table is indexed by: only what its future depends on.

Points are credited, which means counted as won, as soon as they are certain: the bonus when its
target is reached, and as much of the middle term as no later box can change. A state need not
remember credited points, which keeps the states few.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from yams.coach.values.memory import Memories
from yams.rules import Box, Column, Rules, Section
from yams.scorecard import Entry, Scorecard


class State(NamedTuple):
    """The state of a column between turns."""

    written: int  # A bit for each box: the upper ones lowest, each kind from the top down.
    needed: int  # Upper points short of the bonus; 0 once it is won or out of reach.
    memory: int  # Of the points written that the middle term, or a later Yams, still depends on.


class States:
    """The states of a column under some rules, and the steps between them.

    Those with the same boxes written form a grid: `needs` are its rows, memories its columns.

    >>> from yams.rules import GAMES
    >>> states = States(GAMES["yamb"], GAMES["yamb"].columns[0])
    >>> state, credit = states.step(states.start, GAMES["yamb"].boxes[0], Entry(3))
    >>> state.needed, states.memories(state.written)
    (57, 6)
    """

    def __init__(self, rules: Rules, column: Column) -> None:
        self.rules, self.column = rules, column
        self._boxes = sorted(rules.boxes, key=lambda box: not box.face)
        self._memories = _memories_of(
            rules, Column("", access=column.access, only_best=column.only_best)
        )
        self.bits = {box: 1 << place for place, box in enumerate(self._boxes)}
        self.start = State(0, rules.bonus.target, 0)
        self.full = self._mask(rules.boxes)
        self.upper = self._mask(rules.sections.get(Section.UPPER, ()))
        self.remembered = self._mask(self._memories.boxes)
        self._runs = [[self.bits[cell.box] for cell in run] for run in rules.runs[column]]
        self._reach = [
            rules.counted * sum(box.face for box, bit in self.bits.items() if not written & bit)
            for written in range(self.upper + 1)
        ]
        self._needs = cache(self._list_needs)
        self._boxes_in = cache(self._list_boxes)

    def of(self, scorecard: Scorecard) -> tuple[State, int]:
        """The state of the column on a scorecard, and the points credited to it so far."""
        state, credited = self.start, 0
        for box, points in scorecard.written(self.column).items():
            state, credit = self.step(state, box, Entry(points))
            credited += credit
        return state, credited

    def step(self, state: State, box: Box, entry: Entry) -> tuple[State, int]:
        """The state after writing `entry` in `box`, and the points which that makes certain."""
        needed, bonus = self.step_needed(state.written, state.needed, box, entry.points)
        memory, points = self.step_memory(state.written, state.memory, box, entry.points)
        return State(state.written | self.bits[box], needed, memory), points + bonus + entry.extra

    def step_needed(self, written: int, needed: int, box: Box, points: int) -> tuple[int, int]:
        """The new `needed` once dice worth `points` go in `box`, and any bonus won."""
        if not box.face or not needed:
            return needed, 0
        needed -= self.rules.allowed(points, box, self.column, {})
        if needed <= 0:
            return 0, self.rules.bonus.points * self.column.times
        return (needed if needed <= self._reach[written & self.upper | self.bits[box]] else 0), 0

    def step_memory(self, written: int, memory: int, box: Box, points: int) -> tuple[int, int]:
        """The new `memory` once dice worth `points` go in `box`, and the other points credited."""
        credit = 0
        if self.bits[box] & self.remembered:
            boxes = self._boxes_in(written & self.remembered)
            memory, credit = self._memories.step(boxes, memory, box, points)
        if box.section is not Section.MIDDLE:
            credit += self.rules.allowed(points, box, self.column, {})
        return memory, credit * self.column.times

    def core(self, written: int) -> int:
        """Those of the boxes written that the rows and columns of their grid depend on."""
        return written & (self.upper | self.remembered)

    def shape(self, written: int) -> tuple[int, int]:
        """How many rows and columns the grid has."""
        return len(self.needs(written)), self.memories(written)

    def needs(self, written: int) -> tuple[int, ...]:
        """Every `needed` that can go with these boxes written, ascending."""
        return self._needs(written & self.upper)

    def memories(self, written: int) -> int:
        """How many memories can go with these boxes written."""
        if written & self.remembered == self.remembered and not self.rules.yams_box:
            return 1
        return len(self.examples(written))

    def examples(self, written: int) -> list[frozenset[tuple[Box, int]]]:
        """For each of those memories, points in some boxes that would leave it."""
        return self._memories.examples(self._boxes_in(written & self.remembered))

    def due(self, written: int) -> list[Box]:
        """The boxes that the column's order allows next."""
        heads = (next((bit for bit in run if not written & bit), 0) for run in self._runs)
        return [self._boxes[bit.bit_length() - 1] for bit in heads if bit]

    def with_upper(self, upper: int) -> Sequence[int]:
        """Each set of boxes that the order allows with just these upper ones, ascending."""
        sets: Sequence[int] = range(upper, self.full + 1, self.upper + 1)
        for first, second in (step for run in self._runs for step in pairwise(run)):
            sets = [written for written in sets if written & first or not written & second]
        return sets

    def _list_needs(self, written: int) -> tuple[int, ...]:
        if not written:
            return (self.start.needed,)
        box = self._boxes[written.bit_length() - 1]
        before = written ^ self.bits[box]
        steps = (
            self.step_needed(before, needed, box, count * box.face)
            for needed in self.needs(before)
            for count in range(self.rules.counted + 1)
        )
        return tuple(sorted({needed for needed, _bonus in steps}))

    def _list_boxes(self, written: int) -> frozenset[Box]:
        return frozenset(box for box, bit in self.bits.items() if written & bit)

    def _mask(self, boxes: Iterable[Box]) -> int:
        return sum(self.bits[box] for box in boxes)


states_of = cache(States)
_memories_of = cache(Memories)
