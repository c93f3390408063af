"""The computer's play. It is shown a `Game`, which holds no seed, so it cannot see dice to come.

The weaker levels err as people do: they overvalue points written now, so they spend Chance early,
neglect the bonus and put off a zero. How much they overvalue each box varies from turn to turn,
but not within a turn. The beginner also plays most throws by habit: it grabs the first box that the
dice make, or chases whichever face shows most. Some have a taste for certain boxes, or hoard a
face. None makes a move that costs more than its limit.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple
from zlib import crc32

from yams.coach.play import tastes
from yams.coach.play.advice import ranked, recommend, solver_for, valuation_for
from yams.coach.play.levels import LEVELS
from yams.coach.play.winning import served_wins
from yams.coach.turns.solver import Solver
from yams.coach.values.valuation import PointsSoFar
from yams.errors import BadSetup, IllegalMove, quoted
from yams.game import Game
from yams.moves import Keep, Move, Score, parse_move
from yams.rules import Cell, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn


class Flaw(NamedTuple):
    """How a level falls short of perfect play."""

    greed: float  # The most that a point written now seems worth, on top of its true value.
    limit: float  # The most expected points that one move may give up.
    habit: float = 0  # The share of throws that are played without a thought, if it has no aim.
    taste: tastes.Taste = tastes.for_nothing  # It has an aim while a cell that it likes is open.
    hoards: int = 0  # A face that it does not throw again.


FLAWS: Mapping[str, Flaw] = {
    "beginner": Flaw(greed=30, limit=25, habit=0.9),
    "stubborn": Flaw(greed=30, limit=21, habit=0.5, hoards=6),
    "reckless": Flaw(greed=30, limit=16, habit=0.3, taste=tastes.for_five_alike),
    "orderly": Flaw(greed=12, limit=12, habit=0.1, taste=tastes.for_straights),
    "casual": Flaw(greed=6, limit=8),
    "thrifty": Flaw(greed=1.5, limit=7.5, taste=tastes.for_the_bonus),
    "strong": Flaw(greed=1.2, limit=4),
}


def choose(game: Game, level: str) -> Move:
    """The move that the computer makes with the current dice. It never locks its scorecard.

    Every level takes a served win.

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
    if served := served_wins(game):
        return served[0]
    if level not in FLAWS:
        return parse_move(recommend(game)[0].move)
    turn, flaw = game.turn, FLAWS[level]
    values = solver_for(turn.scorecard).options(turn)
    least = max(values.values()) - flaw.limit
    tempting = ranked(_greedy_solver(turn.scorecard, flaw).options(turn))
    has_aim = any(flaw.taste(turn.scorecard, cell, 0) for cell in turn.cells)
    if not has_aim and _pseudo_random(turn.scorecard, sorted(turn.dice)) < flaw.habit:
        tempting = [*_habits(turn), *tempting]
    allowed = (move for move in tempting if values.get(move, -inf) >= least)
    return min(allowed, key=lambda move: _throws_again(turn, move, flaw.hoards))


def _throws_again(turn: Turn, move: Move, face: int) -> bool:
    """Whether a move rerolls a die that shows this face."""
    return isinstance(move, Keep) and move.dice.count(face) < turn.dice.count(face)


def _habits(turn: Turn) -> Iterator[Move]:
    """Write the most points if three alike or a figure are there, or else keep the most alike."""
    face = max(turn.dice, key=lambda face: (turn.dice.count(face), face))
    alike = (face,) * turn.dice.count(face)
    scoring = [cell for cell in turn.best_first if turn.entries[cell].points]
    boxes = (cell.box for cell in scoring)
    is_made = any(box.section is Section.LOWER and not box.is_chance for box in boxes)
    if scoring and (is_made or len(alike) >= 3 or not turn.may_keep):
        yield Score(scoring[0].name)
    yield Keep(alike)


def improvise(game: Game) -> Move:
    """The move that expects the most points from this turn alone. It needs no data file."""
    return ranked(Solver(game.turn.scorecard, PointsSoFar().after).options(game.turn))[0]


@lru_cache(maxsize=1)
def _greedy_solver(scorecard: Scorecard, flaw: Flaw) -> Solver:
    after = valuation_for(scorecard.rules).after

    def payoff(scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> list[float]:
        overvalue = flaw.greed * _bias(scorecard, cell)
        values = zip(after(scorecard, cell, entries), entries, strict=True)
        return [
            value + overvalue * entry.points + flaw.taste(scorecard, cell, entry.points)
            for value, entry in values
        ]

    return Solver(scorecard, payoff)


def _bias(scorecard: Scorecard, cell: Cell) -> float:
    """How much the computer overvalues a cell in this turn, from 0 to 1."""
    if cell.box.section is Section.MIDDLE:  # Its points add nothing by themselves.
        return 0
    return _pseudo_random(scorecard, cell) ** 2


def _pseudo_random(scorecard: Scorecard, about: object) -> float:
    """A number from 0 to 1 that the scorecard fixes, so that the computer repeats after an undo."""
    return crc32(f"{about} {sorted(scorecard.points.values())}".encode()) % 101 / 100
