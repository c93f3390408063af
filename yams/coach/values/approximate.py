"""What every valuation that is not exact shares: its last turns are solved outright."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from yams.coach.turns.last import LastTurn
from yams.coach.turns.solver import Solver, most_saved
from yams.coach.values.valuation import Valuation
from yams.rules import Cell, Rules
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

EXACT_TURNS = 2  # At the end of a game, this many turns are solved outright.


class Approximate(Valuation):
    """Estimates a scorecard's value, until so few turns are left that it can be worked out."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._last = lru_cache(maxsize=128)(lambda scorecard: LastTurn(scorecard).expected())

    @abstractmethod
    def _estimate(self, scorecard: Scorecard) -> float:
        """The total to expect from a scorecard that is not in its last turns."""

    @abstractmethod
    def _estimates_after(
        self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]
    ) -> Sequence[float]:
        """The same, with each of `entries` in `cell`."""

    def is_exact(self, scorecard: Scorecard) -> bool:
        return len(scorecard.rules.cells) - len(scorecard.points) <= EXACT_TURNS

    def of(self, scorecard: Scorecard) -> float:
        if scorecard.finished:
            return scorecard.total
        if len(scorecard.points) + 1 == len(self._rules.cells):
            totals = self._last(replace(scorecard, saved_throws=most_saved(self._rules)))
            return totals[min(scorecard.saved_throws, len(totals) - 1)]
        if self.is_exact(scorecard):
            return Solver(scorecard, super().after).value(Turn(scorecard, scorecard.due))
        return self._estimate(scorecard)

    def after(self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
        if self.is_exact(scorecard):
            return super().after(scorecard, cell, entries)
        return self._estimates_after(scorecard, cell, entries)
