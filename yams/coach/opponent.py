"""The computer's play. It is shown a `Game`, which holds no seed, so it cannot see dice to come.

The weaker levels err as people do: they overvalue points written now, so they spend Chance early,
neglect the bonus and put off a zero. How much they overvalue each box varies from turn to turn,
but not within a turn. None makes a move that costs more than its limit.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from yams.coach.advice import ranked, recommend, solver_for, worth_for
from yams.coach.solver import Solver
from yams.coach.worth import PointsSoFar
from yams.errors import BadSetup, IllegalMove, quoted
from yams.game import Game
from yams.levels import LEVELS
from yams.moves import Move, parse_move
from yams.rules import Cell, Section
from yams.sheet import Entry, Sheet


class Flaw(NamedTuple):
    """How a level falls short of perfect play."""

    greed: float  # The most that a point written now seems worth, on top of its true worth.
    limit: float  # The most expected points that one move may give up.


FLAWS: Mapping[str, Flaw] = {
    "beginner": Flaw(greed=30, limit=15),
    "casual": Flaw(greed=6, limit=8),
    "strong": Flaw(greed=1.2, limit=4),
}


def choose(game: Game, level: str) -> Move:
    """The move that the computer makes with the current dice. It never locks its sheet.

    >>> print(choose(Game.new("yams").play("roll 1 1 6 6 6"), "perfect"))
    keep 6 6 6
    """
    if level not in LEVELS:
        raise BadSetup(
            "there is no level called {name}; there are {levels}",
            name=quoted(level),
            levels=", ".join(LEVELS),
        )
    if game.turn.awaits_roll:
        raise IllegalMove("the dice must be thrown first")
    if level not in FLAWS:
        return parse_move(recommend(game)[0].move)
    sheet, (greed, limit) = game.turn.sheet, FLAWS[level]
    worth = solver_for(sheet).options(game.turn)
    least = max(worth.values()) - limit
    tempting = ranked(_greedy_solver(sheet, greed).options(game.turn))
    return next(move for move in tempting if worth[move] >= least)


def improvise(game: Game) -> Move:
    """The move that expects the most points from this turn alone. It needs no data file."""
    return ranked(Solver(game.turn.sheet, PointsSoFar().after).options(game.turn))[0]


@lru_cache(maxsize=1)
def _greedy_solver(sheet: Sheet, greed: float) -> Solver:
    after = worth_for(sheet.rules).after

    def payoff(sheet: Sheet, cell: Cell, entries: Sequence[Entry]) -> list[float]:
        lure = greed * _fancy(sheet, cell)
        values = zip(after(sheet, cell, entries), entries, strict=True)
        return [value + lure * entry.points for value, entry in values]

    return Solver(sheet, payoff)


def _fancy(sheet: Sheet, cell: Cell) -> float:
    """A cell's pseudo-random bias, from 0 to 1. The sheet fixes it, so an undo plays alike."""
    if cell.box.section is Section.MIDDLE:  # Its points add nothing by themselves.
        return 0
    return (crc32(f"{cell} {sorted(sheet.points.values())}".encode()) % 101 / 100) ** 2
