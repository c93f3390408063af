"""The training loop, and each network's rules, size and number of rounds."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tools.train.network import Optimiser, Weights
from tools.train.scorecards import RuleArrays
from tools.train.selfplay import Samples, SelfPlay
from yams.coach.values.features import COLUMNS, WIDTH
from yams.coach.values.learned import CLASSIC, HOUSE_NETWORKS, PLAIN_NETWORK
from yams.rules import OPTIONS, Rules, rules_for

LEARNING_RATE = 2e-3
BATCH = 256
REPEATS = 4  # How often a sample is trained on, on average.
REPLAY_ROUNDS = 48  # How many of the latest rounds' samples are kept to train on.
# The share of turns played at random, so that the network knows the scorecards that people reach.
EXPLORATION = 0.02


class Schedule(NamedTuple):
    """How one network is trained: self-play under `rules`, with `varied` drawn anew each round."""

    rules: Rules
    varied: tuple[str, ...]  # Names of house rules.
    rounds: int
    games: int  # In each round.
    wide: int  # Units in the first hidden layer.
    narrow: int  # Units in the second.

    def train(self, seed: int) -> Iterator[tuple[Weights, float]]:
        """Train a new network. After each round, yield its weights and the games' mean total."""
        rng = np.random.default_rng(seed)
        columns = COLUMNS if self.varied else self.rules.columns
        optimiser = Optimiser(Weights.random(len(columns) * WIDTH, self.wide, self.narrow, rng))
        replay: deque[Samples] = deque(maxlen=REPLAY_ROUNDS)
        for done in range(self.rounds):
            left = 1 - done / self.rounds
            games = SelfPlay(RuleArrays(self._draw(rng)), optimiser.average, self.games, rng)
            replay.append(latest := games.play(EXPLORATION * left))
            while len(replay) > 2 + done // 8:  # Early samples are soon out of date.
                replay.popleft()
            features = np.concatenate([samples.features for samples in replay])
            targets = np.concatenate([samples.targets for samples in replay])
            steps = REPEATS * len(latest.targets) // BATCH
            for batch in rng.integers(len(targets), size=(steps, BATCH)):
                optimiser.step(features[batch], targets[batch], LEARNING_RATE * (0.02 + left))
            yield optimiser.average, float(latest.totals.mean())

    def _draw(self, rng: np.random.Generator) -> Rules:
        options = (option for option in OPTIONS[self.rules.name] if option.name in self.varied)
        drawn = {each.name: each.choices[rng.integers(len(each.choices))] for each in options}
        return rules_for(self.rules.name, {**self.rules.options, **drawn})


# The network is not told of a longer last turn, and nobody is expected to miss a nomination.
VARIED = ("kenta", "kare", "triling", "negative_middle", "hand", "outward", "inward", "directed")

SCHEDULES = {
    PLAIN_NETWORK: Schedule(rules_for(CLASSIC), (), rounds=6000, games=64, wide=96, narrow=16),
    **{
        name: Schedule(
            rules_for(CLASSIC, {"dice": dice}), VARIED, rounds=900, games=32, wide=48, narrow=16
        )
        for dice, name in HOUSE_NETWORKS.items()
    },
}
