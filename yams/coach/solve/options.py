"""What each legal move is worth in many games at once, in a solved column.

Moves are numbered: a score in each box, then a nomination of each, then every keep. Games in the
same state share one solution of their turn.
"""

from functools import cache
from typing import NamedTuple, Self

import numpy as np

from yams.coach.solve.steps import Steps
from yams.coach.solve.stops import stops_of
from yams.coach.solve.turns import Array, turn_solver
from yams.coach.turns.keeps import keep_graph
from yams.coach.turns.solver import keeps_inside
from yams.rules import Box, Dice, Section
from yams.turn import five_alike_rolls


class Options(NamedTuple):
    """A column of moves for each game, in the order of `Solver.options`. Illegal ones are -inf."""

    moves: Array
    values: Array


class Keeps(NamedTuple):
    """The keeps that leave a die to throw, numbered from the empty one. The rolls follow them."""

    dice: list[Dice]
    larger: Array  # By keep and face less 1, the keep or roll with that die added.
    inside: (
        Array  # A column of keeps for each roll, largest first, and filled up with the empty one.
    )
    five_alike: Array  # The places of those rolls.


@cache
def keeps_of(dice: int) -> Keeps:
    graph = keep_graph(dice)
    keeps = [keep for level in graph.levels[:-1] for keep in level]
    numbers = {keep: number for number, keep in enumerate([*keeps, *graph.rolls])}
    larger = np.array([[numbers[it] for it in graph.larger[keep]] for keep in keeps])
    inside = np.zeros((2**dice - 1, len(graph.rolls)), int)
    for column, within in zip(inside.T, map(keeps_inside, graph.rolls), strict=True):
        column[: len(within)] = [numbers[keep] for keep in within]
    return Keeps(
        keeps, larger, inside, np.array([graph.place[it] for it in five_alike_rolls(dice)])
    )


class Turns:
    """The next turn of some games. Each of the different `states` has some boxes `due`."""

    def __init__(self, steps: Steps, states: Array, due: Array, which: Array, throws: int) -> None:
        """`which` gives each game's place among the states."""
        self._steps, self._states, self._due, self._which = steps, states, due, which
        self._throws, self._keeps = range(1, throws + 1), keeps_of(steps.rules.dice)
        self._solver = turn_solver(steps.rules.dice)
        self._payoffs = np.full(
            (len(steps.box_of) + 1, due.shape[1]), -np.inf
        )  # The last is barred.
        np.copyto(self._payoffs[:-1], steps.payoffs(states), where=due[steps.box_of])
        self._solve()

    @classmethod
    def of(cls, steps: Steps, states: Array, throws: int) -> Self:
        """The turns of games in these states."""
        _, first, which = np.unique(steps.places(states), return_index=True, return_inverse=True)
        return cls(steps, states[:, first], steps.due(states[:, first]), which, throws)

    def at_start(self) -> Array:
        """What each game's turn is worth before its first throw."""
        values: Array = self._solver.means(self._first_rolls())[0][0, self._which]
        return values

    def options(self, games: Array, rolls: Array, throw: int) -> Options:
        """The moves of some games, which have these rolls after this throw."""
        scores = self._scores(games, rolls, throw)
        if throw == self._throws[-1]:
            return scores
        keeps = self._keeps.inside[:, rolls]
        values = self._kept[throw - 1][keeps, self._which[games]]
        return _joined(scores, Options(keeps + 2 * len(self._due), values))

    def endings(self, games: Array, rolls: Array, throw: int) -> Array:
        """By box and game, the ending that its roll makes."""
        endings, states = self._steps.of_rolls(throw)[:, rolls], self._states[:, self._which[games]]
        jokers, alike = np.nonzero(
            self._steps.has_jokers(states)[:, None] & (rolls[:, None] == self._keeps.five_alike)
        )
        if jokers.size:
            by_roll = self._steps.of_jokers(states[:, jokers], throw)
            endings[:, jokers] = by_roll[np.arange(jokers.size), alike].T
        return endings

    def _scores(self, games: Array, rolls: Array, throw: int) -> Options:
        values = self._payoffs[self.endings(games, rolls, throw), self._which[games]]
        return Options(np.indices(values.shape)[0], values)

    def _solve(self) -> None:
        steps = self._steps
        boxes = [box for box, due in zip(steps.boxes, self._due, strict=True) if due.any()]
        stops = self._stops(boxes, slice(None))
        if (jokers := np.flatnonzero(steps.has_jokers(self._states))).size:
            for throw, stop in enumerate(stops, start=1):
                endings = steps.of_jokers(self._states[:, jokers], throw).T
                values = self._payoffs[endings, jokers].max(axis=0)
                stop[np.ix_(self._keeps.five_alike, jokers)] = values
        self._first_stops, self._plan = stops[0], self._solver.plan(stops)
        self._kept = [np.concatenate(keeps[:-1]) for keeps in self._plan]

    def _first_rolls(self) -> Array:
        return self._solver.best(self._plan[0]) if self._plan else self._first_stops

    def _stops(self, boxes: list[Box], states: Array | slice) -> list[Array]:
        """After each throw, what each roll is worth in the best of these boxes."""
        payoffs = {
            (box, throw): self._payoffs[self._steps.of_outcomes(box, throw)][:, states]
            for box in boxes
            for throw in self._throws[: box.settled_throw]
        }
        return stops_of(payoffs, self._steps.rules.dice, self._throws)


class Nominations(Turns):
    """Turns in a nominated column, as far as the choice of their box."""

    def options(self, games: Array, rolls: Array, throw: int) -> Options:
        scores = self._scores(games, rolls, throw)
        nominated = self._by_box[:, rolls, self._which[games]]
        return _joined(scores, Options(scores.moves + len(self._due), nominated))

    def in_boxes(self, boxes: Array) -> Turns:
        """The turns, once each game has chosen its box."""
        count = len(self._due)
        pairs, which = np.unique(self._which * count + boxes, return_inverse=True)
        due = np.arange(count)[:, None] == pairs % count
        return Turns(self._steps, self._states[:, pairs // count], due, which, len(self._throws))

    def _solve(self) -> None:
        rolls = len(self._solver.roll_chances)
        self._by_box = np.full((len(self._due), rolls, self._due.shape[1]), -np.inf)
        for values, box, due in zip(self._by_box, self._steps.boxes, self._due, strict=True):
            if due.any():
                values[:, due] = self._playing_for(box, np.flatnonzero(due))

    def _first_rolls(self) -> Array:
        values: Array = self._by_box.max(axis=0)
        return values

    def _playing_for(self, box: Box, states: Array) -> Array:
        """What each first roll is worth in these states, once the box is nominated."""
        solver = turn_solver(self._steps.rules.dice, box.face)
        if box.section is not Section.LOWER:
            return solver.first_rolls(self._stops([box], states))
        least = self._payoffs[self._steps.of_outcomes(box, 1)[0], states]  # All else is alike.
        values: Array = solver.first_rolls(self._stops([box], states[:1])) + (least - least[0])
        return values


def _joined(first: Options, second: Options) -> Options:
    return Options(*map(np.concatenate, zip(first, second, strict=True)))
