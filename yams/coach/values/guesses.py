"""The bonus and the middle term of a column, if each open box gets the best of so many tries.

With one try, that is what a column is worth if it is played by itself in a fixed order. A choice of
cells acts like more tries, so what those would add are the features from which the network learns.
A box's *stakes* are what it adds in going from each of `TRIES` to the next, while the other boxes
get `USUAL_TRIES`.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from yams.coach.values.chances import Chances, Throwing, best_of, chances_alone, mean_of_best
from yams.rules import FACES, Box, Middle, Rules

TRIES = (0.25, 1, 3, 16)
BONUS_TRIES = (0.5, 1, 1.7, 3, 6, 16)  # Finer, since the bonus is all or nothing.
USUAL_TRIES = 3
NO_STAKES = (0.0,) * (len(TRIES) - 1)

Features = tuple[float, ...]
MiddlePoints = tuple[int | None, ...]  # In the high box, the low one and any ones; None if open.


class Guess(NamedTuple):
    """A part's points with one try for each open box, and what other numbers of tries change."""

    points: float
    features: Features


def steps(values: Iterable[float]) -> list[float]:
    """What each value adds to the one before: rounded, so that equal steps compare equal."""
    return [round(more - less, 6) for less, more in pairwise(values)]


def stakes(chances: Chances) -> list[float]:
    return steps([mean_of_best(chances, tries) for tries in TRIES])


class BonusGuesses:
    """The guesses for a bonus of one point, given the chance of each count in an upper box."""

    def __init__(self, counts: Chances) -> None:
        self._counts = {
            tries: [(int(count), chance) for count, chance in best_of(counts, tries)]
            for tries in (*TRIES, *BONUS_TRIES)
        }
        self._at_least = cache(self._chances_of_at_least)
        self.guess = lru_cache(maxsize=1024)(self._guess)

    def _guess(self, faces: tuple[int, ...], needed: int) -> Guess:
        """The guess with `needed` more points to get from the open `faces`."""
        features = steps([self.chance(faces, needed, tries) for tries in BONUS_TRIES])
        for face in FACES:
            features += self._stakes(face, faces, needed) if face in faces else NO_STAKES
        return Guess(self.chance(faces, needed, 1), tuple(features))

    def _stakes(self, face: int, faces: tuple[int, ...], needed: int) -> list[float]:
        others = tuple(other for other in faces if other != face)
        left = [self.chance(others, needed - n * face, USUAL_TRIES) for n, _ in self._counts[1]]
        return steps(
            sum([won * chance for won, (_, chance) in zip(left, self._counts[tries], strict=True)])
            for tries in TRIES
        )

    def chance(self, faces: tuple[int, ...], needed: int, tries: float) -> float:
        """The chance of the bonus, with so many tries for each box."""
        at_least = self._at_least(faces, tries)
        return 1 if needed <= 0 else at_least[needed] if needed < len(at_least) else 0

    def _chances_of_at_least(self, faces: tuple[int, ...], tries: float) -> list[float]:
        if not faces:
            return [1]
        others, counts = self._at_least(faces[1:], tries), self._counts[tries]
        sums = [0.0] * (len(others) + counts[-1][0] * faces[0])
        for count, chance in counts:
            for points, (more, less) in enumerate(pairwise([*others, 0]), count * faces[0]):
                sums[points] += chance * (more - less)
        return list(accumulate(reversed(sums)))[::-1]


class MiddleGuesses:
    """The guesses for the middle term, on a sheet of one column with only that term's boxes."""

    def __init__(self, rules: Rules, throwing: Throwing) -> None:
        self._high, self._low, *ones = rules.middle_boxes
        self._rules = replace(rules, middle=Middle.DIFFERENCE) if ones else rules
        self._throwing = throwing
        counts = chances_alone(ones[0], throwing, low=False) if ones else ((1, 1),)
        self._factors = {tries: mean_of_best(counts, tries) for tries in TRIES}
        self._spread = cache(self._mean_spread)
        self.guess = lru_cache(maxsize=1024)(self._guess)

    def _guess(self, written: MiddlePoints) -> Guess:
        usual = USUAL_TRIES
        features = (
            *steps([self.term(written, tries, usual, usual) for tries in TRIES]),
            *steps([self.term(written, usual, tries, usual) for tries in TRIES]),
            *steps([self.term(written, usual, usual, tries) for tries in TRIES]),
            *steps([self.term(written, tries, tries, tries) for tries in TRIES]),
        )
        return Guess(self.term(written), features)

    def term(
        self, written: MiddlePoints, of_high: float = 1, of_low: float = 1, of_ones: float = 1
    ) -> float:
        """The term to expect, with so many tries for each box that is open."""
        high, low, ones = (*written, None)[:3]
        spread = self._spread(high, low, of_high * (high is None), of_low * (low is None))
        return spread * (self._factors[of_ones] if ones is None else ones)

    def _mean_spread(
        self, high: int | None, low: int | None, of_high: float, of_low: float
    ) -> float:
        """The term before any box multiplies it, with so many tries for each box that is open."""
        if high is None:
            highs = self._chances(self._high, low)
            return mean_of_best([(self._spread(it, low, 0, of_low), p) for it, p in highs], of_high)
        if low is None:
            lows = self._chances(self._low, high)
            return mean_of_best([(self._spread(high, it, 0, 0), p) for it, p in lows], of_low)
        return self._rules.middle_term({self._high: high, self._low: low}) or 0

    def _chances(self, box: Box, other: int | None) -> list[tuple[int, float]]:
        """The chance of each entry in a middle box, given the points in the other."""
        rules, [column] = self._rules, self._rules.columns
        written = dict.fromkeys(rules.middle_boxes, other or 0)
        return [
            (rules.allowed(int(points), box, column, written), chance)
            for points, chance in chances_alone(box, self._throwing, low=rules.prefers_low(box))
        ]


bonus_guesses = cache(BonusGuesses)
middle_guesses = cache(MiddleGuesses)
