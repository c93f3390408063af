"""How hard a puzzle is, by how many imperfect model players would miss it.

A model player sees each move's true value, plus a share of the points that it makes in this turn,
plus an error. So a puzzle is hard if the best move gives up points now, or has close rivals.
"""

from collections.abc import Mapping
from itertools import product
from math import exp, log10
from statistics import fmean

from yams import Game
from yams.coach.play.advice import solver_for
from yams.coach.teach.puzzles import TOLERANCE
from yams.coach.teach.rating import SCALE
from yams.coach.turns.solver import Solver
from yams.coach.values.valuation import PointsSoFar
from yams.moves import Move

GREEDS = (0, 0.25, 0.5, 1)  # What a point made in this turn seems worth, on top of its true value.
ERRORS = (0.25, 0.5, 1, 2)  # In points: the scale of the Gumbel error in each move's value.
MODEL_RATING = 1700  # Theirs, as a group. It puts the middle puzzle near a new player's rating.


def difficulty(game: Game) -> int:
    """The rating of a puzzle: as far above the model players' as their odds of missing it say."""
    turn = game.turn
    values = solver_for(turn.scorecard).options(turn)
    now = Solver(turn.scorecard, PointsSoFar().after).options(turn)
    right = {move for move in values if values[move] >= max(values.values()) - TOLERANCE}
    solved = fmean(
        _chance_of(right, {move: (values[move] + greed * now[move]) / error for move in values})
        for greed, error in product(GREEDS, ERRORS)
    )
    return round(MODEL_RATING + SCALE * log10((1 - solved) / solved))


def _chance_of(moves: set[Move], appeal: Mapping[Move, float]) -> float:
    """How often one of these moves looks best, once a standard Gumbel error is added to each."""
    most = max(appeal.values())
    weights = {move: exp(value - most) for move, value in appeal.items()}
    return sum(weights[move] for move in moves) / sum(weights.values())
