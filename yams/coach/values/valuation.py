"""What a sheet is worth between turns: the final total to expect from it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from yams.rules import Cell, Column
from yams.scorecard import Entry, Scorecard


class Valuation(ABC):
    """A way of valuing the sheets of one rule set. Making one must not read its data files."""

    exact = False  # Whether this is the value under perfect play, or an estimate of it.
    files: tuple[str, ...] = ()  # The names of the data files that it reads.

    @property
    def is_prepared(self) -> bool:
        """Whether it has nothing left to work out before it can value a sheet at once."""
        return True

    def prepare(self) -> Iterator[float]:
        """Work that out in short steps, and yield the share done. It is optional, and resumes."""
        return iter(())

    def is_exact(self, scorecard: Scorecard) -> bool:
        """Whether the values of this sheet's turn are exact, as an estimate's last ones may be."""
        return self.exact

    @abstractmethod
    def of(self, scorecard: Scorecard) -> float:
        """The expected final total. For a finished sheet, that is its total."""

    def after(self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
        """The worth of the sheet with each of `entries` in `cell`: the turn solver's payoff."""
        return [self.of(scorecard.write(cell, entry)) for entry in entries]

    def bonus_chance(self, scorecard: Scorecard, column: Column) -> float | None:
        """The chance that a column ends with its bonus, if that is known. It may be rounded."""
        return None


class PointsSoFar(Valuation):
    """Values a sheet at its current total, as a player who ignores later turns would."""

    def of(self, scorecard: Scorecard) -> float:
        return scorecard.total
