"""Solo games played by the network, side by side, and the lessons drawn from them."""

from typing import NamedTuple

import numpy as np

from tools.train.learner import Weights
from tools.train.sheets import BITS, Layout
from tools.turns import Floats, Ints
from yams.coach.network import UNIT
from yams.coach.outlook import COLUMNS
from yams.rules import Access

CLOSED = np.float32(-1e6)  # What writing a cell that is not open is worth.
TRACE = 0.8  # The λ of TD(λ).


class Lessons(NamedTuple):
    """The features of each sheet met, what the network should have said, and each game's total."""

    features: Floats
    targets: Floats
    totals: Floats  # Less the luck of the dice, so that their mean is good after few games.


class Table:
    """A number of games under one rule set, each at the start of the same turn."""

    def __init__(self, layout: Layout, weights: Weights, games: int, rng: np.random.Generator):
        self.layout, self.weights, self.rng = layout, weights, rng
        self.games = np.arange(games)
        self.sheets = layout.blank(games)
        self.places = [COLUMNS.index(column) for column in layout.rules.columns]
        self.access = np.array([column.access for column in layout.rules.columns])

    def play(self, slips: float = 0) -> Lessons:
        """Play to the end. A share of the turns, the `slips`, go to a cell picked at random.

        A turn's surprise is its expected worth, over all dice, less what the network made of the
        sheet before it. The lessons add up surprises, so they hold no luck of the turn's own.
        """
        seen, worths, surprises = [], [], []
        for turns_left in range(len(self.layout.rules.cells), 0, -1):
            seen.append(self.features())
            worths.append(self.weights.worth(seen[-1]))
            surprises.append(self.turn(self.gains(seen[-1], turns_left == 1), slips) - worths[-1])
        start = self.layout.guess(self.layout.blank(1)).sum()
        totals = start + worths[0] + np.sum(surprises, axis=0)
        for turn in reversed(range(len(surprises) - 1)):
            surprises[turn] += TRACE * surprises[turn + 1]
        return Lessons(
            np.concatenate(seen), np.concatenate(worths) + np.concatenate(surprises), totals
        )

    def features(self) -> Floats:
        own = self.layout.features(self.sheets)
        width = own.shape[-1]
        features = np.zeros((len(self.games), len(self.weights.first) // width, width), np.float32)
        features[:, self.places] = own.swapaxes(0, 1)
        return features.reshape(len(self.games), -1)

    def gains(self, features: Floats, last: bool) -> Floats:
        """By column, outcome and game: the points that writing it adds, and those still to come."""
        layout, weights = self.layout, self.weights
        sums, direct = features @ weights.first + weights.first_bias, features @ weights.direct
        due = BITS[self._due()][:, :, layout.outcomes.box]
        gains = np.full((len(due), len(layout.outcomes.box), len(self.games)), CLOSED)
        for column, place in enumerate(self.places):
            game, outcome = due[column].nonzero()
            now = self.sheets.at(column)
            after = layout.write(now.at(game), outcome)
            gain = layout.outcomes.plain[outcome] + layout.guess(after) - layout.guess(now)[game]
            if not last:
                # Neighbouring outcomes often leave the same features: weigh only the first.
                new = np.diff(layout.kind(after) * len(self.games) + game, prepend=-1) != 0
                whose = game[new]
                change = layout.features(after.at(new)) - layout.features(now)[whose]
                rows = slice(place * change.shape[1], (place + 1) * change.shape[1])
                changed = change @ weights.first[rows]
                changed += sums[whose]
                worth = (
                    weights.beyond_first(changed) + direct[whose] + change @ weights.direct[rows]
                )
                gain += UNIT * worth[new.cumsum() - 1]
            gains[column, outcome, game] = gain
        return gains

    def turn(self, gains: Floats, slips: float) -> Floats:
        """Play the best turn for these gains, and say what it was expected to bring."""
        outcomes, games = self.layout.outcomes, self.games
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
        worth = gains[:, offered, games[:, None]].swapaxes(0, 1)  # By game, column and box.
        worth[(throw > 0)[:, None] & ~on_any_throw] = CLOSED
        slipped = self.rng.random(len(games)) < slips
        worth[slipped] += 1000 * self.rng.random(worth[slipped].shape)
        column, box = np.divmod(worth.reshape(len(games), -1).argmax(axis=1), offered.shape[1])
        outcome = offered[games, box]
        nominates = (throw == 0) & (stop > at_once)[roll, games] & ~slipped
        for game in games[nominates]:
            named_box = nominations[:, roll[game], game].argmax()
            luck = outcomes.odds[named_box][roll[game]].cumsum()
            column[game] = (self.access == Access.NOMINATION).argmax()
            outcome[game] = outcomes.spans[named_box].start + luck.searchsorted(
                luck[-1] * (1 - self.rng.random())
            )
        self.write(column, outcome)
        return outcomes.player.expected(plan)

    def write(self, column: Ints, outcome: Ints) -> None:
        after = self.layout.write(self.sheets.at(column, self.games), outcome)
        for field, value in zip(self.sheets, after, strict=True):
            field[column, self.games] = value

    def _due(self) -> Ints:
        """The mask of boxes open this turn, by column and game.

        No neighbour sits here, so chance plays one: each turn is directed to any one open box of
        a `directed` column as often as it would take for that column to keep pace with the sheet.
        """
        due = np.take_along_axis(self.layout.due, self.sheets.open, axis=1)
        for column in (self.access == Access.DIRECTION).nonzero()[0]:
            cells = BITS[self.sheets.open]
            drawn = (cells * (1 + self.rng.random(cells.shape))).swapaxes(0, 1)
            where, box = np.divmod(drawn.reshape(len(self.games), -1).argmax(axis=1), BITS.shape[1])
            directed = where == column
            due[:, directed] = 0
            due[column] = directed << box
        return due
