"""A move's prospects, for a hint: the cell that it plays for, and the chance of the bonus."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from yams.coach.play.advice import solver_for, valuation_for
from yams.coach.play.winning import DIGITS, solver_to_win, uncertain
from yams.coach.turns.solver import Ending, Finish, Solver, endings_of
from yams.game import Game
from yams.moves import Score, parse_move
from yams.rules import Cell, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

ROUNDING = 1e-9


class Aim(NamedTuple):
    """The cell that a reroll hopes for, and the chance of getting it by playing for it alone."""

    cell: Cell
    chance: float
    points: int | None = None  # These points or better. None if making the box is enough.


class Prospects(NamedTuple):
    """What a move plays for, and the chance of the bonus after it."""

    aim: Aim | None  # None for a box written, or a reroll that can score nothing.
    bonus: float | None  # The chance of the bonus, where it is known and still to be settled.


def prospects_of(game: Game, move: str) -> Prospects:
    """The aim and bonus chance of a legal `move`, other than a lock, given best play after it.

    >>> aim, bonus = prospects_of(Game.new("yams").play("roll 2 3 4 5 5"), "keep 2 3 4 5")
    >>> aim.cell.name, round(aim.chance, 3)
    ('large_straight', 0.556)
    """
    solver = _solver_after(game, move)
    finishes = finishes_after(game, move, solver)
    aim = None if _ends_turn(move) else _aim(solver, game.play(move).turn, finishes)
    return Prospects(aim, bonus_chance(game, move, endings_of(finishes)))


def finishes_after(game: Game, move: str, solver: Solver) -> Mapping[Finish, float]:
    """The chance of each way in which the turn ends, if `solver` plays it on after `move`."""
    if isinstance(played := parse_move(move), Score):
        cell = game.rules.cells[played.cell]
        return {Finish(cell, game.turn.entries[cell], game.turn.throw): 1.0}
    return solver.finishes(game.play(move).turn)


def bonus_chance(game: Game, move: str, endings: Mapping[Ending, float]) -> float | None:
    """The chance of the bonus after a move with these endings. It is 0 or 1 only when certain."""
    scorecard, valuation = game.turn.scorecard, valuation_for(game.rules)
    column = scorecard.columns_in_play[0]  # Where the chance is known, one column is in play.
    in_doubt = scorecard.tallies[column].bonus_in_doubt
    if not in_doubt or valuation.bonus_chance(scorecard, column) is None:
        return None
    after = [(scorecard.write(*ending), share) for ending, share in endings.items()]
    tallies = [card.tallies[column] for card, _ in after]
    if not any(tally.needed for tally in tallies):
        return 1.0
    if all(tally.bonus_lost for tally in tallies) and not _can_save_bonus(game, move):
        return 0.0
    chances = (share * (valuation.bonus_chance(card, column) or 0) for card, share in after)
    return uncertain(sum(chances))


def _can_save_bonus(game: Game, move: str) -> bool:
    """Whether any play of the rest of the turn might leave the bonus within reach."""

    def payoff(scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> list[float]:
        tallies = (scorecard.write(cell, entry).tallies[cell.column] for entry in entries)
        return [float(not tally.bonus_lost) for tally in tallies]

    if _ends_turn(move):
        return False
    return Solver(game.turn.scorecard, payoff).value(game.play(move).turn) > 0


def _ends_turn(move: str) -> bool:
    return isinstance(parse_move(move), Score)


def _solver_after(game: Game, move: str) -> Solver:
    """The solver that plays the turn on: for the win while that is in doubt, else for the total."""
    to_win = None if _ends_turn(move) else solver_to_win(game)
    if to_win and 0 < round(to_win.value(game.play(move).turn), DIGITS) < 1:
        return to_win
    return solver_for(game.turn.scorecard)


def _aim(solver: Solver, turn: Turn, finishes: Mapping[Finish, float]) -> Aim | None:
    """The likeliest cell among the finishes that are worth at least what the turn expects."""
    par = solver.value(turn) - ROUNDING
    scoring = [finish for finish in finishes if finish.entry.points]
    good = [finish for finish in scoring if solver.value_of(finish, turn) >= par] or scoring
    if not good:
        return None
    shares: dict[Cell, float] = defaultdict(float)
    for finish in good:
        shares[finish.cell] += finishes[finish]
    aim = max(shares, key=shares.__getitem__)
    if aim.box.section is Section.LOWER and (chance := _chance(turn, aim, 1)) < 1 - ROUNDING:
        return Aim(aim, chance)
    worst = max if turn.scorecard.rules.prefers_low(aim.box) else min
    points = worst(entry.points for cell, entry, _ in good if cell is aim)
    return Aim(aim, _chance(turn, aim, points), points)


def _chance(turn: Turn, cell: Cell, points: int) -> float:
    """The chance of at least matching `points` in `cell`, playing for nothing else."""
    sign = -1 if turn.scorecard.rules.prefers_low(cell.box) else 1

    def payoff(_scorecard: Scorecard, where: Cell, entries: Sequence[Entry]) -> list[float]:
        scores = (entry.points if where is cell else 0 for entry in entries)
        return [float(made > 0 and sign * made >= sign * points) for made in scores]

    later = turn.open_after(2)  # Without one of these to fall back on, there is no reroll.
    cells = (cell,) if cell in later else (cell, *later[:1])
    return Solver(turn.scorecard, payoff).value(replace(turn, cells=cells))
