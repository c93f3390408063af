"""The last turn of a game against others, where the aim is to win and not to score."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import prod

from yams.coach.solver import Solver
from yams.coach.worth import PointsSoFar
from yams.game import Game
from yams.moves import Move
from yams.rules import Cell
from yams.sheet import Entry, Sheet
from yams.turn import Turn

DIGITS = 12  # Chances that agree this far differ only by rounding error.


def chances_to_win(game: Game) -> Mapping[Move, float]:
    """Each move's chance of winning, a tie counting half. Empty but on a last turn with rivals."""
    solver = solver_to_win(game)
    options = solver.options(game.turn) if solver else {}
    return {move: round(chance, DIGITS) for move, chance in options.items()}


def solver_to_win(game: Game) -> Solver | None:
    """A solver whose values are chances of winning. None but on a last turn with rivals."""
    rivals = game.sheets[: game.seat] + game.sheets[game.seat + 1 :]
    is_last = game.turn.number == len(game.rules.cells)
    return _solver(game.turn.sheet, rivals) if rivals and is_last else None


@lru_cache(maxsize=1)
def _solver(sheet: Sheet, rivals: Sequence[Sheet]) -> Solver:
    finals = [_final_totals(rival) for rival in rivals]

    def all_below(limit: int) -> float:
        return prod(sum(final[total] for total in final if total < limit) for final in finals)

    def payoff(sheet: Sheet, cell: Cell, entries: Sequence[Entry]) -> list[float]:
        totals = (sheet.write(cell, entry).total for entry in entries)
        return [(all_below(total) + all_below(total + 1)) / 2 for total in totals]

    return Solver(sheet, payoff)


def _final_totals(sheet: Sheet) -> Mapping[int, float]:
    """The chance of each total, for a player with at most one turn left who maximises it."""
    if sheet.finished:
        return {sheet.total: 1.0}
    totals: dict[int, float] = defaultdict(float)
    endings = Solver(sheet, PointsSoFar().after).endings(Turn(sheet, sheet.due))
    for (cell, entry), chance in endings.items():
        totals[sheet.write(cell, entry).total] += chance
    return totals
