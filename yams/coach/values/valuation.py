"""What a scorecard is worth between turns: the final total to expect from it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from yams.rules import Cell, Column
from yams.scorecard import Entry, Scorecard


class Valuation(ABC):
    """A way of valuing the scorecards of one sheet. Making one must not read its data files."""

    exact = False  # Whether this is the value under perfect play, or an estimate of it.
    files: tuple[str, ...] = ()  # The names of the data files that it reads.

    @property
    def is_prepared(self) -> bool:
        """Whether nothing is left to work out before a scorecard can be valued at once."""
        return True

    def prepare(self) -> Iterator[float]:
        """Get ready in short steps, and yield the share done. This is optional, and resumes."""
        return iter(())

    def is_exact(self, scorecard: Scorecard) -> bool:
        """Whether a scorecard's next turn is valued exactly, as an estimate's last ones are."""
        return self.exact

    @abstractmethod
    def of(self, scorecard: Scorecard) -> float:
        """The final total to expect from a scorecard. For a finished one, that is its total."""

    def after(self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
        """The value of the scorecard with each of `entries` in `cell`: the turn solver's payoff."""
        return [self.of(scorecard.write(cell, entry)) for entry in entries]

    def bonus_chance(self, scorecard: Scorecard, column: Column) -> float | None:
        """The chance that a column ends with its bonus, if that is known. It may be rounded."""
        return None


class PointsSoFar(Valuation):
    """Values a scorecard at its current total, as a player who ignores later turns would."""

    def of(self, scorecard: Scorecard) -> float:
        return scorecard.total
