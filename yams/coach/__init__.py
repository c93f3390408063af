"""The coach: what every move is worth, and what follows from knowing that."""

from yams.coach.advice import Advice, advise, recommend, worth_for
from yams.coach.shelf import BadTable

__all__ = ["Advice", "BadTable", "advise", "recommend", "worth_for"]
