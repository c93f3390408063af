"""A scorecard's last turn. Many scorecards have the same one, and it is solved once for all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from yams.coach.turns.solver import Finish, Solver
from yams.rules import Cell, Rules, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn


class LastTurn:
    """A scorecard with one cell open, and the total that each entry there would give it.

    It stands for the same scorecard with fewer throws saved too.
    """

    def __init__(self, scorecard: Scorecard) -> None:
        self._scorecard = scorecard
        [self.cell] = scorecard.due
        self.entries = tuple(Turn(scorecard, scorecard.due).possible_entries(self.cell))
        self.totals = [_total_after(scorecard, self.cell, entry) for entry in self.entries]
        self._gains = [total - self.totals[0] for total in self.totals]

    def values(self, payoffs: Sequence[float], served: float | None = None) -> Sequence[float]:
        """By the throws saved, what the turn is worth if its entries have these payoffs."""
        return _values(self._problem(payoffs, served))

    def expected(self) -> list[float]:
        """By the throws saved, the final total to expect."""
        return [self.totals[0] + gain for gain in self.values(self._gains)]

    def finishes(self, saved: int, served: float | None = None) -> Mapping[Finish, float]:
        """The chance of each way of finishing, when playing for the total with so many saved."""
        return _finishes(self._problem(self._gains, served), saved)

    def _problem(self, payoffs: Sequence[float], served: float | None) -> "_Problem":
        card, served = self._scorecard, served if self.cell.box.served_wins else None
        by_entry = tuple(zip(self.entries, payoffs, strict=True))
        return _Problem(card.rules, self.cell, by_entry, served, card.saved_throws, card)


@dataclass(frozen=True)
class _Problem:
    """All that a last turn's best play depends on, and a scorecard that has that turn."""

    rules: Rules
    cell: Cell
    payoffs: tuple[tuple[Entry, float], ...]
    served: float | None
    most_saved: int
    scorecard: Scorecard = field(compare=False)

    def turn(self, saved: int) -> Turn:
        return Turn(replace(self.scorecard, saved_throws=saved), (self.cell,))


@lru_cache(maxsize=1)
def _solver(problem: _Problem) -> Solver:
    """An entry without a payoff is one that a joker replaces."""
    payoffs = dict(problem.payoffs)

    def payoff(_scorecard: Scorecard, _cell: Cell, entries: Sequence[Entry]) -> list[float]:
        return [payoffs.get(entry, 0) for entry in entries]

    return Solver(problem.scorecard, payoff, problem.served)


@lru_cache(maxsize=2048)
def _values(problem: _Problem) -> Sequence[float]:
    return [_solver(problem).value(problem.turn(it)) for it in range(problem.most_saved + 1)]


@lru_cache(maxsize=256)
def _finishes(problem: _Problem, saved: int) -> Mapping[Finish, float]:
    return _solver(problem).finishes(problem.turn(saved))


def _total_after(scorecard: Scorecard, cell: Cell, entry: Entry) -> int:
    if cell.box.section is Section.LOWER:  # Adding it all up again would take most of the time.
        return scorecard.total + entry.points * cell.column.times + entry.extra
    return scorecard.write(cell, entry).total
