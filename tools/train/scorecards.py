"""The scorecards of many games on one sheet, and what the network makes of each move on them."""

import numpy as np

from tools.train.columns import ColumnArrays
from tools.train.network import Weights
from tools.train.outcomes import Outcomes
from tools.train.turns import Bools, Floats, Ints
from yams.coach.values.features import WIDTH, ColumnFeatures, unit_of
from yams.rules import Rules

CLOSED = np.float32(-1e6)  # What writing a cell that is not open is worth.
BATCH = 768  # Rows that go through the network together: few enough for the processor's cache.


class Scorecards:
    """Scorecards on a sheet whose columns are all in play together, and none of them directed.

    Arrays go by column, and then by game. A turn changes one column of a scorecard, so only that
    one goes through the network's column layers again.
    """

    def __init__(self, rules: Rules, weights: Weights, games: int) -> None:
        self._weights, self.unit = weights, unit_of(rules, rules.columns)
        self.outcomes = outcomes = Outcomes(rules)
        self.columns = [
            ColumnArrays(ColumnFeatures(rules, column, self.unit), outcomes)
            for column in rules.columns
        ]
        self._states = [column.blank(games) for column in self.columns]
        shape, units = (len(self.columns), games), len(weights.sheet[0])
        self.features = np.zeros((*shape, WIDTH), np.float32)
        self._encoded = np.zeros((*shape, units), np.float32)
        self._due = np.zeros((*shape, len(rules.boxes)), bool)
        # For each outcome: what it adds to the points and the guess, and to the encoded column.
        self._gains = np.zeros((*shape, len(outcomes.all)), np.float32)
        self._changes = np.zeros((*shape, len(outcomes.sampled), units), np.float32)
        for place in range(len(self.columns)):
            self._read(place, np.arange(games))

    @property
    def has_open(self) -> Bools:
        return np.array([states.open > 0 for states in self._states])

    def guess(self) -> Floats:
        pairs = zip(self.columns, self._states, strict=True)
        guess: Floats = np.sum([column.guess(states) for column, states in pairs], axis=0)
        return guess

    def correction(self) -> Floats:
        """The points that the network adds to each scorecard's guess."""
        return self.unit * self._weights.result(self._encoded.sum(axis=0))

    def payoffs(self, *, is_last: bool) -> Floats:
        """By column, outcome and game: the total to expect after it, less the guess before it."""
        outcomes, sums = self.outcomes, self._encoded.sum(axis=0)
        corrections = np.zeros(self._changes.shape[:-1], np.float32)
        changes = self._changes.reshape(corrections.size, -1)
        rows = np.flatnonzero(self._due[..., outcomes.box[outcomes.sampled]] & (not is_last))
        for part in np.split(rows, range(BATCH, len(rows), BATCH)):
            after = changes.take(part, axis=0)
            after += sums.take(part // len(outcomes.sampled) % len(sums), axis=0)
            corrections.flat[part] = self.unit * self._weights.result(after)
        payoffs = self._gains.swapaxes(1, 2) + outcomes.spread @ corrections.swapaxes(1, 2)
        return np.stack([it[own.entered] for it, own in zip(payoffs, self.columns, strict=True)])

    def write(self, places: Ints, outcomes: Ints) -> None:
        """Write one outcome of the dice on each scorecard, in the column at that place."""
        for place in np.unique(places):
            games = np.flatnonzero(places == place)
            column, states = self.columns[place], self._states[place]
            after = column.write(states.at(games), column.entered[outcomes[games]])
            for field, values in zip(states, after, strict=True):
                field[games] = values
            self._read(place, games)

    def _read(self, place: int, games: Ints) -> None:
        column, now, outcomes = self.columns[place], self._states[place].at(games), self.outcomes
        self._due[place, games] = due = column.due(now)
        self.features[place, games] = features = column.features(now)
        encoded = self._weights.encode(features) * (now.open > 0)[:, None]
        self._encoded[place, games] = encoded

        game, outcome = due[:, outcomes.box].nonzero()
        gains = column.guess(column.write(now.at(game), outcome)) - column.guess(now)[game]
        self._gains[place, games] = CLOSED
        self._gains[place, games[game], outcome] = gains + column.points[outcome]

        game, sample = due[:, outcomes.box[outcomes.sampled]].nonzero()
        after = column.write(now.at(game), outcomes.sampled[sample])
        changed = self._weights.encode(column.features(after))
        changed[after.open == 0] = 0
        self._changes[place, games[game], sample] = changed - encoded[game]
