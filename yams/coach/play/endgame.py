"""The chance of winning in each player's last two turns, against rivals who maximise their totals.

A rival plays a turn between the player's last two. With one rival, the last turn is solved for each
way that that turn can end, which is exact. Where that is too much work, it is solved for groups of
ways; and with several rivals, once, as if their turns were unseen.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from yams.coach.play import work
from yams.coach.play.directing import turn_as_begun, turns_after
from yams.coach.play.endings import (
    Steps,
    Values,
    interpolated,
    last_turns,
    looking_up,
    sample,
    scorecards_after,
)
from yams.coach.play.rivals import SERVED_IN_OWN_LAST, Outcome, Rival, Totals, grouped, mixed
from yams.coach.turns.last import LastTurn, Problem, plans_every_throw
from yams.coach.turns.solver import Ending, Solver
from yams.game import Game
from yams.rules import Cell
from yams.turn import Turn

TURNS = 2  # How many of each player's last turns are played to win.
WORK = 2_000_000  # Allowed for the player's last turns, and about as much for all the rivals'.

Chance = Callable[[int], float]  # The chance of winning with a final total.


class Scenario(NamedTuple):
    """How the rivals may stand when the player's last turn comes."""

    likelihood: float
    chance: Chance

    def problem(self, last: LastTurn) -> Problem:
        """The last turn, played to win."""
        chances = [self.chance(last.scorecard.total + gain) for gain in last.gains.values()]
        return last.problem(chances, self.chance(SERVED_IN_OWN_LAST))


class Solution(NamedTuple):
    """A solver of the turn whose values are chances of winning, and whether they are exact."""

    solver: Solver
    is_exact: bool


class Endgame:
    """What each way of ending a turn is worth, as a chance of winning. A tie counts half."""

    def __init__(self, turn: Turn, rivals: tuple[tuple[Turn, ...], ...], allowed: int) -> None:
        """`rivals` has their next turns for each cell of `turn`, since a cell may direct one."""
        self._turn, self._rivals = turn, dict(zip(turn.cells, rivals, strict=True))
        self._allowed = allowed
        self._solution: Solution | None = None
        self._is_exact = plans_every_throw(turn.scorecard)

    @property
    def is_prepared(self) -> bool:
        return self._solution is not None

    @property
    def solution(self) -> Solution:
        for _step in self.prepare():
            pass
        assert self._solution
        return self._solution

    def prepare(self) -> Iterator[None]:
        """Solve the endgame in short steps, so that a page can answer taps between them."""
        if not self.is_prepared:
            yield from self._solve()

    def _solve(self) -> Steps[None]:
        turn, rules = self._turn, self._turn.scorecard.rules
        is_slow = rules.saved_throws and any(it.box in rules.middle_boxes for it in turn.cells)
        allowed = self._allowed // (3 if is_slow else 1)  # There, `advise` takes long as well.
        outcomes = yield from self._outcomes(allowed // 4)
        chances: Values
        if turn.number == len(rules.cells):
            [(_certain, chance)] = _scenarios(outcomes[turn.cells[0]], count=1)
            chances = {it: [chance(card.total)] for it, card in scorecards_after(turn).items()}
        else:
            chances = yield from self._before_last(outcomes, allowed)
        solver = Solver(turn.scorecard, looking_up(chances), served=1)
        self._solution = Solution(solver, self._is_exact)

    def _outcomes(self, allowed: int) -> Steps[dict[Cell, list[list[Outcome]]]]:
        """Each rival's outcomes, by the cell written now. Where several play on, each has one."""
        turns = dict.fromkeys(turn for rivals in self._rivals.values() for turn in rivals)
        playing = sum(not turn.scorecard.finished for turn in self._rivals[self._turn.cells[0]])
        outcomes = {}
        for turn in turns:
            rival = Rival(turn, allowed // (sum(not it.scorecard.finished for it in turns) or 1))
            each = yield from rival.outcomes()
            outcomes[turn] = [mixed(each)] if playing > 1 else each
            self._is_exact &= rival.is_exact
        self._is_exact &= playing < 2 or self._turn.number == len(self._turn.scorecard.rules.cells)
        return {cell: [outcomes[it] for it in rivals] for cell, rivals in self._rivals.items()}

    def _before_last(
        self, outcomes: Mapping[Cell, list[list[Outcome]]], allowed: int
    ) -> Steps[Values]:
        """The chance of winning after each ending of the last turn but one."""
        lasts = yield from last_turns(self._turn)
        scenarios = {cell: _scenarios(rivals) for cell, rivals in outcomes.items()}
        endings = list(lasts)
        if not work.can_solve(_problems(lasts, scenarios), allowed):
            self._is_exact = False
            count = allowed // sum(map(work.to_solve, lasts.values()))
            scenarios = {cell: _scenarios(rivals, count or 1) for cell, rivals in outcomes.items()}
            endings = endings if count else sample(lasts, allowed)
        chances = {}
        for ending in endings:
            chances[ending] = yield from _chances(lasts[ending], scenarios[ending[0]])
        return interpolated(chances, list(lasts))


def endgame_of(game: Game, allowed: int = WORK) -> Endgame | None:
    """The endgame of the turn in play, if it is one of a player's last two, against others.

    There is none while a rival on the score pad is behind, with more turns than that to play.
    """
    least = len(game.rules.cells) - TURNS
    if game.turn.number <= least or game.over:
        return None
    seats = [seat for seat in range(len(game.players)) if seat not in {game.seat, *game.absent}]
    rivals = (game.scorecards[seat] for seat in seats)
    if not seats or not all(rival.finished or len(rival.points) >= least for rival in rivals):
        return None
    turn = turn_as_begun(game)
    return _endgame(turn, tuple(turns_after(game, cell, seats) for cell in turn.cells), allowed)


_endgame = lru_cache(maxsize=16)(Endgame)  # Enough for the review of a game of eight.


def _problems(
    lasts: Mapping[Ending, LastTurn], scenarios: Mapping[Cell, Sequence[Scenario]]
) -> Iterator[tuple[LastTurn, Problem]]:
    for (cell, _entry), last in lasts.items():
        yield from ((last, scenario.problem(last)) for scenario in scenarios[cell])


def _chances(last: LastTurn, scenarios: Sequence[Scenario]) -> Steps[list[float]]:
    """By the throws saved, the chance of winning before the player's last turn."""
    chances = [0.0] * (last.saved + 1)
    for scenario in scenarios:
        pairs = zip(chances, scenario.problem(last).values(), strict=True)
        chances = [so_far + scenario.likelihood * chance for so_far, chance in pairs]
        yield
    return chances


def _scenarios(rivals: Sequence[list[Outcome]], count: int | None = None) -> list[Scenario]:
    """The outcomes of the one rival who may have several, or else `count` groups of them."""
    *others, seen = sorted(rivals, key=len)
    below = [_chance_below(only.totals) for [only] in others]
    return [
        Scenario(likelihood, _chance_against([*below, _chance_below(totals)]))
        for likelihood, totals in (grouped(seen, count) if count else seen)
    ]


def _chance_below(totals: Totals) -> Chance:
    """The chance that a rival ends below a total. Shifted totals give the very same floats."""
    in_order = sorted(totals)
    sums = [0, *accumulate(map(totals.__getitem__, in_order))]
    return lambda total: sums[bisect_left(in_order, total)]


def _chance_against(rivals: Sequence[Chance]) -> Chance:
    def all_below(total: int) -> float:
        return prod(below(total) for below in rivals)

    return cache(lambda total: (all_below(total) + all_below(total + 1)) / 2)
