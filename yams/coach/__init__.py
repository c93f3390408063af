"""The coach: it values every move, for hints, the computer's play and the review."""

from yams.coach.play.advice import (
    Advice,
    advise,
    expected_total,
    recommend,
    use_table,
    valuation_for,
)
from yams.coach.values.data_files import BadTable

__all__ = [
    "Advice",
    "BadTable",
    "advise",
    "expected_total",
    "recommend",
    "use_table",
    "valuation_for",
]
