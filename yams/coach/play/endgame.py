"""The chance of winning in each player's last two turns, against rivals who maximise their totals.

A rival plays a turn between the player's last two. With one rival, the last turn is solved for each
way that that turn can end, which is exact. It is solved once, as if that turn were unseen, where
there are several rivals, or where the rival's saved throws would multiply the ways.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import prod
from typing import NamedTuple

from yams.coach.turns.last import LastTurn
from yams.coach.turns.solver import Ending, Finish, Payoff, Solver
from yams.game import Game
from yams.rules import Cell
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

TURNS = 2  # How many of each player's last turns are played to win.

# A served win counts as a total above all others, and the higher the sooner it comes.
SERVED_IN_RIVALS_LAST, SERVED_IN_OWN_LAST, SERVED_IN_RIVALS_NEXT = 10**8, 2 * 10**8, 3 * 10**8

Totals = Mapping[int, float]  # The chance of each final total.
Chance = Callable[[int], float]  # The chance of winning with a final total.
Outcomes = list[tuple[float, Totals]]  # The chance of each way a turn ends, and what follows.


class Scenario(NamedTuple):
    """How the rivals may stand when the player's last turn comes."""

    likelihood: float
    chance: Chance


class Endgame:
    """What each way of ending a turn is worth, as a chance of winning. A tie counts half."""

    def __init__(self, scorecard: Scorecard, rivals: Sequence[Scorecard]) -> None:
        self._scorecard, self._rivals = scorecard, rivals
        self._solver: Solver | None = None

    @property
    def is_prepared(self) -> bool:
        return self._solver is not None

    @property
    def solver(self) -> Solver:
        for _step in self.prepare():
            pass
        assert self._solver
        return self._solver

    def prepare(self) -> Iterator[None]:
        """Solve the endgame in short steps, so that a page can answer taps between them."""
        if self.is_prepared:
            return
        outcomes: list[Outcomes] = []
        for rival in self._rivals:
            outcomes.append([])
            yield from _add_outcomes(rival, outcomes[-1])
        rules = self._scorecard.rules
        is_open = any(len(rules.cells) - len(rival.points) > 1 for rival in self._rivals)
        scenarios = _scenarios(outcomes, unseen=rules.saved_throws and is_open)
        chances: dict[Ending, Sequence[float]] = {}
        for ending, scorecard in _next_scorecards(self._scorecard).items():
            last = None if scorecard.finished else LastTurn(scorecard)
            by_saved = [0.0] * (scorecard.saved_throws + 1)
            for likelihood, chance_with in scenarios:
                if last:
                    best = _best_chances(last, chance_with, len(by_saved))
                else:
                    best = [chance_with(scorecard.total)] * len(by_saved)
                by_saved = [
                    so_far + likelihood * it for so_far, it in zip(by_saved, best, strict=True)
                ]
                yield
            chances[ending] = by_saved
        self._solver = Solver(self._scorecard, _looking_up(chances), served=1)


def endgame_of(game: Game) -> Endgame | None:
    """The endgame of the turn in play, if it is one of a player's last two, against others.

    There is none while a rival on the score pad is behind, with more turns than that to play.
    """
    least = len(game.rules.cells) - TURNS
    if game.turn.number <= least or game.over:
        return None
    others = {game.seat, *game.absent}
    rivals = tuple(card for seat, card in enumerate(game.scorecards) if seat not in others)
    are_late = all(rival.finished or len(rival.points) >= least for rival in rivals)
    return _endgame(game.turn.scorecard, rivals) if rivals and are_late else None


_endgame = lru_cache(maxsize=16)(Endgame)  # Enough for the review of a game of eight.


