"""Games in which an estimate plays a sheet, to measure what it falls short by there.

A solved turn is worth more or less than the estimate that it started from. Over the rest of a game,
these errors add up to what it scores beyond the estimate, with the luck left out.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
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
SPREAD = 0.618034  # The multiples of the golden ratio fall evenly between 0 and 1.
LAST_SHARE = 0.2  # Of the work, what is kept for the exact last turns.


class Estimator(NamedTuple):
    """An estimate, its payoff for the turn solver, and the exact value of the last turns."""

    of: Callable[[Scorecard], float]
    after: Payoff
    exact: Callable[[Scorecard], float]


class SolvedTurn(NamedTuple):
    """A turn of the games. Prospects are the total to expect, less the points in the boxes."""

    turn: Turn
    value: float
    prospects: float
    finishes: Mapping[Finish, float]  # The chance of each, from the poorest prospects to the best.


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
            solved, work = list[SolvedTurn](), 0.0
            for scorecard, count in games.items():
                turn = Turn(scorecard, scorecard.due)
                solved += [_solve(turn, after)] * count
                work += played_turn_work(turn)
                yield len(self._errors) / turns
            error = sum(it.value - estimate(it.turn.scorecard) for it in solved)
            self._work_left -= work
            affordable = max(self._work_left, 1) / max(left - 1, 1) / (work / len(games))
            stride = min(ceil(1 / affordable), left)  # A turn too costly stands for several.
            self._errors += [error / games.total()] * stride
            if stride == left:
                [last] = self._next_games(solved, 1, stride)
                affordable = self._last_work / last_turns_work(last)
            games = self._next_games(solved, min(ceil(affordable), MOST_GAMES), stride)
        error = 0.0
        for scorecard, count in games.items() if turns else ():
            error += count * (exact(scorecard) - estimate(scorecard))
            yield 1
        self._errors.append(error / games.total())

    def _next_games(
        self, solved: Sequence[SolvedTurn], count: int, turns: int
    ) -> Counter[Scorecard]:
        """Draw so many games, so that good and bad luck fall evenly on good and bad prospects."""
        ranked = sorted(solved, key=lambda it: round(it.prospects, 6))
        place, luck = self._random.random(), self._random.random()
        drawn = (ranked[int((at + place) / count * len(ranked))] for at in range(count))
        return Counter(
            self._advance(it, (luck + at * SPREAD) % 1, turns) for at, it in enumerate(drawn)
        )

    def _advance(self, solved: SolvedTurn, luck: float, turns: int) -> Scorecard:
        """The scorecard after a turn with luck from 0 to 1, and after any unsolved ones.

        Those finish as it might have while such a cell is open, and then with a first throw.
        """
        turn, finishes, random = solved.turn, solved.finishes, self._random
        scorecard = turn.scorecard
        for _ in range(turns):
            if finishes:
                *ends, whole = accumulate(finishes.values())
                cell, entry, throw = [*finishes][bisect(ends, luck * whole)]
                gained = turn.saved_after(throw) - turn.scorecard.saved_throws
                scorecard = scorecard.write(cell, entry, max(scorecard.saved_throws + gained, 0))
                finishes = {it: chance for it, chance in finishes.items() if it.cell is not cell}
                luck = random.random()
            else:
                dice = tuple(random.choices(FACES, k=self._rules.dice))
                [ending] = scorecard.entries(random.choices(scorecard.due), dice, 1).items()
                scorecard = scorecard.write(*ending)
        return scorecard


def _solve(turn: Turn, after: Payoff) -> SolvedTurn:
    totals: dict[tuple[Cell, int, Entry], float] = {}

    def payoff(scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
        values, saved = after(scorecard, cell, entries), scorecard.saved_throws
        totals.update(zip([(cell, saved, entry) for entry in entries], values, strict=True))
        return values

    def prospects(finish: Finish) -> float:
        cell, entry, throw = finish
        total = totals[cell, turn.saved_after(throw), entry]
        return round(total - entry.points * cell.column.times, 6)

    solver = Solver(turn.scorecard, payoff)
    value, chances = solver.value(turn), solver.finishes(turn)
    written = sum(points * cell.column.times for cell, points in turn.scorecard.points.items())
    finishes = {finish: chances[finish] for finish in sorted(chances, key=prospects)}
    return SolvedTurn(turn, value, value - written, finishes)
