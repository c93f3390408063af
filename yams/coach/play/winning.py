"""The chance of winning against others: solved in the last two turns, and estimated before."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import erfc, prod, sqrt

from yams.coach.play.endgame import endgame_of
from yams.coach.turns.solver import Solver
from yams.game import Game
from yams.moves import Move, Score
from yams.rules import Box, Middle, Rules, Section
from yams.scorecard import Scorecard
from yams.turn import Turn

DIGITS = 12  # Chances that agree this far differ only by rounding error.
_LEAST = 1e-6

# The estimate's constants. See docs/solvers.md.
_BOX_SPREAD = 1.2  # The variance of a box in a game, to that of one turn played for it alone.
_BONUS_SPREAD = 0.2  # The variance of a bonus in doubt, to its square.
_USUAL_ONES = 3.5


def chances_to_win(game: Game) -> Mapping[Move, float]:
    """Each move's chance of winning, a tie counting half. Empty where `solver_to_win` is None."""
    solver = solver_to_win(game)
    options = solver.options(game.turn) if solver else {}
    return {move: round(chance, DIGITS) for move, chance in options.items()}


def served_wins(game: Game) -> list[Move]:
    """The moves that win the game at once."""
    turn = game.turn
    return [
        Score(cell.name)
        for cell, entry in turn.entries.items()
        if game.is_served_win(cell, entry.points, turn.throw)
    ]


def solver_to_win(game: Game) -> Solver | None:
    """A solver whose values are chances of winning. None but in the last two turns, with rivals."""
    endgame = endgame_of(game)
    return endgame.solution.solver if endgame else None


def estimate_chances(scorecards: Sequence[Scorecard], expected: Sequence[float]) -> list[float]:
    """Each scorecard's chance of winning, if its final total is normal around the one `expected`.

    >>> scorecards = Game.new("yams", ["Ana", "Bo"]).scorecards
    >>> [round(chance, 2) for chance in estimate_chances(scorecards, [266, 246])]
    [0.64, 0.36]
    """
    variances = list(map(_variance, scorecards))

    def beats(one: int, other: int) -> float:
        lead, variance = expected[one] - expected[other], variances[one] + variances[other]
        return erfc(-lead / sqrt(2 * variance or 1e-9)) / 2

    seats = range(len(scorecards))
    weights = [prod(beats(one, other) for other in seats if other != one) for one in seats]
    chances = [weight / sum(weights) for weight in weights]
    is_over = all(scorecard.finished for scorecard in scorecards)
    return chances if is_over else list(map(uncertain, chances))


def uncertain(chance: float) -> float:
    """A rounded or estimated chance, moved off 0 and 1, which are for what is certain."""
    return min(max(chance, _LEAST), 1 - _LEAST)


def _variance(scorecard: Scorecard) -> float:
    """Roughly, the variance of the points that a scorecard has still to come."""
    if scorecard.finished:
        return 0
    rules = scorecard.rules
    cells = (cell for cell in rules.cells.values() if cell not in scorecard.points)
    boxes = (_box_variance(rules, cell.box) * cell.column.times**2 for cell in cells)
    in_doubt = (column for column, tally in scorecard.tallies.items() if tally.bonus_in_doubt)
    bonuses = ((rules.bonus.points * column.times) ** 2 for column in in_doubt)
    return _BOX_SPREAD * sum(boxes) + _BONUS_SPREAD * sum(bonuses)


@cache
def _box_variance(rules: Rules, box: Box) -> float:
    scorecard, cell = Scorecard(rules), rules.grid[rules.columns[0]][box]
    is_middle = box.section is Section.MIDDLE
    solver = Solver(scorecard, lambda _, __, entries: [entry.points for entry in entries])
    endings = solver.endings(Turn(scorecard, (cell,), nominated=cell))
    mean = sum(chance * entry.points for (_, entry), chance in endings.items())
    variance = sum(chance * (entry.points - mean) ** 2 for (_, entry), chance in endings.items())
    factor = _USUAL_ONES if is_middle and rules.middle is Middle.TIMES_ONES else 1
    return variance * factor**2
