"""What a simulation found: each bot's totals, and their means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from yams.coach.play.simulate.cores import run
from yams.coach.play.simulate.games import Played
from yams.coach.play.simulate.jobs import finding_luck, replaying
from yams.display.terminal import printable, table
from yams.errors import BadSetup, quoted
from yams.scorecard import Scorecard


class Mean(NamedTuple):
    """The mean of a sample, and its standard error."""

    mean: float
    error: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Mean":
        mean = sum(values) / len(values)
        variance = sum((value - mean) ** 2 for value in values) / (len(values) - 1)
        return cls(mean, sqrt(variance / len(values)))

    def __str__(self) -> str:
        return f"{self.mean:z.2f} ± {self.error:.2f}"


@dataclass(frozen=True, repr=False)
class Simulation:
    """Each bot's games, by its name. They had the same dice, in the same order."""

    results: Mapping[str, Sequence[Played]]
    cores: int | None = field(default=None, compare=False)  # For replaying them.
    _luck: dict[str, list[float]] = field(default_factory=dict, init=False, compare=False)

    def scores(self, bot: str) -> list[int]:
        """Every game's total."""
        return [game.total for game in self._games(bot)]

    def scorecards(self, bot: str) -> list[Scorecard]:
        """Every game's scorecard, which its moves are replayed for."""
        return [scorecard for (scorecard,) in run([replaying(self._games(bot))], self.cores)]

    def total(self, bot: str) -> Mean:
        return Mean.of(self.scores(bot))

    def without_luck(self, bot: str) -> Mean:
        """The total less what the throws added to it, which the first call works out."""
        if bot not in self._luck:
            self._luck[bot] = [
                luck for (luck,) in run([finding_luck(self._games(bot))], self.cores)
            ]
        pairs = zip(self.scores(bot), self._luck[bot], strict=True)
        return Mean.of([total - luck for total, luck in pairs])

    def lead(self, bot: str, other: str) -> Mean:
        """By how many points a game `bot` beats `other`."""
        return Mean.of(self._leads(bot, other))

    def wins(self, bot: str, other: str) -> Mean:
        """The share of the games in which `bot` beats `other`, a tie counting half."""
        return Mean.of([(lead > 0) + (lead == 0) / 2 for lead in self._leads(bot, other)])

    def _leads(self, bot: str, other: str) -> list[int]:
        pairs = zip(self.scores(bot), self.scores(other), strict=True)
        return [mine - theirs for mine, theirs in pairs]

    def _games(self, bot: str) -> Sequence[Played]:
        if bot not in self.results:
            raise BadSetup(
                "no bot here is called {name}; there are {bots}",
                name=quoted(bot),
                bots=", ".join(self.results),
            )
        return self.results[bot]

    def __repr__(self) -> str:
        return f"<Simulation {', '.join(f'{bot}: {self.total(bot)}' for bot in self.results)}>"

    def __str__(self) -> str:
        """A row for each bot. Each after the first is also set against the first."""
        first, *others = self.results
        rows = [["", "mean", "without luck", f"lead on {printable(first)}", "wins"]]
        for bot in self.results:
            share, error = self.wins(bot, first)
            against = [str(self.lead(bot, first)), f"{share:.1%} ± {error:.1%}"]
            own = [printable(bot), str(self.total(bot)), str(self.without_luck(bot))]
            rows.append([*own, *(against if bot in others else ["", ""])])
        return table(rows if others else [row[:3] for row in rows])
