"""The chance of each final total under perfect play, for the built-in games that are solved.

One file holds them all. Its body is deflated JSON: by fingerprint, the lowest total and then the
chance of each total from there up, in billionths.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from yams.coach.values import data_files
from yams.coach.values.exact import BUILT_IN
from yams.rules import Rules

FILE, FORMAT = "totals.bin", 1
BILLION = 10**9

_IN_FILE = frozenset(map(data_files.fingerprint, BUILT_IN))


class Distribution(NamedTuple):
    """The chance of each total, from the `lowest` up.

    >>> coins = Distribution(10, (0.25, 0.5, 0.25))
    >>> coins.mean, coins.below(12), coins.below(5), coins.quantile(0.5)
    (11.0, 0.75, 0, 11)
    """

    lowest: int
    chances: Sequence[float]

    @property
    def mean(self) -> float:
        return sum(total * chance for total, chance in enumerate(self.chances, self.lowest))

    def below(self, total: int) -> float:
        """The chance of a lower total than this."""
        return sum(self.chances[: max(total - self.lowest, 0)])

    def quantile(self, share: float) -> int:
        """The lowest total that this share of the games do not exceed."""
        return self.lowest + sum(reached < share for reached in accumulate(self.chances[:-1]))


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
