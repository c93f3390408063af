"""Why a move is good, in a player's terms: what it plays for, and with what chance."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from yams.coach.advice import solver_for, worth_for
from yams.coach.solver import Ending, Solver
from yams.coach.winning import DIGITS, solver_to_win
from yams.game import Game
from yams.moves import Score, parse_move
from yams.rules import Cell, Section
from yams.sheet import Entry, Sheet
from yams.turn import Turn

ROUNDING = 1e-9


class Aim(NamedTuple):
    """The cell that a reroll hopes for, and the chance of getting it by playing for it alone."""

    cell: Cell
    chance: float
    points: int | None = None  # These points or better. None if making the box is enough.


class Reasons(NamedTuple):
    """The figures behind a move."""

    aim: Aim | None  # None for a box written, or a reroll that can score nothing.
    bonus: float | None  # The chance of the bonus, where it is known and still to be settled.


def reasons(game: Game, move: str) -> Reasons:
    """The aim and bonus chance of a legal `move`, other than a lock, given best play after it.

    >>> aim, bonus = reasons(Game.new("yams").play("roll 2 3 4 5 5"), "keep 2 3 4 5")
    >>> aim.cell.name, round(aim.chance, 3)
    ('large_straight', 0.556)
    """
    solver, endings = _endings(game, move)
    aim = _aim(solver, game.play(move).turn, endings) if solver else None
    return Reasons(aim, _bonus_chance(game.turn.sheet, endings))


def points_this_turn(game: Game, move: str) -> float:
    """What the turn adds to the total on average, given best play after a legal `move`.

    >>> points_this_turn(Game.new("yams").play("roll 2 3 4 5 5"), "score fives")
    10.0
    """
    sheet, (_, endings) = game.turn.sheet, _endings(game, move)
    return sum(share * (sheet.write(*it).total - sheet.total) for it, share in endings.items())


def _endings(game: Game, move: str) -> tuple[Solver | None, Mapping[Ending, float]]:
    """The solver that plays the turn on after a move, if it goes on, and how it then ends."""
    played, turn = parse_move(move), game.play(move).turn
    if isinstance(played, Score):
        cell = game.rules.cells[played.cell]
        return None, {(cell, game.turn.entries[cell]): 1.0}
    solver = solver_to_win(game)
    if not solver or not 0 < round(solver.value(turn), DIGITS) < 1:
        solver = solver_for(game.turn.sheet)
    return solver, solver.endings(turn)


def _aim(solver: Solver, turn: Turn, endings: Mapping[Ending, float]) -> Aim | None:
    """The likeliest cell among the endings that are worth at least what the turn expects."""
    par = solver.value(turn) - ROUNDING
    scoring = [ending for ending in endings if ending[1].points]
    good = [ending for ending in scoring if solver.written(*ending) >= par] or scoring
    if not good:
        return None
    shares: dict[Cell, float] = defaultdict(float)
    for cell, entry in good:
        shares[cell] += endings[cell, entry]
    aim = max(shares, key=shares.__getitem__)
    if aim.box.section is Section.LOWER and (chance := _chance(turn, aim, 1)) < 1 - ROUNDING:
        return Aim(aim, chance)
    worst = max if turn.sheet.rules.prefers_low(aim.box) else min
    points = worst(entry.points for cell, entry in good if cell is aim)
    return Aim(aim, _chance(turn, aim, points), points)


def _chance(turn: Turn, cell: Cell, points: int) -> float:
    """The chance of at least matching `points` in `cell`, playing for nothing else."""
    sign = -1 if turn.sheet.rules.prefers_low(cell.box) else 1

    def payoff(_sheet: Sheet, _cell: Cell, entries: Sequence[Entry]) -> list[float]:
        return [float(it.points > 0 and sign * it.points >= sign * points) for it in entries]

    return Solver(turn.sheet, payoff).value(replace(turn, cells=(cell,)))


def _bonus_chance(sheet: Sheet, endings: Mapping[Ending, float]) -> float | None:
    worth, total = worth_for(sheet.rules), 0.0
    for (cell, entry), share in endings.items():
        tally, chance = sheet.tallies[cell.column], worth.bonus_chance(sheet, cell, entry)
        if chance is None or not tally.needed or tally.bonus_lost:
            return None
        total += share * chance
    return total
