"""The chance of winning in each player's last two turns, against rivals who maximise their totals.

A rival plays a turn between the player's last two. With one rival, the last turn is solved for each
way that that turn can end, which is exact. With several, it is solved once, as if unseen.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import prod
from typing import NamedTuple

from yams.coach.turns.solver import Ending, Solver
from yams.game import Game
from yams.rules import Cell, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

TURNS = 2  # How many of each player's last turns are played to win.

Totals = Mapping[int, float]  # The chance of each final total.
Chance = Callable[[int], float]  # The chance of winning with a final total.


class LastTurn:
    """A scorecard with one cell open, and the total that each entry there would give it."""

    def __init__(self, scorecard: Scorecard) -> None:
        self.turn = Turn(scorecard, scorecard.due)
        [self.cell] = scorecard.due
        self.entries = tuple(self.turn.possible_entries(self.cell))
        self.totals = [_total_after(scorecard, self.cell, entry) for entry in self.entries]

    def key(self, payoffs: Sequence[float]) -> object:
        """All that the turn's best play depends on. Many scorecards have the same."""
        return self.cell, self.entries, tuple(payoffs)

    def solver(self, payoffs: Sequence[float]) -> Solver:
        endings = [(self.cell, entry) for entry in self.entries]
        return Solver(self.turn.scorecard, _looking_up(dict(zip(endings, payoffs, strict=True))))


class Scenario(NamedTuple):
    """How the rivals may stand when the player's last turn comes."""

    likelihood: float
    chance: Chance


class Endgame:
    """What each way of ending a turn is worth, as a chance of winning. A tie counts half."""

    def __init__(self, scorecard: Scorecard, rivals: Sequence[Scorecard]) -> None:
        self._scorecard, self._rivals = scorecard, rivals
        self._chances: dict[Ending, float] = {}
        self._solver: Solver | None = None
        self._best_chances: dict[object, float] = {}
        self._endings: dict[object, Mapping[Ending, float]] = {}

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
        outcomes: list[list[tuple[float, Totals]]] = []
        for rival in self._rivals:
            outcomes.append([])
            yield from self._add_outcomes(rival, outcomes[-1])
        scenarios = _scenarios(outcomes)
        for (cell, entry), scorecard in _next_scorecards(self._scorecard).items():
            last, chance = None if scorecard.finished else LastTurn(scorecard), 0.0
            for likelihood, chance_with in scenarios:
                if last:
                    chance += likelihood * self._best_chance(last, chance_with)
                else:
                    chance += likelihood * chance_with(scorecard.total)
                yield
            self._chances[cell, entry] = chance
        self._solver = Solver(self._scorecard, _looking_up(self._chances))

    def _add_outcomes(
        self, rival: Scorecard, outcomes: list[tuple[float, Totals]]
    ) -> Iterator[None]:
        """Add each way that a rival's next turn ends: its chance, and the totals that follow."""
        if rival.finished:
            outcomes.append((1, {rival.total: 1}))
            return
        finals = {}
        for ending, scorecard in _next_scorecards(rival).items():
            finals[ending] = self._final_totals(scorecard)
            yield
        means = {
            ending: sum(total * chance for total, chance in totals.items())
            for ending, totals in finals.items()
        }
        endings = Solver(rival, _looking_up(means)).endings(Turn(rival, rival.due))
        outcomes += ((chance, finals[ending]) for ending, chance in endings.items())

    def _final_totals(self, scorecard: Scorecard) -> Totals:
        """How a scorecard with at most one cell open ends, if its player maximises the total."""
        if scorecard.finished:
            return {scorecard.total: 1.0}
        last = LastTurn(scorecard)
        gains = [total - last.totals[0] for total in last.totals]
        if (key := last.key(gains)) not in self._endings:
            self._endings[key] = last.solver(gains).endings(last.turn)
        total_with = dict(zip(last.entries, last.totals, strict=True))
        endings = self._endings[key].items()
        return _mixed([(chance, {total_with[entry]: 1}) for (_, entry), chance in endings])

    def _best_chance(self, last: LastTurn, chance_with: Chance) -> float:
        chances = list(map(chance_with, last.totals))
        if min(chances) == max(chances):
            return chances[0]
        if (key := last.key(chances)) not in self._best_chances:
            self._best_chances[key] = last.solver(chances).value(last.turn)
        return self._best_chances[key]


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


def _total_after(scorecard: Scorecard, cell: Cell, entry: Entry) -> int:
    if (
        cell.box.section is Section.LOWER
    ):  # Adding the scorecard up again would take most of the time.
        return scorecard.total + entry.points * cell.column.times + entry.extra
    return scorecard.write(cell, entry).total


def _next_scorecards(scorecard: Scorecard) -> dict[Ending, Scorecard]:
    """The scorecard after each way of ending a turn. A direction can open any cell, or just one."""
    cells = [cell for cell in scorecard.rules.cells.values() if cell not in scorecard.points]
    turns = [Turn(scorecard, scorecard.due), *(Turn(scorecard, (cell,)) for cell in cells)]
    endings = {
        (cell, entry): None
        for turn in turns
        for cell in turn.cells
        for entry in turn.possible_entries(cell)
    }
    return {ending: scorecard.write(*ending) for ending in endings}


def _looking_up(
    values: Mapping[Ending, float],
) -> Callable[[Scorecard, Cell, Sequence[Entry]], list[float]]:
    """A payoff that looks endings up in `values`. One that is missing is replaced by a joker."""
    return lambda _, cell, entries: [values.get((cell, entry), 0) for entry in entries]


def _scenarios(outcomes: Sequence[Sequence[tuple[float, Totals]]]) -> list[Scenario]:
    if len(outcomes) == 1:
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
