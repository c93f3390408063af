"""Solo games played by the network, many at once, and the training samples that they give."""

from typing import NamedTuple

import numpy as np

from tools.train.network import Weights
from tools.train.scorecards import CLOSED, Scorecards
from tools.train.turns import Bools, Floats, Ints, turn_player
from yams.rules import Access, Rules

TRACE_DECAY = 0.87  # The λ of TD(λ).


class Samples(NamedTuple):
    """The scorecards before each turn of some games, and what the network should make of them."""

    features: Floats  # Of each column that has an open box, scorecard after scorecard.
    columns: Ints  # How many such columns each scorecard has.
    targets: Floats
    error: float  # The root mean square of the turns' TD errors, in the sheet's unit.
    expected: float  # The total that the network expects of a new game.
    totals: Floats  # Each game's, without luck.


class SelfPlay:
    """A batch of solo games on one sheet, which the network plays turn by turn together."""

    def __init__(self, rules: Rules, weights: Weights, games: int, rng: np.random.Generator):
        self._rules, self._rng, self._games = rules, rng, np.arange(games)
        self.scorecards = Scorecards(rules, weights, games)
        self._outcomes, self._player = self.scorecards.outcomes, turn_player(rules.dice)
        access = np.array([column.access for column in rules.columns])
        self._nominated = np.flatnonzero(access == Access.NOMINATION)
        self._hand = access == Access.ALL_THROWN
        self._after_some = self._hand | (access == Access.ANY_THROW)
        self._after_all = self._after_some | [column.or_all_thrown for column in rules.columns]

    def play(self, exploration: float = 0) -> Samples:
        """Play to the end. Up to `exploration` of a game's turns go to a cell picked less well.

        A turn's TD error is its expected value, over all dice, less the network's value of the
        scorecard before it. The targets add up these errors, so a turn's own dice add no noise.
        """
        rules, scorecards, rng = self._rules, self.scorecards, self._rng
        shape = len(rules.cells), len(self._games)
        explores = rng.random(shape) < exploration * rng.random(shape[1]) ** 3
        guess, features, columns = scorecards.guess(), [], []
        outputs, errors = np.zeros((2, *shape), np.float32)
        for turn in range(len(rules.cells)):
            features.append(scorecards.features.swapaxes(0, 1)[scorecards.has_open.T])
            columns.append(scorecards.has_open.sum(axis=0))
            outputs[turn] = scorecards.correction()
            is_last = turn + 1 == len(rules.cells)
            throws = rules.last_turn_throws if is_last else rules.throws
            payoffs = scorecards.payoffs(is_last=is_last)
            errors[turn] = self.play_turn(payoffs, throws, explores[turn]) - outputs[turn]
        expected, error = guess + outputs[0], np.sqrt(np.mean(errors**2)) / scorecards.unit
        totals = expected + errors.sum(axis=0)
        for turn in reversed(range(len(errors) - 1)):
            errors[turn] += TRACE_DECAY * ~explores[turn] * errors[turn + 1]
        targets = (outputs + errors).ravel() / scorecards.unit
        return Samples(
            *(np.concatenate(features), np.concatenate(columns), targets),
            *(float(error), float(expected[0]), totals),
        )

    def play_turn(self, payoffs: Floats, throws: int, explores: Bools) -> Floats:
        """Play the best turn for these payoffs, and return what it was worth beforehand."""
        games, of_rolls = self._games, self._outcomes.of_rolls
        after_some = np.where(self._after_some[:, None, None], payoffs, CLOSED)
        after_some[self._hand] = after_some[self._hand][:, self._outcomes.zero]
        stops = self._stops(after_some, range(1, throws))
        after_all, all_thrown = after_some, []
        if self._rules.all_thrown_matters:
            may_reroll = after_some.max(axis=(0, 1)) > CLOSED / 2
            after_all = np.where(self._after_all[:, None, None] & may_reroll, payoffs, CLOSED)
            all_thrown = self._stops(after_all, range(1, throws))
        [at_once], nominations = self._stops(payoffs, range(1)), self._nominations(payoffs, throws)
        first = np.maximum(at_once, nominations.max(axis=0, initial=CLOSED))
        expected, roll, throw, threw_all = self._player.play(
            [first, *stops], all_thrown and [first, *all_thrown], self._rng
        )

        offered = of_rolls[throw, :, roll].T  # By box and game.
        values = np.select(
            [throw == 0, threw_all],
            [payoffs[:, offered, games], after_all[:, offered, games]],
            after_some[:, offered, games],
        ).reshape(-1, len(games))
        whim = self.scorecards.unit * explores * self._rng.random(len(games)) ** 2
        values += whim * self._rng.gumbel(size=values.shape)
        column, box = np.divmod(values.argmax(axis=0), len(offered))
        outcome = offered[box, games]
        outcome = np.where(self._hand[column] & ~threw_all, self._outcomes.zero[outcome], outcome)
        for game in games[(throw == 0) & (first[roll, games] > at_once[roll, games]) & ~explores]:
            named = int(nominations[:, roll[game], game].argmax())
            odds = self._outcomes.odds(named, throws)[roll[game]].cumsum()
            drawn = odds.searchsorted(odds[-1] * (1 - self._rng.random()))
            column[game], outcome[game] = self._nominated[0], self._outcomes.spans[named][drawn]
        self.scorecards.write(column, outcome)
        return expected

    def _stops(self, payoffs: Floats, throws: range) -> list[Floats]:
        """After each of these throws, what each roll is worth in the best cell."""
        best, of_rolls = payoffs.max(axis=0), self._outcomes.of_rolls
        varies = (of_rolls != of_rolls[0]).any(axis=(0, 2))
        steady = _highest(
            np.full((of_rolls.shape[2], best.shape[1]), CLOSED), best, of_rolls[0, ~varies]
        )
        return [_highest(steady.copy(), best, of_rolls[throw, varies]) for throw in throws]

    def _nominations(self, payoffs: Floats, throws: int) -> Floats:
        """By box, first roll and game: what it is worth to nominate that box."""
        spans = self._outcomes.spans * len(self._nominated)
        values = np.empty((len(spans), len(self._player.rolls), len(self._games)), np.float32)
        for box, span in enumerate(spans):
            np.matmul(self._outcomes.odds(box, throws), payoffs[self._nominated, span], values[box])
        return values


def _highest(stops: Floats, payoffs: Floats, of_rolls: Ints) -> Floats:
    """Raise `stops` to the payoff of each roll in each of some boxes."""
    for outcomes in of_rolls:
        np.maximum(stops, payoffs.take(outcomes, axis=0), out=stops)
    return stops
