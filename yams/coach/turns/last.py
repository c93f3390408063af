"""A scorecard's last turn. Many scorecards have the same one, and it is solved once for all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from yams.coach.turns.solver import HORIZON, Finish, Solver
from yams.rules import Cell, Rules, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

MIDDLE_HORIZON = 20  # The `HORIZON` of a middle box, which is solved for each score of the other.


class LastTurn:
    """A scorecard with one cell open, and what each entry there would add to its total.

    It stands for the same scorecard with fewer throws saved too.
    """

    def __init__(self, scorecard: Scorecard) -> None:
        self.scorecard = scorecard
        [self.cell] = scorecard.due
        self.saved = min(scorecard.saved_throws, _horizon(scorecard.rules, self.cell))
        self.gains = _gains(_Situation(scorecard.rules, self.cell, self._facts(), scorecard))

    def problem(self, payoffs: Sequence[float], served: float | None = None) -> "Problem":
        """The turn, if its entries have these payoffs, and a served win is worth `served`."""
        least = min(payoffs)
        scale = max(payoffs) - least or 1
        return Problem(
            self.scorecard.rules,
            self.cell,
            self.saved,
            tuple(self.gains),
            tuple([(payoff - least) / scale for payoff in payoffs]),
            (served - least) / scale if served is not None and self.cell.box.served_wins else None,
            least,
            scale,
            self.scorecard,
        )

    def for_the_total(self, served: float | None = None) -> "Problem":
        """The turn, if the payoffs are the gains."""
        return self.problem([*self.gains.values()], served)

    def expected(self) -> list[float]:
        """By the throws saved, the final total to expect."""
        return [self.scorecard.total + gain for gain in self.for_the_total().values()]

    def _facts(self) -> tuple[object, ...]:
        """What the gains depend on, beside the cell."""
        rules, box, column = self.scorecard.rules, self.cell.box, self.cell.column
        written = self.scorecard.written(column)
        return (
            min(self.saved, box.settled_throw),
            bool(rules.yams_box and written.get(rules.yams_box)),
            box.section is Section.UPPER and self.scorecard.tallies[column].needed,
            *map(written.get, rules.middle_boxes if box in rules.middle_boxes else ()),
        )


@dataclass(frozen=True)
class Problem:
    """A last turn with its payoffs, scaled from 0 to 1. Equal problems have the same best play."""

    rules: Rules
    cell: Cell
    saved: int
    entries: tuple[Entry, ...]
    payoffs: tuple[float, ...]
    served: float | None
    least: float = field(compare=False)
    scale: float = field(compare=False)
    scorecard: Scorecard = field(compare=False)

    @property
    def is_trivial(self) -> bool:
        """Whether every way of ending the turn is worth the same."""
        return not self.served and not any(self.payoffs)

    def values(self) -> list[float]:
        """By the throws saved, what the turn is worth."""
        scaled = [0.0] * (self.saved + 1) if self.is_trivial else _scaled_values(self)
        return [self.least + self.scale * value for value in scaled]

    def finishes(self, saved: int) -> Mapping[Finish, float]:
        """The chance of each way of finishing, with so many throws saved."""
        return _finishes(self, saved)


def plans_every_throw(scorecard: Scorecard) -> bool:
    """Whether a scorecard's last turns are solved for all the throws that it has, or may save."""
    rules, saved = scorecard.rules, scorecard.saved_throws
    if not rules.saved_throws or len(scorecard.points) + 1 >= len(rules.cells):
        return saved <= HORIZON
    cells = (cell for cell in rules.cells.values() if cell not in scorecard.points)
    return all(saved + rules.throws - 1 <= _horizon(rules, cell) for cell in cells)


def _horizon(rules: Rules, cell: Cell) -> int:
    return MIDDLE_HORIZON if cell.box in rules.middle_boxes else HORIZON


@dataclass(frozen=True)
class _Situation:
    """All that a last turn's gains depend on, and a scorecard that has them."""

    rules: Rules
    cell: Cell
    facts: tuple[object, ...]
    scorecard: Scorecard = field(compare=False)


@lru_cache(maxsize=256)
def _gains(situation: _Situation) -> Mapping[Entry, int]:
    scorecard, cell = situation.scorecard, situation.cell
    entries = Turn(scorecard, (cell,)).possible_entries(cell)
    return {entry: _gain(scorecard, cell, entry) for entry in entries}


def _gain(scorecard: Scorecard, cell: Cell, entry: Entry) -> int:
    """What an entry adds to the total. Adding it all up again would take most of the time."""
    rules, column, points = scorecard.rules, cell.column, entry.points
    if cell.box.section is Section.UPPER:
        return scorecard.write(cell, entry).total - scorecard.total
    if cell.box.section is Section.MIDDLE:
        term = rules.middle_term({**scorecard.written(column), cell.box: points})
        points = (term or 0) - (scorecard.tallies[column].middle or 0)
    return points * column.times + entry.extra


@lru_cache(maxsize=2048)
def _scaled_values(problem: Problem) -> Sequence[float]:
    return [_solver(problem).value(_turn(problem, saved)) for saved in range(problem.saved + 1)]


@lru_cache(maxsize=256)
def _finishes(problem: Problem, saved: int) -> Mapping[Finish, float]:
    return _solver(problem).finishes(_turn(problem, saved))


@lru_cache(maxsize=1)
def _solver(problem: Problem) -> Solver:
    """An entry without a payoff is one that a joker replaces."""
    payoffs = dict(zip(problem.entries, problem.payoffs, strict=True))

    def payoff(_scorecard: Scorecard, _cell: Cell, entries: Sequence[Entry]) -> list[float]:
        return [payoffs.get(entry, 0) for entry in entries]

    return Solver(_turn(problem, problem.saved).scorecard, payoff, problem.served)


def _turn(problem: Problem, saved: int) -> Turn:
    scorecard = problem.scorecard
    if problem.rules.saved_throws:
        scorecard = Scorecard(_without_saving(problem.rules), scorecard.points, saved_throws=saved)
    return Turn(scorecard, (problem.cell,))


@cache
def _without_saving(rules: Rules) -> Rules:
    """A last turn saves nothing, so the solver need not ask what each throw left over is worth."""
    return replace(rules, saved_throws=False, throws=rules.most_throws)  # `best_points` stays.
