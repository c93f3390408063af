"""How a rival's last one or two turns end. A rival plays for the total, and takes a served win."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from yams.coach.play import work
from yams.coach.play.endings import (
    Steps,
    Values,
    interpolated,
    last_turns,
    looking_up,
    sample,
    scorecards_after,
)
from yams.coach.turns.last import LastTurn, Problem, plans_every_throw
from yams.coach.turns.solver import HORIZON, Ending, Finish, Solver
from yams.rules import Cell
from yams.scorecard import Entry
from yams.turn import Turn

# A served win counts as a total above all others, and the higher the sooner it comes.
SERVED_IN_RIVALS_LAST, SERVED_IN_OWN_LAST, SERVED_IN_RIVALS_NEXT = 10**8, 2 * 10**8, 3 * 10**8
_ROUNDING = 1e-9

T = TypeVar("T")
Totals = Mapping[int, float]  # The chance of each final total.


class Outcome(NamedTuple):
    """A way in which a rival's next turn ends: its chance, and the totals that it leads to."""

    likelihood: float
    totals: Totals


class Play(NamedTuple):
    """A way of playing a last turn: the chance of each entry, and that of a served win instead."""

    entries: Mapping[Entry, float]
    served: float

    def gains(self, last: LastTurn) -> list[tuple[int, float]]:
        """The gains of playing so, with their chances. An entry that is barred gains the least."""
        gains, least = last.gains, min(last.gains.values())
        return [(gains.get(entry, least), chance) for entry, chance in self.entries.items()]

    def mean(self, last: LastTurn) -> float:
        return last.scorecard.total + sum(gain * chance for gain, chance in self.gains(last))

    def totals(self, last: LastTurn, mean: float) -> Totals:
        """The final totals. Those of a play that is not the best are moved to average `mean`."""
        start = last.scorecard.total + (0 if self.served else round(mean - self.mean(last)))
        totals = _added((start + gain, chance) for gain, chance in self.gains(last))
        return totals | {SERVED_IN_RIVALS_LAST: self.served} if self.served else totals


