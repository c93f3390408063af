"""Every legal move, ranked by the final total to expect from it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from yams.coach.play.directing import direction_gains
from yams.coach.play.endgame import endgame_of
from yams.coach.play.winning import chances_to_win, estimate_chances, served_wins
from yams.coach.turns.last import plans_every_throw
from yams.coach.turns.solver import Solver
from yams.coach.values import data_files
from yams.coach.values.estimate import Estimate
from yams.coach.values.exact import SOLUTIONS, Solution, Solved
from yams.coach.values.learned import Learned
from yams.coach.values.saving_bonus import saving_estimate
from yams.coach.values.valuation import Valuation
from yams.game import Game
from yams.moves import Move
from yams.rules import Rules
from yams.scorecard import Scorecard

TIE_DIGITS = 8  # Moves whose values agree to this many decimals are equally good.


@dataclass(frozen=True)
class Advice:
    """A move, and the final total that its player can expect by playing perfectly after it."""

    move: str
    expected: float
    exact: bool = True  # False where `expected` is an estimate.
    win: float | None = None  # The chance of winning, where `recommend` ranks by that.
    win_exact: bool = True  # False where `win` is an estimate.
    direction: float = 0  # What `recommend` adds to `expected` for the turn that the move forces.


def advise(game: Game) -> list[Advice]:
    """Rank the legal moves, best first, except a lock. Empty while a throw is awaited.

    >>> best = advise(Game.new("yams").play("roll 1 1 6 6 6"))[0]
    >>> best.move, round(best.expected, 1)
    ('keep 6 6 6', 254.6)
    """
    scorecard = game.turn.scorecard
    exact = valuation_for(game.rules).is_exact(scorecard) and plans_every_throw(scorecard)
    options = solver_for(scorecard).options(game.turn)
    return [Advice(str(move), options[move], exact) for move in ranked(options)]


def recommend(game: Game) -> list[Advice]:
    """Rank the moves as `advise` does; but against others, by a win that is near or served.

    With a Directed column, a move also counts what it forces on the next turn.
    """
    endgame = endgame_of(game)
    if by_move := chances_to_win(game) or _beside_a_served_win(game):
        chances = {str(move): chance for move, chance in by_move.items()}
        served = set(map(str, served_wins(game)))
        is_exact = bool(endgame and endgame.solution.is_exact)
        moves = (
            replace(it, win=chances[it.move], win_exact=is_exact or it.move in served)
            for it in advise(game)
        )
        return sorted(moves, key=lambda advice: -(advice.win or 0))
    by_move = direction_gains(game, valuation_for(game.rules), solver_for)
    gains = {str(move): gain for move, gain in by_move.items()}
    moves = (
        replace(it, direction=gains[it.move]) if it.move in gains else it for it in advise(game)
    )
    return sorted(moves, key=lambda advice: -round(advice.expected + advice.direction, 8))


def _beside_a_served_win(game: Game) -> Mapping[Move, float]:
    """Where some move is a served win, each move's chance of winning: the others' are estimated."""
    if not (served := served_wins(game)):
        return {}
    totals = list(map(valuation_for(game.rules).of, game.scorecards))

    def chance(total: float) -> float:
        expected = [total if seat == game.seat else it for seat, it in enumerate(totals)]
        return estimate_chances(game.scorecards, expected)[game.seat]

    options = solver_for(game.turn.scorecard).options(game.turn)
    return {move: 1 if move in served else chance(total) for move, total in options.items()}


def expected_total(game: Game, seat: int | None = None) -> float:
    """The final total to expect for a seat, by default the one to play, at any moment.

    >>> round(expected_total(Game.new("yams")), 2)
    245.87
    """
    if seat in (None, game.seat) and (game.turn.dice or game.turn.directed):
        return solver_for(game.turn.scorecard).value(game.turn)
    return valuation_for(game.rules).of(game.scorecards[game.seat if seat is None else seat])


def ranked(options: Mapping[Move, float]) -> list[Move]:
    """The moves, best first. Those that differ only by rounding error keep their order."""
    best = max(options.values(), default=0)
    return sorted(options, key=lambda move: round(best - options[move], TIE_DIGITS))


@lru_cache(maxsize=16)
def valuation_for(rules: Rules) -> Valuation:
    """The valuation of a sheet: by its value table or network if it has one, else by estimate."""
    solution = SOLUTIONS.get(data_files.fingerprint(rules))
    if rules.saved_throws:
        return saving_estimate(rules)
    if solution:
        return Solved(rules, solution)
    return Learned(rules) if any(stage[1:] for stage in rules.stages) else Estimate(rules)


def use_table(data: bytes, rules: Rules) -> None:
    """From now on, value scorecards on this sheet by the value table that `yams solve` wrote."""
    fingerprint, header = data_files.fingerprint(rules), data_files.header_of(data)
    if not header:
        raise data_files.BadTable("this is not a table from yams solve, or it is damaged")
    if header.get("fingerprint") != fingerprint:
        raise data_files.BadTable("this table was solved for another sheet")
    solution = Solution(fingerprint)
    data_files.provide(solution.values(rules.columns[0]), data)
    SOLUTIONS[fingerprint] = solution
    valuation_for.cache_clear()
    solver_for.cache_clear()


@lru_cache(maxsize=2)
def solver_for(scorecard: Scorecard) -> Solver:
    """The solver of a scorecard's next turn, cached so that later throws are answered at once."""
    return Solver(scorecard, valuation_for(scorecard.rules).after)
