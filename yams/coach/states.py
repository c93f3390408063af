"""The states of a column that a value table is indexed by: only what its future depends on.

Points are credited, which means counted as won, as soon as they are certain: the bonus when its
target is reached, and maximum × ones and minimum × ones each when both its boxes are written. A
state need not remember credited points, which keeps the states few.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from yams.rules import COUNTED, FACES, Box, Column, Rules, Section
from yams.rules.boxes import MAXIMUM, MINIMUM, ONES, YAMS
from yams.sheet import Entry, Sheet

SUMS = range(COUNTED * FACES[0], COUNTED * FACES[-1] + 1)


class State(NamedTuple):
    """The state of a column between turns."""

    written: int  # A bit for each box, the top one lowest.
    needed: int  # Upper points short of the bonus; 0 once it is won or out of reach.
    memory: int  # The points written that the middle term, or a later Yams, still depends on.


class States:
    """The states of a column under some rules, and the steps between them.

    Those with the same boxes written form a grid: `needs` are its rows, `memories` its columns.

    >>> from yams.rules import GAMES
    >>> states = States(GAMES["yamb"])
    >>> state, credit = states.step(states.start, ONES, Entry(3))
    >>> states.step(state, MAXIMUM, Entry(25))
    (State(written=65, needed=57, memory=3), 75)
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.bits = {box: 1 << place for place, box in enumerate(rules.boxes)}
        self.start = State(0, rules.bonus.target, 0)
        self.full = self._mask(rules.boxes)
        self.upper = self._mask(rules.sections[Section.UPPER])
        self.middle = self._mask((ONES, MAXIMUM, MINIMUM)) if MAXIMUM in self.bits else 0
        self.joker = self.bits[YAMS] if rules.later_yams_bonus else 0
        self._reach = [
            COUNTED * sum(box.face for box, bit in self.bits.items() if not written & bit)
            for written in range(self.upper + 1)
        ]
        self._needs = cache(self._list_needs)

    def of(self, sheet: Sheet, column: Column) -> tuple[State, int]:
        """The state of a column on a sheet, and the points credited to it so far."""
        state, credited = self.start, 0
        for box, cell in sheet.rules.grid[column].items():
            if cell in sheet.points:
                state, credit = self.step(state, box, Entry(sheet.points[cell]))
                credited += credit
        return state, credited

    def step(self, state: State, box: Box, entry: Entry) -> tuple[State, int]:
        """The state after writing `entry` in `box`, and the points which that makes certain."""
        written = state.written | self.bits[box]
        needed, bonus = self.step_needed(written, state.needed, box, entry.points)
        memory, points = self.step_memory(written, state.memory, box, entry.points)
        return State(written, needed, memory), points + bonus + entry.extra

    def step_needed(self, written: int, needed: int, box: Box, points: int) -> tuple[int, int]:
        """The new `needed` after a step, and any bonus won. `written` includes the box."""
        if not box.face or not needed:
            return needed, 0
        if points >= needed:
            return 0, self.rules.bonus.points
        return (needed - points if needed - points <= self._reach[written & self.upper] else 0), 0

    def step_memory(self, written: int, memory: int, box: Box, points: int) -> tuple[int, int]:
        """The new `memory` after a step, and the points credited apart from the bonus.

        Until `ones` is written, the memory is maximum − minimum so far.
        """
        bit = self.bits[box]
        if bit & self.joker:
            return points, points
        if not bit & self.middle:
            return memory, points
        complete = written & self.middle == self.middle
        if box is ONES:
            return 0 if complete else points, points + memory * points
        signed = points if box is MAXIMUM else -points
        if written & self.bits[ONES]:
            return 0 if complete else memory, memory * signed
        return memory + signed, 0

    def needs(self, written: int) -> tuple[int, ...]:
        """Every `needed` that can go with these boxes written, ascending."""
        return self._needs(written & self.upper)

    def memories(self, written: int) -> range:
        """Every `memory` that can go with these boxes written, ascending."""
        if written & self.joker:
            return range(0, YAMS.premium[0] + 1, YAMS.premium[0])
        if written & self.middle in (0, self.middle):
            return range(1)
        if written & self.bits[ONES]:
            return range(COUNTED + 1)
        high = SUMS if written & self.bits[MAXIMUM] else range(1)
        low = SUMS if written & self.bits[MINIMUM] else range(1)
        return range(high[0] - low[-1], high[-1] - low[0] + 1)

    def _list_needs(self, written: int) -> tuple[int, ...]:
        if not written:
            return (self.start.needed,)
        box = self.rules.boxes[written.bit_length() - 1]
        steps = (
            self.step_needed(written, needed, box, count * box.face)
            for needed in self.needs(written ^ self.bits[box])
            for count in range(COUNTED + 1)
        )
        return tuple(sorted({needed for needed, _bonus in steps}))

    def _mask(self, boxes: Iterable[Box]) -> int:
        return sum(self.bits[box] for box in boxes)


states_of = cache(States)