class Rival:
    """A rival who is about to begin `turn`. Each part of the work is limited by `allowed`."""

    def __init__(self, turn: Turn, allowed: int) -> None:
        self._turn = turn
        self._allowed = self._left_for_totals = allowed
        self._left_for_plays = 2 * allowed
        self._plays: dict[Cell, list[Play]] = defaultdict(list)
        self._chosen: dict[tuple[Problem, int], Play] = {}
        self.is_exact = plans_every_throw(turn.scorecard)  # Until the work allowed falls short.

    def outcomes(self) -> Steps[list[Outcome]]:
        """Each way in which the turn ends. Those that lead to the same totals are one."""
        scorecard = self._turn.scorecard
        if scorecard.finished:
            return [Outcome(1, {scorecard.total: 1})]
        turn, lasts = self._with_fewer_saved(), {}
        means: Values
        if turn.number == len(scorecard.rules.cells):
            means = {ending: [card.total] for ending, card in scorecards_after(turn).items()}
        else:
            lasts = yield from last_turns(turn)
            means = yield from self._means(lasts)
        finishes = Solver(turn.scorecard, looking_up(means), SERVED_IN_RIVALS_NEXT).finishes(turn)
        ways = _added(
            (((it.cell, it.entry), turn.saved_after(it.throw), it.is_served), chance)
            for it, chance in finishes.items()
        )
        alike: dict[tuple[tuple[int, float], ...], float] = defaultdict(float)
        for (ending, saved, is_served), likelihood in sorted(ways.items(), key=lambda it: -it[1]):
            totals: Totals = {SERVED_IN_RIVALS_NEXT: 1}
            if not is_served:
                totals = self._totals(lasts.get(ending), saved, means[ending])
            alike[tuple(sorted(totals.items()))] += likelihood
            yield
        return [Outcome(likelihood, dict(totals)) for totals, likelihood in alike.items()]

    def _with_fewer_saved(self) -> Turn:
        """The turn, without the saved throws that would take too long to follow."""
        turn, scorecard = self._turn, self._turn.scorecard
        per_throw = sum(work.to_follow(scorecard.rules, cell, 1) for cell in turn.cells)
        if scorecard.saved_throws <= (most := min(self._allowed // per_throw, HORIZON)):
            return turn
        self.is_exact = False
        return replace(turn, scorecard=replace(scorecard, saved_throws=most))

    def _means(self, lasts: Mapping[Ending, LastTurn]) -> Steps[Values]:
        """The final total to expect after each ending."""
        endings = list(lasts)
        if not work.can_solve(((it, it.for_the_total()) for it in lasts.values()), self._allowed):
            endings = sample(lasts, self._allowed)
            self.is_exact &= len(endings) == len(lasts)
        means = {}
        for ending in endings:
            means[ending] = lasts[ending].expected()
            yield
        return interpolated(means, list(lasts))

    def _totals(self, last: LastTurn | None, saved: int, means: Sequence[float]) -> Totals:
        """The totals after an ending. Once the work is spent, its mean stands for them."""
        saved = min(saved, len(means) - 1)
        if last and self._left_for_totals > 0:
            self._left_for_totals -= work.to_list(last)
            return self._play(last, saved, means[saved]).totals(last, means[saved])
        self.is_exact &= not last
        return {round(means[saved]): 1}

    def _play(self, last: LastTurn, saved: int, mean: float) -> Play:
        """The best play of a last turn, which averages `mean`; or else a mix of known ones."""
        problem, known = last.for_the_total(SERVED_IN_RIVALS_LAST), self._plays[last.cell]
        if play := self._chosen.get((problem, saved)):
            return play
        errors = [(it.mean(last) - mean, it) for it in known]
        play = next((it for error, it in errors if abs(error) < _ROUNDING), None)
        if not play:
            throws = problem.rules.last_turn_throws + saved
            self._left_for_plays -= work.to_follow(problem.rules, last.cell, throws)
            if self._left_for_plays >= 0 or not known:
                known.append(play := _play_of(problem.finishes(saved)))
            else:
                play, self.is_exact = _between(errors), False
        self._chosen[problem, saved] = play
        return play


def mixed(outcomes: Sequence[Outcome]) -> Outcome:
    """Several outcomes as one, for a player who cannot tell them apart."""
    whole = sum(it.likelihood for it in outcomes)
    totals = (
        (total, chance * it.likelihood / whole)
        for it in outcomes
        for total, chance in it.totals.items()
    )
    return Outcome(whole, _added(totals))


def grouped(outcomes: Sequence[Outcome], count: int) -> list[Outcome]:
    """At most `count` outcomes, about equally likely, each a mix of neighbouring ones."""
    groups: dict[int, list[Outcome]] = defaultdict(list)
    before = 0.0
    for outcome in sorted(outcomes, key=_mean):
        groups[min(int((before + outcome.likelihood / 2) * count), count - 1)].append(outcome)
        before += outcome.likelihood
    return list(map(mixed, groups.values()))


def _mean(outcome: Outcome) -> float:
    return sum(it * chance for it, chance in outcome.totals.items() if it < SERVED_IN_RIVALS_LAST)


def _play_of(finishes: Mapping[Finish, float]) -> Play:
    entries = _added((it.entry, chance) for it, chance in finishes.items() if not it.is_served)
    return Play(entries, sum(chance for it, chance in finishes.items() if it.is_served))


def _between(errors: Sequence[tuple[float, Play]]) -> Play:
    """The mix of the two nearest plays whose errors cancel; or the nearest, if all err one way."""
    (error, nearest), *others = sorted(errors, key=lambda it: abs(it[0]))
    opposite, other = next((it for it in others if it[0] * error < 0), (0, nearest))
    share = error / (error - opposite)
    parts = (nearest, 1 - share), (other, share)
    entries = ((it, part * chance) for play, part in parts for it, chance in play.entries.items())
    return Play(_added(entries), sum(part * play.served for play, part in parts))


def _added(chances: Iterable[tuple[T, float]]) -> dict[T, float]:
    """The sum of the chances of each thing."""
    added: dict[T, float] = defaultdict(float)
    for thing, chance in chances:
        added[thing] += chance
    return added
