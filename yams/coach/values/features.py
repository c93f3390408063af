"""The features of a Classic Yamb column: the inputs of the network that values a scorecard.

Two parts of a column's total depend on several boxes: the bonus and the middle term. Each has a
`Guess`: the points that a rule of thumb expects of it, and features from which a network corrects
the guess. Every feature is 0 once its part is settled, so a full column and a column that the sheet
does not have look the same, and one network serves sheets of any width.
"""

from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement, pairwise
from math import exp
from typing import NamedTuple

from yams.rules import COUNTED, FACES, Bonus, Box, Rules, Section, rules_for
from yams.rules.options import EXTRA_COLUMNS, TRILING

Features = tuple[float, ...]

# A network reads its columns in this order; and in each, these boxes, the bonus and the middle.
WIDEST = rules_for("yamb-classic", {option.name: True for option in (TRILING, *EXTRA_COLUMNS)})
COLUMNS = WIDEST.columns
BOXES = tuple(box.name for box in WIDEST.boxes)
UPPER = WIDEST.sections[Section.UPPER]
MAXIMUM, MINIMUM, ONES = WIDEST.middle_boxes

# Mean numbers of dice written in an upper box, from poor to very good.
DICE_PER_BOX = (1.2, 2.2, 2.9, 3.4, 3.9, 4.7)
USUAL_DICE_PER_BOX = 3.4
USUAL_ONES, USUAL_MAXIMUM, USUAL_MINIMUM = 3.5, 25, 9
USUAL_SPREAD = USUAL_MAXIMUM - USUAL_MINIMUM
USUAL_LOWER_POINTS = 60


class Guess(NamedTuple):
    """A guess at a part's final points, those already won included, and the part's features."""

    points: float
    features: Features


def column_guess(rules: Rules, written: Mapping[Box, int]) -> Guess:
    """The guess for a column with these boxes written. If it is full, every feature is 0."""
    box_features = {box.name: box_feature(box) for box in rules.boxes if box not in written}
    upper = sum(written.get(box, 0) for box in UPPER)
    lower = sum(written.get(box, 0) for box in rules.sections[Section.LOWER])
    faces = tuple(box.face for box in UPPER if box not in written)
    bonus = bonus_guess(rules.bonus, faces, max(rules.bonus.target - upper, 0))
    middle = middle_guess(
        written.get(ONES), written.get(MAXIMUM), written.get(MINIMUM), rules.negative_middle_counts
    )
    return Guess(
        upper + lower + bonus.points + middle.points,
        (*[box_features.get(name, 0) for name in BOXES], *bonus.features, *middle.features),
    )


@cache
def bonus_guess(bonus: Bonus, faces: tuple[int, ...], needed: int) -> Guess:
    """The guess for the bonus, with `needed` more points to get from the open `faces`.

    The features are the chance of the bonus that each step up in `DICE_PER_BOX` would add, and for
    each open face, how much that chance rises if four of it are written and not two.

    >>> bonus_guess(Bonus(30, target=60), faces=(2, 6), needed=41).points
    0
    """

    def at_stake(face: int) -> float:
        others = tuple(other for other in faces if other != face)
        return _chance(others, needed - 4 * face) - _chance(others, needed - 2 * face)

    steps = pairwise(_chance(faces, needed, per_box) for per_box in DICE_PER_BOX)
    features = (
        *(2 * (more - less) for less, more in steps),
        *(2 * at_stake(face) if face in faces else 0 for face in FACES),
    )
    return Guess(bonus.points * _chance(faces, needed), features)


@cache
def middle_guess(
    ones: int | None, maximum: int | None, minimum: int | None, negative_counts: bool
) -> Guess:
    """The guess for the middle term, given those of its boxes that are written.

    >>> middle_guess(4, 27, None, negative_counts=True).points
    72
    """
    factor = USUAL_ONES if ones is None else ones
    spread = (maximum or USUAL_MAXIMUM) - (minimum or USUAL_MINIMUM)
    ones_open, maximum_open, minimum_open = ones is None, maximum is None, minimum is None
    stake, lead = factor / USUAL_ONES, (spread - USUAL_SPREAD) / (USUAL_SPREAD / 2)
    features = (
        maximum_open * stake,
        minimum_open * stake,
        (maximum_open + minimum_open) * (stake - 1) ** 2,
        ones_open * lead,
        ones_open * abs(lead),
        ones_open * maximum_open,
        ones_open * minimum_open,
    )
    return Guess(factor * (spread if negative_counts else max(spread, 0)), features)


@cache
def box_feature(box: Box) -> float:
    """The feature of an open box: about 1, and more where house rules make it worth more."""
    if box.section is not Section.LOWER:
        return 1
    made = list(filter(box.shape.is_in, combinations_with_replacement(FACES, COUNTED)))
    return sum(box.score_as_made(five, throw=2) for five in made) / len(made) / USUAL_LOWER_POINTS


def _chance(faces: tuple[int, ...], needed: int, per_box: float = USUAL_DICE_PER_BOX) -> float:
    return sum(_upper_sums(faces, per_box)[needed:]) if needed > 0 else 1


@cache
def _upper_sums(faces: tuple[int, ...], per_box: float) -> list[float]:
    """The chance of each sum in these boxes, if each gets about `per_box` dice (a Gaussian)."""
    if not faces:
        return [1]
    bell = [exp(-((count - per_box) ** 2) / 1.3) for count in range(COUNTED + 1)]
    others, whole = _upper_sums(faces[1:], per_box), sum(bell)
    sums = [0.0] * (len(others) + COUNTED * faces[0])
    for count, weight in enumerate(bell):
        for points, chance in enumerate(others, start=count * faces[0]):
            sums[points] += chance * weight / whole
    return sums


WIDTH = len(column_guess(WIDEST, {}).features)
