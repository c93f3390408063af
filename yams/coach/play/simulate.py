"""Games that bots play alone on seeded dice, to measure how well they play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from typing import NamedTuple

from yams.coach.play.advice import solver_for
from yams.coach.play.levels import GREEDY
from yams.coach.play.opponent import choose, improvise
from yams.coach.play.self_play import bots_game, positions
from yams.coach.turns.solver import Solver
from yams.dice import new_seed
from yams.display.terminal import printable, table
from yams.errors import BadSetup, IllegalMove, quoted
from yams.formats.position import Position
from yams.game import Game
from yams.moves import Move
from yams.rules import Rules, rules_for
from yams.scorecard import Scorecard

Bot = Callable[[Game], str | Move]
"""A player: it is given the game after a throw or a nomination, and gives its move."""


class Result(NamedTuple):
    """The first seat's scorecard at the end, and how much its throws changed its expected total.

    Fair dice make `luck` 0 on average, so the total without it measures a level just as truly as
    the total does, and in far fewer games.
    """

    scorecard: Scorecard
    luck: float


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


@dataclass(frozen=True)
class Simulation:
    """Each bot's results, by its name. Their games had the same dice, in the same order."""

    results: Mapping[str, Sequence[Result]]

    def total(self, bot: str) -> Mean:
        return Mean.of([result.scorecard.total for result in self.results[bot]])

    def without_luck(self, bot: str) -> Mean:
        return Mean.of([scorecard.total - luck for scorecard, luck in self.results[bot]])

    def lead(self, bot: str, other: str) -> Mean:
        """By how many points a game `bot` beats `other`."""
        return Mean.of(self._leads(bot, other))

    def wins(self, bot: str, other: str) -> Mean:
        """The share of the games in which `bot` beats `other`, a tie counting half."""
        return Mean.of([(lead > 0) + (lead == 0) / 2 for lead in self._leads(bot, other)])

    def _leads(self, bot: str, other: str) -> list[int]:
        pairs = zip(self.results[bot], self.results[other], strict=True)
        return [mine.scorecard.total - theirs.scorecard.total for mine, theirs in pairs]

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


def simulate(
    *bots: Bot | str,
    rules: str | Rules = "yams",
    games: int = 1000,
    seed: str | None = None,
    progress: Callable[[range], Iterable[int]] = iter,
) -> Simulation:
    """Let bots, or the computer's levels, play the same dice. `progress` may be `tqdm`.

    >>> simulate("greedy", "perfect", games=10, seed="pips").lead("perfect", "greedy").mean > 40
    True
    """
    if games < 2:
        raise BadSetup("a standard error needs 2 games or more")
    named: dict[str, Bot | str] = {}
    for bot in bots or ["perfect"]:
        name = _name(bot)
        named[f"{name} ({len(named) + 1})" if name in named else name] = bot
    game, seed = bots_game(rules_for(rules)), new_seed() if seed is None else seed
    results: dict[str, list[Result]] = {name: [] for name in named}
    for number in progress(range(games)):
        for name, bot in named.items():
            results[name].append(play_out(game, bot, f"{seed}/{number}"))
    return Simulation(results)


def play_out(
    game: Game, bot: Bot | str, seed: str, solvers: Callable[[Scorecard], Solver] = solver_for
) -> Result:
    """Play every seat with a bot, or at a level of the computer, until the game is over."""
    luck = 0.0
    for after in positions(game, partial(_decide, bot=bot), seed):
        if game.turn.awaits_roll and game.seat == 0:
            solver = solvers(game.turn.scorecard)
            luck += solver.value(after.turn) - solver.value(game.turn)
        game = after
    return Result(game.scorecards[0], luck)


def _decide(game: Game, bot: Bot | str) -> Game:
    if not callable(bot):
        return game.play(improvise(game) if bot == GREEDY else choose(game, bot))
    move = bot(game)
    try:
        return game.play(move)
    except IllegalMove as why:
        raise IllegalMove(
            "{bot} played {move} in {position}: {why}",
            bot=_name(bot),
            move=quoted(move),
            position=Position.of(game),
            why=why,
        ) from None


def _name(bot: Bot | str) -> str:
    return getattr(bot, "__name__", str(bot))
