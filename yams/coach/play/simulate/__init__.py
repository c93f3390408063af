"""Games that bots play alone on seeded dice, to measure how well they play."""

from collections.abc import Callable, Iterable
from contextlib import closing
from numbers import Integral

from yams.coach.play.simulate.cores import run
from yams.coach.play.simulate.games import Bot, name_of, play_out
from yams.coach.play.simulate.jobs import playing
from yams.coach.play.simulate.results import Mean, Simulation
from yams.coach.values.distribution import Distribution, distribution_of, has_distribution
from yams.dice import new_seed
from yams.errors import BadSetup, quoted
from yams.rules import GAMES, Rules, rules_for

__all__ = ["Bot", "Mean", "Simulation", "perfect_totals", "play_out", "simulate"]


def simulate(
    *bots: Bot | str,
    rules: str | Rules = "yams",
    games: int = 1000,
    seed: str | None = None,
    progress: Callable[[range], Iterable[int]] = iter,
    cores: int | None = None,
    luck: bool = False,
) -> Simulation:
    """Let bots, or the computer's levels, play the same dice. `progress` may be `tqdm`.

    A long run uses every core for the levels, and for a bot that can keep no state. Give `cores`
    to use that many for any bot. Give `luck` if you will ask for the totals without it, so that
    no turn is solved twice.

    >>> simulate("greedy", "perfect", games=10, seed="pips").lead("perfect", "greedy").mean > 40
    True
    """
    if not isinstance(games, Integral) or games < 2:
        raise BadSetup("a standard error needs 2 games or more, not {value}", value=quoted(games))
    if cores is not None and (not isinstance(cores, Integral) or cores < 1):
        raise BadSetup("the cores must number 1 or more, not {value}", value=quoted(cores))
    named: dict[str, Bot | str] = {}
    for bot in bots or ["perfect"]:
        name = name_of(bot)
        named[f"{name} ({len(named) + 1})" if name in named else name] = bot
    rules, seed = rules_for(rules), new_seed() if seed is None else seed
    seeds = [f"{seed}/{number}" for number in range(games)]
    jobs = [playing(rules, bot, seeds, luck=luck, trusted=bool(cores)) for bot in named.values()]
    with closing(run(jobs, cores)) as rounds:
        played = [next(rounds) for _number in progress(range(games))]
    return Simulation(dict(zip(named, zip(*played, strict=True), strict=True)), cores)


def perfect_totals(rules: str | Rules = "yams") -> Distribution:
    """The chance of each final total under perfect play, worked out from the value tables.

    >>> perfect_totals("yatzy").quantile(0.5)
    249
    """
    if distribution := distribution_of(rules_for(rules)):
        return distribution
    raise BadSetup(
        "the distribution of totals is not known on this sheet; it is for {games}",
        games=", ".join(name for name in GAMES if has_distribution(GAMES[name])),
    )
