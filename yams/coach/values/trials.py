"""Games in which an estimate plays a sheet, to measure what it falls short by there.

A solved turn is worth more or less than the estimate that it started from. Over the rest of a game,
these errors add up to what it scores beyond the estimate, with the luck left out.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from math import ceil
from random import Random
from typing import NamedTuple

from yams.coach.turns.solver import Finish, Payoff, Solver
from yams.coach.values.approximate import EXACT_TURNS
from yams.coach.values.work import last_turns_work, played_turn_work
from yams.rules import FACES, Cell, Rules
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

MOST_GAMES = 48
LAST_SHARE = 0.2  # Of the work, what is kept for the exact last turns.


class Estimator(NamedTuple):
    """An estimate, its payoff for the turn solver, and the exact value of the last turns."""

    of: Callable[[Scorecard], float]
    after: Payoff
    exact: Callable[[Scorecard], float]


class Branch(NamedTuple):
    """One way in which one of the games may finish its turn."""

    turn: Turn
    finish: Finish
    chance: float
    to_come: float  # The total that it leaves to expect, less the points in the boxes.


def estimated_turns(rules: Rules) -> int:
    """How many of a game's turns come before the exact ones."""
    return max(len(rules.cells) - EXACT_TURNS, 0)


class Trials:
    """Games that go turn by turn together, as many as the work allows. They are always the same."""

    def __init__(self, rules: Rules, estimator: Estimator, work: float) -> None:
        self._rules, self._estimator = rules, estimator
        self._random = Random(0)
        self._work_left, self._last_work = (1 - LAST_SHARE) * work, LAST_SHARE * work
        self._errors: list[float] = []  # The mean of each turn's.

    @property
    def shortfalls(self) -> list[float]:
        """By the turns played, what to add to the estimate."""
        return list(accumulate(reversed(self._errors)))[::-1]

    def play(self) -> Iterator[float]:
        """Play the games, and yield the share done after each turn solved."""
        (estimate, after, exact), turns = self._estimator, estimated_turns(self._rules)
        games = Counter([Scorecard(self._rules)])
        while left := turns - len(self._errors):
            error, work, branches = 0.0, 0.0, list[Branch]()
            for scorecard, count in games.items():
                turn = Turn(scorecard, scorecard.due)
                value, own = _solve(turn, after, count)
                error += count * (value - estimate(scorecard))
                branches += own
                work += played_turn_work(turn)
                yield len(self._errors) / turns
            self._work_left -= work
            affordable = max(self._work_left, 1) / max(left - 1, 1) / (work / len(games))
            stride = min(ceil(1 / affordable), left)  # A turn too costly stands for several.
            self._errors += [error / games.total()] * stride
            if stride == left:
                [last] = self._next_games(branches, 1, stride)
                affordable = self._last_work / last_turns_work(last)
            games = self._next_games(branches, min(ceil(affordable), MOST_GAMES), stride)
        error = 0.0
        for scorecard, count in games.items() if turns else ():
            error += count * (exact(scorecard) - estimate(scorecard))
            yield 1
        self._errors.append(error / games.total())

    def _next_games(self, branches: Sequence[Branch], count: int, turns: int) -> Counter[Scorecard]:
        """Draw branches by their chances, evenly from the poorest prospects to the best."""
        ranked = sorted(branches, key=lambda branch: round(branch.to_come, 6))
        *ends, whole = accumulate(branch.chance for branch in ranked)
        offset = self._random.random()
        drawn = (ranked[bisect(ends, whole * (at + offset) / count)] for at in range(count))
        return Counter(self._advance(branch, branches, turns) for branch in drawn)

    def _advance(self, branch: Branch, others: Sequence[Branch], turns: int) -> Scorecard:
        """The scorecard that a branch leaves, or that it does some unsolved turns later.

        Those finish as `others` do while any has its cell open, and then with a first throw.
        """
        (turn, (cell, entry, throw), *_), choices = branch, self._random.choices
        scorecard = turn.scorecard.write(cell, entry, turn.saved_after(throw))
        for _ in range(turns - 1):
            if others := [it for it in others if it.finish.cell not in scorecard.points]:
                [(turn, (cell, entry, throw), *_)] = choices(others, [it.chance for it in others])
                gained = turn.saved_after(throw) - turn.scorecard.saved_throws
                scorecard = scorecard.write(cell, entry, max(scorecard.saved_throws + gained, 0))
            else:
                dice = tuple(choices(FACES, k=self._rules.dice))
                [ending] = scorecard.entries(choices(scorecard.due), dice, 1).items()
                scorecard = scorecard.write(*ending)
        return scorecard


def _solve(turn: Turn, after: Payoff, games: int) -> tuple[float, list[Branch]]:
    """What a turn is worth, and its branches, for so many games that have it."""
    totals: dict[tuple[Cell, int, Entry], float] = {}

    def payoff(scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
        values, saved = after(scorecard, cell, entries), scorecard.saved_throws
        totals.update(zip([(cell, saved, entry) for entry in entries], values, strict=True))
        return values

    solver, branches = Solver(turn.scorecard, payoff), []
    written = sum(points * cell.column.times for cell, points in turn.scorecard.points.items())
    for finish, chance in solver.finishes(turn).items():
        cell, entry, throw = finish
        total = totals[cell, turn.saved_after(throw), entry]
        to_come = total - written - entry.points * cell.column.times
        branches.append(Branch(turn, finish, games * chance, to_come))
    return solver.value(turn), branches
