"""What the network is told of a column. Every feature means the same on any sheet.

A column's features are those of its open boxes and its rules, then of its bonus, then of its middle
term. Points are counted in the sheet's `unit`, so that a sheet with doubled points looks the same.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from math import log
from typing import NamedTuple

from yams.coach.values.chances import Throwing, chances_alone, mean_of_best
from yams.coach.values.guesses import (
    BONUS_TRIES,
    NO_STAKES,
    BonusGuesses,
    Features,
    Guess,
    MiddleGuesses,
    MiddlePoints,
    bonus_guesses,
    middle_guesses,
    stakes,
)
from yams.rules import FACES, Access, Box, Column, Middle, Rules, Section
from yams.rules.ruleset import Written

ROWS = 16  # Boxes that are made in much the same way share a row of features.
ROW_WIDTH = 3 + len(NO_STAKES)  # How many are open, due and nearly due; and their stakes.
NEARNESS = 0.7  # What a box counts for, for each one that must be written before it.

BOXES_WIDTH = ROWS * ROW_WIDTH
RULES_WIDTH = 12
BONUS_WIDTH = len(BONUS_TRIES) - 1 + len(FACES) * len(NO_STAKES)
MIDDLE_WIDTH = 4 * len(NO_STAKES)
WIDTH = BOXES_WIDTH + RULES_WIDTH + BONUS_WIDTH + MIDDLE_WIDTH
NO_MIDDLE = Guess(0, (0.0,) * MIDDLE_WIDTH)


@cache
def row_of(box: Box) -> int:
    """One row for each upper and middle box, and eight for the lower ones, by their easiest way."""
    if box.section is not Section.LOWER:
        return box.face - 1 if box.face else 6 + box.low_is_good
    shape = min((way.shape for way in box.ways), key=lambda shape: shape.size)
    if shape.row or shape.faces:
        return 8 + (shape.size > 4)
    if shape.alike[1:]:
        return 10 + (shape.size > 4)
    return 12 + min(max(shape.size - 2, 0), 3)


class ColumnState(NamedTuple):
    """All that the future of a column depends on."""

    open: frozenset[Box]
    needed: int  # Upper points short of the bonus.
    middle: MiddlePoints


class ColumnFeatures:
    """The guess and the features of one column, in any state."""

    def __init__(self, rules: Rules, column: Column, unit: float) -> None:
        self.rules, self.column, self.unit = rules, column, unit
        self.scale = column.times / unit  # From the column's own points to features.
        self._throwing = Throwing.of(rules, column)
        self._boxes = lru_cache(maxsize=64)(self._of_boxes)

    def state(self, written: Written) -> ColumnState:
        rules = self.rules
        upper = sum(points for box, points in written.items() if box.face)
        return ColumnState(
            frozenset(rules.boxes).difference(written),
            max(rules.bonus.target - upper, 0),
            tuple(map(written.get, rules.middle_boxes)),
        )

    def write(self, state: ColumnState, box: Box, points: int) -> ColumnState:
        open_boxes, needed, middle = state
        if box in (boxes := self.rules.middle_boxes):
            at = boxes.index(box)
            middle = (*middle[:at], points, *middle[at + 1 :])
        return ColumnState(
            open_boxes - {box}, max(needed - points, 0) if box.face else needed, middle
        )

    def guess(self, state: ColumnState) -> float:
        """The points to come with one try for each box, and those of the bonus and middle term."""
        boxes, faces = self._boxes(state.open)
        bonus = self.bonus_guesses.chance(faces, state.needed, 1) * self.rules.bonus.points
        middle = self.middle_guesses.term(state.middle) if self.middle_guesses else 0
        return (boxes.points + bonus + middle) * self.column.times

    def features(self, state: ColumnState) -> Features:
        (boxes, faces), scale = self._boxes(state.open), self.scale
        bonus, bonus_scale = (
            self.bonus_guesses.guess(faces, state.needed),
            scale * self.rules.bonus.points,
        )
        middle = self.middle_guesses.guess(state.middle) if self.middle_guesses else NO_MIDDLE
        return (
            *boxes.features,
            *self.of_rules,
            *[feature * bonus_scale for feature in bonus.features],
            *[feature * scale for feature in middle.features],
        )

    def _of_boxes(self, open_boxes: frozenset[Box]) -> tuple[Guess, tuple[int, ...]]:
        """The guess for these open boxes, and the faces of the upper ones."""
        runs = (
            [it.box for it in run if it.box in open_boxes] for run in self.rules.runs[self.column]
        )
        faces = sorted(box.face for box in open_boxes if box.face)
        return self.of_runs(runs), tuple(faces)

    @cached_property
    def of_rules(self) -> Features:
        rules, column = self.rules, self.column
        last_throws = rules.last_turn_throws - rules.throws if column in rules.stages[-1] else 0
        return (
            column.access is Access.NOMINATION,
            column.or_all_thrown,
            column.access is Access.FIRST_THROW,
            column.access is Access.ALL_THROWN,
            column.only_best,
            rules.middle is Middle.ORDERED,
            rules.dice == 5,
            rules.counted == 6,
            log(rules.throws / 3),
            rules.throws == 1,
            max(last_throws, 0) / 2,
            min(last_throws, 0) / 2,
        )

    def of_runs(self, runs: Iterable[Sequence[Box]]) -> Guess:
        """The guess for some runs of open boxes. It is the sum of each run's."""
        points, features = 0.0, [0.0] * BOXES_WIDTH
        for run in runs:
            for wait, box in enumerate(run):
                own, start = self._alone[box], row_of(box) * ROW_WIDTH
                points += own.points
                for place, feature in enumerate(
                    (1, not wait, NEARNESS**wait, *own.features), start
                ):
                    features[place] += feature
        return Guess(points, tuple(features))

    @cached_property
    def _alone(self) -> Mapping[Box, Guess]:
        """The guess for each box's own points. A middle box has none."""

        def guess(box: Box) -> Guess:
            if box.section is Section.MIDDLE:
                return Guess(0, NO_STAKES)
            chances = chances_alone(box, self._throwing, low=False)
            return Guess(mean_of_best(chances, 1), tuple(it * self.scale for it in stakes(chances)))

        return {box: guess(box) for box in self.rules.boxes}

    @cached_property
    def bonus_guesses(self) -> BonusGuesses:
        ones = Box("", Section.UPPER, face=1, counted=self.rules.counted)
        return bonus_guesses(chances_alone(ones, self._throwing, low=False))

    @cached_property
    def middle_guesses(self) -> MiddleGuesses | None:
        rules = self.rules
        if not rules.middle_boxes:
            return None
        alone = replace(
            self._throwing.rules(rules.middle_boxes),
            middle=rules.middle,
            negative_middle_counts=rules.negative_middle_counts,
        )
        return middle_guesses(alone, self._throwing)


def unit_of(rules: Rules, columns: Sequence[Column]) -> float:
    """The points at stake in a cell of these columns, on average."""
    at_stake = 0.0
    for column in columns:
        own = ColumnFeatures(rules, column, unit=1)
        features = own.features(own.state({}))
        rows = range(0, BOXES_WIDTH, ROW_WIDTH)
        at_stake += sum(sum(features[row + 3 : row + ROW_WIDTH]) for row in rows)
        at_stake += rules.bonus.points * column.times + sum(features[-len(NO_STAKES) :])
    return max(at_stake / (len(columns) * len(rules.boxes)), 1)
