"""The coach: it values every move, for hints, the computer's play and the review."""

from yams.coach.advice import Advice, advise, expected_total, recommend, use_table, worth_for
from yams.coach.shelf import BadTable

__all__ = ["Advice", "BadTable", "advise", "expected_total", "recommend", "use_table", "worth_for"]