def _add_outcomes(rival: Scorecard, outcomes: Outcomes) -> Iterator[None]:
    """Add each way that a rival's next turn ends. A rival always takes a served win."""
    if rival.finished:
        outcomes.append((1, {rival.total: 1}))
        return
    scorecards, lasts = _next_scorecards(rival), {}
    means: dict[Ending, Sequence[float]] = {}
    for ending, scorecard in scorecards.items():
        if scorecard.finished:
            means[ending] = [scorecard.total] * (scorecard.saved_throws + 1)
        else:
            lasts[ending] = LastTurn(scorecard)
            means[ending] = lasts[ending].expected()
        yield
    turn = Turn(rival, rival.due)
    finishes = Solver(rival, _looking_up(means), SERVED_IN_RIVALS_NEXT).finishes(turn)
    alike: dict[frozenset[tuple[int, float]], float] = defaultdict(float)
    for finish in sorted(finishes, key=lambda it: (it.cell.name, it.entry)):
        totals: Totals = {scorecards[finish[:2]].total: 1}
        if finish.is_served:
            totals = {SERVED_IN_RIVALS_NEXT: 1}
        elif last := lasts.get(finish[:2]):
            totals = _final_totals(last, turn.saved_after(finish.throw))
            yield
        alike[frozenset(totals.items())] += finishes[finish]
    outcomes += ((chance, dict(totals)) for totals, chance in alike.items())


def _final_totals(last: LastTurn, saved: int) -> Totals:
    """How a rival's last turn ends, with so many throws saved."""
    total_with = dict(zip(last.entries, last.totals, strict=True))

    def total(finish: Finish) -> int:
        return SERVED_IN_RIVALS_LAST if finish.is_served else total_with[finish.entry]

    finishes = last.finishes(saved, SERVED_IN_RIVALS_LAST).items()
    return _mixed([(chance, {total(finish): 1}) for finish, chance in finishes])


def _best_chances(last: LastTurn, chance_with: Chance, count: int) -> Sequence[float]:
    """The chance of winning before the player's last turn, for `count` numbers of saved throws."""
    chances = list(map(chance_with, last.totals))
    if min(chances) == max(chances) and not last.cell.box.served_wins:
        return chances[:1] * count
    return last.values(chances, chance_with(SERVED_IN_OWN_LAST))


def _next_scorecards(scorecard: Scorecard) -> dict[Ending, Scorecard]:
    """The scorecard after each way of ending a turn, with the most throws that it can save.

    A direction can open any cell, or just one.
    """
    cells = [cell for cell in scorecard.rules.cells.values() if cell not in scorecard.points]
    turns = [Turn(scorecard, scorecard.due), *(Turn(scorecard, (cell,)) for cell in cells)]
    endings = {
        (cell, entry): None
        for turn in turns
        for cell in turn.cells
        for entry in turn.possible_entries(cell)
    }
    return {ending: scorecard.write(*ending, turns[0].saved_after(1)) for ending in endings}


def _looking_up(values: Mapping[Ending, Sequence[float]]) -> Payoff:
    """A payoff that looks up an ending, then the throws saved. A joker replaces one not there."""

    def payoff(scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> list[float]:
        rows = (values.get((cell, entry)) for entry in entries)
        return [row[scorecard.saved_throws] if row else 0 for row in rows]

    return payoff


def _scenarios(outcomes: Sequence[Outcomes], *, unseen: bool) -> list[Scenario]:
    if len(outcomes) == 1 and not unseen:
        return [Scenario(chance, _chance_against([totals])) for chance, totals in outcomes[0]]
    return [Scenario(1, _chance_against(list(map(_mixed, outcomes))))]


def _mixed(outcomes: Sequence[tuple[float, Totals]]) -> Totals:
    mixed: dict[int, float] = defaultdict(float)
    for likelihood, totals in outcomes:
        for total, chance in totals.items():
            mixed[total] += likelihood * chance
    return mixed


def _chance_against(rivals: Sequence[Totals]) -> Chance:
    @cache
    def all_below(limit: int) -> float:
        return prod(sum(rival[total] for total in rival if total < limit) for rival in rivals)

    return cache(lambda total: (all_below(total) + all_below(total + 1)) / 2)
