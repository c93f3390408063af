"""Scorecards as NumPy arrays. A column is three integers, which index arrays of guesses."""

from functools import cache
from itertools import product
from typing import NamedTuple, Self

import numpy as np

from tools.train.turns import Floats, Ints, turn_player
from yams.coach.values.features import (
    BOXES,
    MAXIMUM,
    MINIMUM,
    ONES,
    Guess,
    bonus_guess,
    box_feature,
    middle_guess,
)
from yams.rules import COUNTED, FACES, Bonus, Box, Column, Rules, Section

RADIX = COUNTED * max(FACES) + 2  # A middle box is a digit: 0 while open, else its points + 1.
DIGITS = {ONES: RADIX**2, MAXIMUM: RADIX, MINIMUM: 1}
MASKS = np.arange(2 ** len(BOXES))
BITS = (MASKS[:, None] >> np.arange(len(BOXES)) & 1).astype(bool)


class Columns(NamedTuple):
    """Columns of scorecards, as three integer arrays of the same shape."""

    open: Ints  # A bit for each of `BOXES`.
    needed: Ints  # Upper points short of the bonus.
    middle: Ints  # The middle term's three boxes, as digits in base `RADIX`.

    def at(self, *index: Ints | int) -> Self:
        return type(self)(*(field[index] for field in self))


class Guesses(NamedTuple):
    """Every `Guess` of the bonus, or of the middle term. One `kind` has the same features."""

    points: Floats
    features: Floats
    kind: Ints

    @classmethod
    def of(cls, guesses: list[Guess]) -> Self:
        points, features = (np.array(field, np.float32) for field in zip(*guesses, strict=True))
        return cls(points, features, np.unique(features + 0, axis=0, return_inverse=True)[1])


@cache
def bonus_guesses(bonus: Bonus) -> Guesses:
    faces = [tuple(face for face in FACES if bits[face - 1]) for bits in BITS[: 2 ** len(FACES)]]
    states = product(range(bonus.target + 1), faces)
    return Guesses.of([bonus_guess(bonus, faces, needed) for needed, faces in states])


@cache
def middle_guesses(negative_counts: bool) -> Guesses:
    ones, sums = [None, *range(COUNTED + 1)], [None, *range(RADIX - 1)]
    states = product(ones, sums, sums)
    return Guesses.of([middle_guess(*state, negative_counts) for state in states])


class Outcomes:
    """Every score that a turn can write in a column, box after box, and how each comes about."""

    def __init__(self, boxes: tuple[Box, ...], dice: int, throws: int) -> None:
        self.player = turn_player(dice)
        rolls = self.player.rolls
        scores = np.array(
            [[[box.score(roll, n + 1) for roll in rolls] for n in range(throws)] for box in boxes]
        )
        outcomes = [
            (box, points) for box, s in zip(boxes, scores, strict=True) for points in np.unique(s)
        ]
        self.box = np.array([BOXES.index(box.name) for box, _ in outcomes])
        self.upper = np.array([(box.section is Section.UPPER) * p for box, p in outcomes])
        self.plain = np.array([(box.section is not Section.MIDDLE) * p for box, p in outcomes])
        self.middle = np.array([DIGITS.get(box, 0) * (p + 1) for box, p in outcomes])

        self.spans: list[slice] = []
        written, self.odds = [], []
        for box, score in zip(boxes, scores, strict=True):
            points, outcome = np.unique(score, return_inverse=True)
            start = sum(span.stop - span.start for span in self.spans)
            values = (-points if box.low_is_good else points).astype(np.float32)
            self.spans.append(slice(start, start + len(points)))
            written.append(start + outcome)
            self.odds.append(self.player.odds(list(outcome), values))
        self.written = np.stack(written, axis=1)  # By throw, box and roll.


outcomes_of = cache(Outcomes)


class RuleArrays:
    """A sheet as lookup arrays, with the operations on `Columns` that self-play needs."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.outcomes = outcomes_of(rules.boxes, rules.dice, rules.throws)
        self.bonus = bonus_guesses(rules.bonus)
        self.middle = middle_guesses(rules.negative_middle_counts)
        by_name = {box.name: box_feature(box) for box in rules.boxes}
        self.box_features = BITS * np.array([by_name.get(name, 0) for name in BOXES], np.float32)
        self.due = np.array([self._due(column) for column in rules.columns])

    def blank(self, games: int) -> Columns:
        """Empty scorecards, by column and game."""
        every_box = sum(1 << BOXES.index(box.name) for box in self.rules.boxes)
        shape = len(self.rules.columns), games
        return Columns(*(np.full(shape, n) for n in (every_box, self.rules.bonus.target, 0)))

    def write(self, columns: Columns, outcome: Ints) -> Columns:
        return Columns(
            columns.open - (1 << self.outcomes.box[outcome]),
            np.maximum(columns.needed - self.outcomes.upper[outcome], 0),
            columns.middle + self.outcomes.middle[outcome],
        )

    def guess(self, columns: Columns) -> Floats:
        """The points of the bonus and the middle term by rule of thumb, exact once settled."""
        return self.bonus.points[_bonus_index(columns)] + self.middle.points[columns.middle]

    def features(self, columns: Columns) -> Floats:
        parts = (
            self.box_features.take(columns.open, axis=0),
            self.bonus.features.take(_bonus_index(columns), axis=0),
            self.middle.features.take(columns.middle, axis=0),
        )
        return np.concatenate(parts, axis=-1)

    def kind(self, columns: Columns) -> Ints:
        """A number that is the same for columns with the same features."""
        bonus = self.bonus.kind[_bonus_index(columns)] * len(self.middle.kind)
        return (bonus + self.middle.kind[columns.middle]) * len(MASKS) + columns.open

    def _due(self, column: Column) -> Ints:
        """For each mask of open boxes, the mask of those that the column's order allows."""
        due = np.zeros_like(MASKS)
        for run in self.rules.runs[column]:
            head = np.zeros_like(MASKS)
            for cell in run:
                head = np.where(head, head, MASKS & 1 << BOXES.index(cell.box.name))
            due |= head
        return due


def _bonus_index(columns: Columns) -> Ints:
    """Where each column is in `bonus_guesses`."""
    index: Ints = columns.needed << len(FACES) | columns.open & 2 ** len(FACES) - 1
    return index
