"""The quickest way to play some games, or to find their luck. Every way gives the same results."""

from collections.abc import Sequence
from functools import partial

from yams.coach.play.simulate.cores import Job, forks
from yams.coach.play.simulate.games import Bot, Played, play
from yams.coach.play.simulate.stateless import is_stateless
from yams.coach.values import data_files
from yams.coach.values.exact import BUILT_IN, SOLUTIONS
from yams.rules import Rules
from yams.scorecard import Scorecard

FEWEST_IN_A_BATCH = 12  # Fewer games are over before a whole value table is unpacked.


def playing(
    rules: Rules, bot: Bot | str, seeds: Sequence[str], *, luck: bool, trusted: bool
) -> Job[str, Played]:
    """A game on each seed. A `trusted` bot may be copied to other processes, whatever it keeps."""
    shared = forks() and (trusted or is_stateless(bot)) if callable(bot) else _is_portable(rules)
    in_batches = _suits_batches(rules, len(seeds))
    if in_batches and bot == "perfect":
        from yams.coach.play.simulate import batch

        return Job(partial(batch.play_perfectly, rules), seeds, shared, batch.SIZE)
    return Job(partial(_play_each, rules, bot, luck and not in_batches), seeds, shared)


def finding_luck(games: Sequence[Played]) -> Job[Played, float]:
    """Each game's luck, from the moves that were played."""
    rules = games[0].rules
    if _suits_batches(rules, len(games)) and not any(game.locked for game in games):
        from yams.coach.play.simulate import batch

        return Job(batch.luck_of, games, _is_portable(rules), batch.SIZE)
    return Job(_luck_of_each, games, _is_portable(rules))


def replaying(games: Sequence[Played]) -> Job[Played, Scorecard]:
    """Each game's last scorecard."""
    return Job(_scorecard_of_each, games, shared=True)


def _play_each(rules: Rules, bot: Bot | str, luck: bool, seeds: Sequence[str]) -> list[Played]:
    return [play(rules, bot, seed, luck=luck) for seed in seeds]


def _luck_of_each(games: Sequence[Played]) -> list[float]:
    return [game.replay().luck if game.luck is None else game.luck for game in games]


def _scorecard_of_each(games: Sequence[Played]) -> list[Scorecard]:
    return [game.scorecard for game in games]


def _suits_batches(rules: Rules, games: int) -> bool:
    if games < FEWEST_IN_A_BATCH or data_files.fingerprint(rules) not in SOLUTIONS:
        return False
    try:
        from yams.coach.play.simulate import batch
    except ImportError:  # NumPy is optional, and may be too old.
        return False
    return batch.can_play(rules)


def _is_portable(rules: Rules) -> bool:
    """Whether another process has the same coach. A new one lacks a table given to this one."""
    return forks() or SOLUTIONS.get(data_files.fingerprint(rules)) in (None, *BUILT_IN.values())
