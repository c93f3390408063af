"""A bot's games, played one at a time by the rules' own engine."""

from collections.abc import Callable
from typing import NamedTuple

from yams.coach.play.advice import solver_for
from yams.coach.play.levels import GREEDY
from yams.coach.play.opponent import choose, improvise
from yams.coach.play.self_play import bots_game, positions
from yams.coach.turns.solver import Solver
from yams.errors import IllegalMove, quoted
from yams.formats.position import Position
from yams.game import Game
from yams.moves import Move
from yams.rules import Rules
from yams.scorecard import Scorecard

Bot = Callable[[Game], str | Move]
"""A player: it is given the game after a throw or a nomination, and gives its move."""

Solvers = Callable[[Scorecard], Solver]


class Result(NamedTuple):
    """The first seat's scorecard at the end, and how much its throws changed its expected total.

    Fair dice make `luck` 0 on average, so the total without it measures a level just as truly as
    the total does, and in far fewer games.
    """

    scorecard: Scorecard
    luck: float


class Played(NamedTuple):
    """A finished game: the first seat's total, and what it takes to replay it without its bot."""

    rules: Rules
    seed: str
    moves: tuple[str, ...]  # Those of the bot. The throws follow from the seed.
    total: int
    locked: bool = False
    luck: float | None = None  # If it was worked out during the game.

    @property
    def scorecard(self) -> Scorecard:
        return self.replay(solvers=None).scorecard

    def replay(self, solvers: Solvers | None = solver_for) -> Result:
        moves = iter(self.moves)
        return play_out(bots_game(self.rules), lambda _game: next(moves), self.seed, solvers)


def play(rules: Rules, bot: Bot | str, seed: str, *, luck: bool = False) -> Played:
    """Play a new game, and note its moves."""
    moves: list[str] = []
    result = play_out(bots_game(rules), bot, seed, solver_for if luck else None, moves.append)
    total, locked = result.scorecard.total, result.scorecard.locked
    return Played(rules, seed, tuple(moves), total, locked, result.luck if luck else None)


def play_out(
    game: Game,
    bot: Bot | str,
    seed: str,
    solvers: Solvers | None = solver_for,
    note: Callable[[str], object] = lambda _move: None,
) -> Result:
    """Play every seat with a bot, or at a level, to the end. With no `solvers`, luck stays 0."""

    def decide(game: Game) -> Game:
        move = bot(game) if callable(bot) else _move_of(bot, game)
        try:
            after = game.play(move)
        except IllegalMove as why:
            raise IllegalMove(
                "{bot} played {move} in {position}: {why}",
                bot=name_of(bot),
                move=quoted(move),
                position=Position.of(game),
                why=why,
            ) from None
        note(str(move))
        return after

    luck = 0.0
    for after in positions(game, decide, seed):
        if solvers and game.turn.awaits_roll and game.seat == 0:
            solver = solvers(game.turn.scorecard)
            luck += solver.value(after.turn) - solver.value(game.turn)
        game = after
    return Result(game.scorecards[0], luck)


def name_of(bot: Bot | str) -> str:
    return getattr(bot, "__name__", str(bot))


def _move_of(level: str, game: Game) -> Move:
    return improvise(game) if level == GREEDY else choose(game, level)
