"""Every number of points that a turn can write in a column, and how the dice lead to each."""

from functools import cache

import numpy as np

from tools.train.turns import Floats, Ints, turn_player
from yams.coach.turns.solver import outcomes
from yams.coach.values.chances import merit
from yams.rules import Box, Rules, Section


class Outcomes:
    """A sheet's outcomes, box after box. Each box's first is 0 points.

    The network values only the `sampled` ones. A lower box leaves the same features whatever it
    scores, and a middle box nearly so, so `spread` gives the others' values from those.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.all = [(box, points) for box in rules.boxes for points in _points(box, rules.dice)]
        self.place = {outcome: place for place, outcome in enumerate(self.all)}
        self.box = np.array([rules.boxes.index(box) for box, _ in self.all])
        self.points = np.array([points for _, points in self.all])
        self.zero = np.array([self.place[box, 0] for box, _ in self.all])
        self.spans = [np.flatnonzero(self.box == box) for box in range(len(rules.boxes))]
        self.of_rolls = np.array(  # By throw from 0, box and roll.
            [
                [self.place[box, 0] + _of_rolls(box, rules.dice, throw) for box in rules.boxes]
                for throw in range(max(rules.throws, rules.last_turn_throws))
            ]
        )
        self.sampled = np.array([self.place[it] for it in self.all if _is_sampled(*it)])
        self.spread = np.zeros((len(self.all), len(self.sampled)), np.float32)
        for span in self.spans:
            own = np.flatnonzero(np.isin(self.sampled, span))
            known = self.points[self.sampled[own]]
            for place, weights in zip(own, np.eye(len(own)), strict=True):
                self.spread[span, place] = np.interp(self.points[span], known, weights)

    def odds(self, box: int, throws: int) -> Floats:
        """For each first roll, the chance of each of a box's outcomes once it is nominated."""
        rules = self._rules
        return _odds(rules.boxes[box], rules.dice, throws, low=rules.prefers_low(rules.boxes[box]))


def _is_sampled(box: Box, points: int) -> bool:
    if box.section is Section.MIDDLE:
        return points % box.counted == 0
    return box.section is Section.UPPER or not points


@cache
def _points(box: Box, dice: int) -> list[int]:
    throws = range(1, box.settled_throw + 1)
    return sorted({0, *(it.points for n in throws for it in outcomes(box, dice, n).entries)})


@cache
def _of_rolls(box: Box, dice: int, throw: int) -> Ints:
    entries, places = outcomes(box, dice, throw + 1)
    return np.searchsorted(_points(box, dice), [entries[place].points for place in places])


@cache
def _odds(box: Box, dice: int, throws: int, *, low: bool) -> Floats:
    values = np.array([merit(points, low=low) for points in _points(box, dice)], np.float32)
    return turn_player(dice).odds([_of_rolls(box, dice, n) for n in range(throws)], values)
