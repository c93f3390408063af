"""Games that the computer plays alone on seeded dice, to measure how well it plays."""

from typing import NamedTuple

from yams.coach.advice import solver_for
from yams.coach.opponent import choose, improvise
from yams.dice import throw_dice
from yams.game import Game
from yams.levels import GREEDY
from yams.moves import Roll
from yams.sheet import Sheet


class Result(NamedTuple):
    """The first seat's sheet at the end, and how much its throws changed its expected total.

    Fair dice make `luck` 0 on average, so the total without it measures a level just as truly as
    the total does, and in far fewer games.
    """

    sheet: Sheet
    luck: float


def play_out(game: Game, level: str, seed: str) -> Result:
    """Play every seat at `level` until the game is over."""
    luck = 0.0
    while not game.over:
        turn = game.turn
        if not turn.awaits_roll:
            game = game.play(improvise(game) if level == GREEDY else choose(game, level))
            continue
        kept = turn.kept or ()
        count = game.rules.dice - len(kept)
        dice = throw_dice(seed, seat=game.seat, turn=turn.number, throw=turn.throw + 1, count=count)
        game = game.play(Roll(kept + dice))
        if game.seat == 0:
            solver = solver_for(turn.sheet)
            luck += solver.value(game.turn) - solver.value(turn)
    return Result(game.sheets[0], luck)
