"""What a column's state must remember of the points written, worked out from the rules.

The middle term and a later Yams depend on the points in a few boxes. Two ways of having written
those are the same memory if every way of going on adds the same points to both. Whatever else
they differ by is already certain, and is credited at once.
"""

from functools import cache
from itertools import product

from yams.coach.turns.solver import outcomes
from yams.rules import Access, Box, Column, Middle, Rules, Section

Points = frozenset[tuple[Box, int]]
Future = tuple[int, ...]  # What each way of going on would add, beside what the first would.


class Memories:
    """The memories of one column. Each is a number, among those with the same boxes written."""

    def __init__(self, rules: Rules, column: Column) -> None:
        self._rules, self._column = rules, column
        self.boxes = (*rules.middle_boxes, *filter(None, [rules.yams_box]))
        self.examples = cache(self._examples)
        self.step = cache(self._step)
        self._appraise = cache(self._credit_and_future)
        self._possible = cache(self._possible_points)

    def _examples(self, written: frozenset[Box]) -> list[Points]:
        """For each memory with these boxes written, some points that have it."""
        choices = ([(box, points) for points in self._possible(box)] for box in written)
        found = {self._appraise(points)[1]: points for points in map(frozenset, product(*choices))}
        return [found[future] for future in sorted(found)]

    def _step(self, written: frozenset[Box], memory: int, box: Box, points: int) -> tuple[int, int]:
        """The memory once dice worth `points` go in `box`, and the middle term's new credit."""
        before = self.examples(written)[memory]
        after = before | {(box, self._rules.allowed(points, box, self._column, dict(before)))}
        credit, future = self._appraise(after)
        if len(after) == len(self.boxes) and not self._rules.yams_box:
            return 0, credit - self._appraise(before)[0]
        futures = [self._appraise(example)[1] for example in self.examples(written | {box})]
        return futures.index(future), credit - self._appraise(before)[0]

    def _credit_and_future(self, points: Points) -> tuple[int, Future]:
        rules, written = self._rules, dict(points)
        earns_later = bool(rules.yams_box and written.get(rules.yams_box))
        rest = [box for box in rules.middle_boxes if box not in written]
        if len(rest) == len(rules.middle_boxes):
            return 0, (earns_later,)
        terms = []
        for later in product(*map(self._possible, rest)):
            written.update(zip(rest, later, strict=True))
            if rest:
                written[rest[-1]] = rules.allowed(later[-1], rest[-1], self._column, written)
            terms.append(rules.middle_term(written) or 0)
        return terms[0], (earns_later, *(term - terms[0] for term in terms))

    def _possible_points(self, box: Box) -> list[int]:
        rules, column = self._rules, self._column
        throws = range(1, box.settled_throw + 1)
        entries = (entry for throw in throws for entry in outcomes(box, rules.dice, throw).entries)
        possible = {rules.allowed(entry.points, box, column, {}) for entry in entries}
        is_ordered = box.section is Section.MIDDLE and rules.middle is Middle.ORDERED
        return sorted(
            possible | {0} if is_ordered or column.access is Access.ALL_THROWN else possible
        )
