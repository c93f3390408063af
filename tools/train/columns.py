"""A column of many scorecards as NumPy arrays, which index tables of the coach's own guesses."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple, Self

import numpy as np

from tools.train.outcomes import Outcomes
from tools.train.turns import Bools, Floats, Ints
from yams.coach.values.features import NO_MIDDLE, ColumnFeatures
from yams.coach.values.guesses import BonusGuesses, Guess, MiddleGuesses
from yams.rules import FACES, Middle, Section

MOST_NEEDED = 6 * sum(FACES)
OPEN = -1  # In place of a box's points.
SUMS, COUNTS = 6 * FACES[-1] + 2, 6 + 2  # The states of a middle box, and of the box of ones.


class States(NamedTuple):
    """States of one column, as integer arrays that broadcast together."""

    open: Ints  # A bit for each box.
    faces: Ints  # A bit for each open upper box.
    needed: Ints  # Upper points short of the bonus.
    high: Ints
    low: Ints
    ones: Ints

    def at(self, index: Ints) -> Self:
        return type(self)(*(field[index] for field in self))


class Table(NamedTuple):
    """Many guesses."""

    points: Floats
    features: Floats

    @classmethod
    def of(cls, guesses: Sequence[Guess]) -> Self:
        return cls(*(np.array(field, np.float32) for field in zip(*guesses, strict=True)))


@cache
def bonus_table(guesses: BonusGuesses) -> Table:
    """By `needed`, and then by `faces`."""
    sets = [tuple(face for face in FACES if bits >> face - 1 & 1) for bits in range(64)]
    guess = cache(guesses.guess)
    states = product(range(MOST_NEEDED + 1), sets)
    return Table.of([guess(faces, min(needed, 6 * sum(faces) + 1)) for needed, faces in states])


@cache
def middle_table(guesses: MiddleGuesses | None) -> Table:
    """By `high`, `low` and `ones`."""
    sums, counts = [None, *range(SUMS - 1)], [None, *range(COUNTS - 1)]
    states = product(sums, sums, counts)
    return Table.of([guesses.guess(state) if guesses else NO_MIDDLE for state in states])


class ColumnArrays:
    """The rules and the guesses of one column, for any number of its `States` at once."""

    def __init__(self, column: ColumnFeatures, outcomes: Outcomes) -> None:
        self._column, self._outcomes = column, outcomes
        rules, boxes = column.rules, column.rules.boxes
        self._bits = 1 << np.arange(len(boxes))
        runs = [[cell.box for cell in run] for run in rules.runs[column.column]]
        places = [(run, run.index(box)) for box in boxes for run in runs if box in run]
        self._before = np.array(
            [sum(1 << boxes.index(it) for it in run[:at]) for run, at in places]
        )
        self._runs = Table.of([column.of_runs([run[at:]]) for run, at in places])  # By the box due.
        self._bonus = bonus_table(column.bonus_guesses)
        self._middle = middle_table(column.middle_guesses)
        self._is_in_term = [
            np.array([(box,) == rules.middle_boxes[at : at + 1] for box, _ in outcomes.all])
            for at in range(3)
        ]
        self._face_bits = np.array([1 << box.face >> 1 for box, _ in outcomes.all])
        counts = np.array([box.section is not Section.MIDDLE for box, _ in outcomes.all])
        self.points = (outcomes.points * counts * column.column.times).astype(np.float32)
        self.entered = np.array(  # For each outcome of the dice, the one that stands in the cell.
            [
                outcomes.place[box, rules.allowed(points, box, column.column, {})]
                for box, points in outcomes.all
            ]
        )

    def blank(self, games: int) -> States:
        rules = self._column.rules
        faces, needed = np.bitwise_or.reduce(self._face_bits), min(rules.bonus.target, MOST_NEEDED)
        start = (self._bits.sum(), faces, needed, OPEN, OPEN, OPEN)
        return States(*(np.full(games, field) for field in start))

    def due(self, states: States) -> Bools:
        """Whether each box is the next of its run."""
        due: Bools = states.open[..., None] & (self._bits | self._before) == self._bits
        return due

    def write(self, states: States, outcome: Ints) -> States:
        points, face_bits = self._outcomes.points[outcome], self._face_bits[outcome]
        is_high, is_low, is_ones = (is_box[outcome] for is_box in self._is_in_term)
        high, low = np.where(is_high, points, states.high), np.where(is_low, points, states.low)
        if self._column.rules.middle is Middle.ORDERED:
            is_barred = (high > 0) & (high <= low)
            high, low = high * ~(is_barred & is_high), low * ~(is_barred & is_low)
        return States(
            states.open & ~self._bits[self._outcomes.box[outcome]],
            states.faces & ~face_bits,
            np.maximum(states.needed - points * (face_bits > 0), 0),
            *(high, low, np.where(is_ones, points, states.ones)),
        )

    def guess(self, states: States) -> Floats:
        """The points to come with one try for each box, and those of the bonus and middle term."""
        bonus = self._bonus.points[_bonus_place(states)] * self._column.rules.bonus.points
        middle, boxes = (
            self._middle.points[_middle_place(states)],
            self.due(states) @ self._runs.points,
        )
        guess: Floats = (boxes + bonus + middle) * self._column.column.times
        return guess

    def features(self, states: States) -> Floats:
        column, count = self._column, len(states.open)
        parts = (
            self.due(states).astype(np.float32) @ self._runs.features,
            np.tile(np.array(column.of_rules, np.float32), (count, 1)),
            self._bonus.features[_bonus_place(states)] * (column.scale * column.rules.bonus.points),
            self._middle.features[_middle_place(states)] * column.scale,
        )
        return np.concatenate(parts, axis=1)


def _bonus_place(states: States) -> Ints:
    return states.needed * 64 + states.faces


def _middle_place(states: States) -> Ints:
    place: Ints = ((states.high - OPEN) * SUMS + states.low - OPEN) * COUNTS + states.ones - OPEN
    return place
