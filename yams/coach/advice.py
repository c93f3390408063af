"""Every legal move, ranked by the final total to expect from it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from yams.coach.estimate import Estimate
from yams.coach.exact import SOLVED
from yams.coach.solver import Solver
from yams.coach.winning import chances_to_win
from yams.coach.worth import Worth
from yams.game import Game
from yams.moves import Move
from yams.rules import Rules
from yams.sheet import Sheet


@dataclass(frozen=True)
class Advice:
    """A move, and the final total that its player can expect by playing perfectly after it."""

    move: str
    expected: float
    exact: bool = True  # False where `expected` is an estimate.
    win: float | None = None  # The chance of winning, where `recommend` ranks by that.


def advise(game: Game) -> list[Advice]:
    """Every legal move but one that locks the sheet, best first; none while a throw is awaited.

    >>> best = advise(Game.new("yams").play("roll 1 1 6 6 6"))[0]
    >>> best.move, round(best.expected, 1)
    ('keep 6 6 6', 254.6)
    """
    exact = worth_for(game.rules).exact
    options = solver_for(game.turn.sheet).options(game.turn)
    return [Advice(str(move), options[move], exact) for move in ranked(options)]


def recommend(game: Game) -> list[Advice]:
    """Like `advise`; but on a last turn against others, the best chance to win comes first."""
    chances = {str(move): chance for move, chance in chances_to_win(game).items()}
    moves = [replace(advice, win=chances.get(advice.move)) for advice in advise(game)]
    return sorted(moves, key=lambda advice: -(advice.win or 0))


def ranked(options: Mapping[Move, float]) -> list[Move]:
    """Best first. Moves that differ only by rounding error keep the solver's order."""
    return sorted(options, key=lambda move: -round(options[move], 8))


@cache
def worth_for(rules: Rules) -> Worth:
    """The best way there is of valuing sheets under these rules."""
    return SOLVED.get(rules) or Estimate(rules)


@lru_cache(maxsize=2)
def solver_for(sheet: Sheet) -> Solver:
    """The solver of this sheet's next turn, kept so that later throws are answered at once."""
    return Solver(sheet, worth_for(sheet.rules).after)
