"""What each roll is worth in the best of some boxes, in many states at once.

A box tells few rolls apart, and so do most pairs of boxes. So the boxes are compared two by two,
with a row for each class of rolls that they tell apart, and spread over the rolls only at the end.
"""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from yams.coach.solve.turns import Array
from yams.coach.turns.solver import outcomes
from yams.rules import Box

Target = tuple[Box, int]  # A box, and the throw after which it is written.
Payoffs = Mapping[Target, Array]  # A row for each entry that it can get, a column for each state.
Targets = frozenset[Target]


class Comparison(NamedTuple):
    """Two sets of targets, and the row of each that goes with each row of their union."""

    left: Targets
    left_rows: Array
    right: Targets
    right_rows: Array


def stops_of(payoffs: Payoffs, dice: int, throws: range) -> list[Array]:
    """After each throw, what each roll is worth in the best of the boxes."""
    boxes = [box for box, throw in payoffs if throw == 1]
    targets = [tuple((box, min(throw, box.settled_throw)) for box in boxes) for throw in throws]
    best = {each: _best(payoffs, each, dice) for each in set(targets)}
    return [best[each] for each in targets]


def _best(payoffs: Payoffs, targets: tuple[Target, ...], dice: int) -> Array:
    best = {frozenset([target]): payoffs[target] for target in targets}
    for left, left_rows, right, right_rows in _comparisons(targets, dice):
        best[left | right] = both = best.pop(left).take(left_rows, axis=0)
        np.maximum(both, best.pop(right).take(right_rows, axis=0), out=both)
    [(every, values)] = best.items()
    return values.take(_classes(every, dice), axis=0)


@cache
def _comparisons(targets: tuple[Target, ...], dice: int) -> list[Comparison]:
    """The steps that join all the targets: each time, the two sets that make the fewest rows."""
    sets, steps = [frozenset([target]) for target in targets], []
    while len(sets) > 1:
        left, right = min(combinations(sets, 2), key=lambda two: _rows(two[0] | two[1], dice))
        _, rolls = np.unique(_classes(left | right, dice), return_index=True)
        rows = _classes(left, dice)[rolls], _classes(right, dice)[rolls]
        steps.append(Comparison(left, rows[0], right, rows[1]))
        sets = [*(other for other in sets if other not in (left, right)), left | right]
    return steps


@cache
def _rows(targets: Targets, dice: int) -> int:
    return int(_classes(targets, dice).max()) + 1


@cache
def _classes(targets: Targets, dice: int) -> Array:
    """The row of each roll. Rolls that make the same entries in all the targets share one."""
    classes = np.array(0)
    for box, throw in targets:
        entries, places = outcomes(box, dice, throw)
        _, classes = np.unique(classes * len(entries) + places, return_inverse=True)
    return classes
