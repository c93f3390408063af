"""Solo games played by the network, many at once, and the training samples that they give."""

from typing import NamedTuple

import numpy as np

from tools.train.network import Weights
from tools.train.scorecards import BITS, RuleArrays
from tools.train.turns import Floats, Ints
from yams.coach.values.features import COLUMNS
from yams.coach.values.network import UNIT
from yams.rules import Access

CLOSED = np.float32(-1e6)  # What writing a cell that is not open is worth.
TRACE_DECAY = 0.8  # The λ of TD(λ).


class Samples(NamedTuple):
    """Training samples: each scorecard's features and target output, and each game's total."""

    features: Floats
    targets: Floats
    totals: Floats  # Less the luck of the dice, so that their mean is good after few games.


class SelfPlay:
    """A batch of solo games on one sheet, which the network plays turn by turn together."""

    def __init__(self, arrays: RuleArrays, weights: Weights, games: int, rng: np.random.Generator):
        self.arrays, self.weights, self.rng = arrays, weights, rng
        self.games = np.arange(games)
        self.scorecards = arrays.blank(games)
        self.places = [COLUMNS.index(column) for column in arrays.rules.columns]
        self.access = np.array([column.access for column in arrays.rules.columns])

    def play(self, exploration: float = 0) -> Samples:
        """Play to the end. A share of the turns, `exploration`, go to a cell picked at random.

        A turn's TD error is its expected value, over all dice, less the network's value of the
        scorecard before it. The targets add up these errors, so a turn's own dice add no noise.
        """
        seen, outputs, errors = [], [], []
        for turns_left in range(len(self.arrays.rules.cells), 0, -1):
            seen.append(self.features())
            outputs.append(self.weights.points(seen[-1]))
            errors.append(
                self.play_turn(self.gains(seen[-1], turns_left == 1), exploration) - outputs[-1]
            )
        start = self.arrays.guess(self.arrays.blank(1)).sum()
        totals = start + outputs[0] + np.sum(errors, axis=0)
        for turn in reversed(range(len(errors) - 1)):
            errors[turn] += TRACE_DECAY * errors[turn + 1]
        return Samples(
            np.concatenate(seen), np.concatenate(outputs) + np.concatenate(errors), totals
        )

    def features(self) -> Floats:
        """The network's input for each game. A column that the rules lack is all zeros."""
        own = self.arrays.features(self.scorecards)
        width = own.shape[-1]
        features = np.zeros((len(self.games), len(self.weights.first) // width, width), np.float32)
        features[:, self.places] = own.swapaxes(0, 1)
        return features.reshape(len(self.games), -1)

    def gains(self, features: Floats, last: bool) -> Floats:
        """What writing each outcome is worth, now and to come, by column, outcome and game."""
        arrays, weights = self.arrays, self.weights
        sums, direct = features @ weights.first + weights.first_bias, features @ weights.direct
        due = BITS[self._due()][:, :, arrays.outcomes.box]
        gains = np.full((len(due), len(arrays.outcomes.box), len(self.games)), CLOSED)
        for column, place in enumerate(self.places):
            game, outcome = due[column].nonzero()
            now = self.scorecards.at(column)
            after = arrays.write(now.at(game), outcome)
            gain = arrays.outcomes.plain[outcome] + arrays.guess(after) - arrays.guess(now)[game]
            if not last:
                # Neighbouring outcomes often leave the same features: evaluate only the first.
                new = np.diff(arrays.kind(after) * len(self.games) + game, prepend=-1) != 0
                whose = game[new]
                change = arrays.features(after.at(new)) - arrays.features(now)[whose]
                rows = slice(place * change.shape[1], (place + 1) * change.shape[1])
                changed = change @ weights.first[rows]
                changed += sums[whose]
                hidden = weights.hidden_output(changed)
                values = hidden + direct[whose] + change @ weights.direct[rows]
                gain += UNIT * values[new.cumsum() - 1]
            gains[column, outcome, game] = gain
        return gains

    def play_turn(self, gains: Floats, exploration: float) -> Floats:
        """Play the best turn for these gains, and return its expected gain."""
        outcomes, games = self.arrays.outcomes, self.games
        first = gains.max(axis=0)
        on_any_throw = ~np.isin(self.access, np.array([Access.FIRST_THROW, Access.NOMINATION]))
        later = gains[on_any_throw].max(axis=0)
        named = gains[self.access == Access.NOMINATION][0]
        nominations = np.array(
            [odds @ named[span] for odds, span in zip(outcomes.odds, outcomes.spans, strict=True)]
        )
        at_once = first[outcomes.written[0]].max(axis=0)
        stops = [later[written].max(axis=0) for written in outcomes.written[1:]]
        stop = np.maximum(at_once, nominations.max(axis=0))
        plan = outcomes.player.plan([stop, *stops])

        roll, throw = outcomes.player.play(plan, self.rng)
        offered = outcomes.written[throw, :, roll]
        values = gains[:, offered, games[:, None]].swapaxes(0, 1)  # By game, column and box.
        values[(throw > 0)[:, None] & ~on_any_throw] = CLOSED
        explores = self.rng.random(len(games)) < exploration
        values[explores] += 1000 * self.rng.random(values[explores].shape)
        column, box = np.divmod(values.reshape(len(games), -1).argmax(axis=1), offered.shape[1])
        outcome = offered[games, box]
        nominates = (throw == 0) & (stop > at_once)[roll, games] & ~explores
        for game in games[nominates]:
            named_box = nominations[:, roll[game], game].argmax()
            cumulative = outcomes.odds[named_box][roll[game]].cumsum()
            column[game] = (self.access == Access.NOMINATION).argmax()
            outcome[game] = outcomes.spans[named_box].start + cumulative.searchsorted(
                cumulative[-1] * (1 - self.rng.random())
            )
        self.write(column, outcome)
        return outcomes.player.expected(plan)

    def write(self, column: Ints, outcome: Ints) -> None:
        after = self.arrays.write(self.scorecards.at(column, self.games), outcome)
        for field, value in zip(self.scorecards, after, strict=True):
            field[column, self.games] = value

    def _due(self) -> Ints:
        """The mask of boxes open this turn, by column and game.

        A solo game has no previous player to direct a turn, so that is drawn at random: one of the
        open cells is picked, and if it is in the `directed` column, the turn goes to it.
        """
        due = np.take_along_axis(self.arrays.due, self.scorecards.open, axis=1)
        for column in (self.access == Access.DIRECTION).nonzero()[0]:
            cells = BITS[self.scorecards.open]
            drawn = (cells * (1 + self.rng.random(cells.shape))).swapaxes(0, 1)
            where, box = np.divmod(drawn.reshape(len(self.games), -1).argmax(axis=1), BITS.shape[1])
            directed = where == column
            due[:, directed] = 0
            due[column] = directed << box
        return due
