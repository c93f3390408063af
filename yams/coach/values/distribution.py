"""The chance of each final total under perfect play, for the built-in games that are solved.

One file holds them all. Its body is deflated JSON: by fingerprint, the lowest total and then the
chance of each total from there up, in billionths.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from yams.coach.values import data_files
from yams.coach.values.exact import BUILT_IN
from yams.rules import Rules

FILE, FORMAT = "totals.bin", 1
BILLION = 10**9
TAIL = 0.0005  # The share of the games that a drawing leaves out, at each end.

_IN_FILE = frozenset(map(data_files.fingerprint, BUILT_IN))


class Distribution(NamedTuple):
    """The chance of each total, from the `lowest` up.

    >>> coins = Distribution(10, (0.25, 0.5, 0.25))
    >>> coins.mean, coins.below(12), coins.below(5), coins.quantile(0.5)
    (11.0, 0.75, 0, 11)
    """

    lowest: int
    chances: Sequence[float]

    def chance(self, total: int) -> float:
        """The chance of exactly this total."""
        return self.chances[total - self.lowest] if total in self.totals else 0.0

    @property
    def totals(self) -> range:
        """The totals that `chances` are for."""
        return range(self.lowest, self.lowest + len(self.chances))

    @property
    def mean(self) -> float:
        return sum(total * chance for total, chance in enumerate(self.chances, self.lowest))

    @property
    def deviation(self) -> float:
        """The standard deviation of one game's total."""
        mean = self.mean
        return sqrt(sum((total - mean) ** 2 * self.chance(total) for total in self.totals))

    def below(self, total: int) -> float:
        """The chance of a lower total than this."""
        return sum(self.chances[: max(total - self.lowest, 0)])

    def quantile(self, share: float) -> int:
        """The lowest total that this share of the games do not exceed."""
        if not 0 <= share <= 1:
            raise ValueError(f"a share is from 0 to 1, not {share!r}")
        return self.lowest + sum(reached < share for reached in accumulate(self.chances[:-1]))

    def __repr__(self) -> str:
        return f"<Distribution: {self._summary}>"

    def _repr_svg_(self) -> str:
        from yams.display.chances import chart  # The page draws its own.

        shown = range(self.quantile(TAIL), self.quantile(1 - TAIL) + 1)
        title = f"The chance of each total: {self._summary}"
        return chart({total: self.chance(total) for total in shown}, self.mean, title)

    @property
    def _summary(self) -> str:
        median, deviation = self.quantile(0.5), self.deviation
        return f"mean {self.mean:.1f}, median {median}, standard deviation {deviation:.1f}"


def has_distribution(rules: Rules) -> bool:
    return data_files.fingerprint(rules) in _IN_FILE


def distribution_of(rules: Rules) -> Distribution | None:
    """The distribution of perfect play's totals, if this is a built-in game that is solved."""
    if not has_distribution(rules):
        return None
    _header, body = data_files.unpack(FILE, FORMAT, made_for="")
    lowest, *counts = json.loads(zlib.decompress(body))[data_files.fingerprint(rules)]
    return Distribution(lowest, tuple(count / BILLION for count in counts))


def encode(distributions: Mapping[Rules, Distribution]) -> bytes:
    """The bytes of the file."""
    rows = {
        data_files.fingerprint(rules): [lowest, *(round(BILLION * chance) for chance in chances)]
        for rules, (lowest, chances) in distributions.items()
    }
    body = json.dumps(rows, separators=(",", ":")).encode()
    return data_files.pack(FILE, FORMAT, "", {}, zlib.compress(body, level=9))
