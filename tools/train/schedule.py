"""The training loop: other processes play random sheets, while this one learns from their games."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from copy import deepcopy
from math import ceil
from typing import NamedTuple

import numpy as np

from tools.train.network import Weights
from tools.train.optimiser import Optimiser
from tools.train.replay import Replay
from tools.train.self_play import Samples, SelfPlay
from tools.train.sheets import random_sheet

COLUMN_UNITS, SHEET_UNITS = [96], [96, 32]  # In each layer.
LEARNING_RATE = 2.5e-3  # At first. It falls to nearly nothing.
WARM_UP = 100  # The steps over which it rises to that.
BATCH = 512
REPEATS = 8  # How often a sample is trained on, on average.
REPLAY = 400_000  # The most samples that are kept to train on.
EXPLORATION = 0.3  # So that the network also knows the scorecards that people reach.
AHEAD = 4  # The rounds being played while one is learned from.


class Schedule(NamedTuple):
    """How long to train. A round plays one new sheet, for about so many turns in all."""

    seed: int = 1
    rounds: int = 4500
    turns: int = 3072

    def train(self, players: Executor) -> Iterator[tuple[Weights, Samples]]:
        """Train a new network. After each round, yield its weights and what it learned from."""
        rng = np.random.default_rng(self.seed)
        weights = Weights.random(COLUMN_UNITS, SHEET_UNITS, rng)
        optimisers, replay = list(map(Optimiser, weights.layers)), Replay(REPLAY)
        playing: deque[Future[Samples]] = deque()
        steps = REPEATS * self.turns // BATCH
        for done in range(self.rounds):
            for number in range(done + len(playing), min(done + AHEAD, self.rounds)):
                playing.append(players.submit(self.play, number, deepcopy(weights)))
            replay.add(samples := playing.popleft().result())
            fresh = 2 * self.turns + replay.added // 5  # Early samples are soon out of date.
            for step in range(done * steps, (done + 1) * steps):
                rate = LEARNING_RATE * min((step + 1) / WARM_UP, 1) * (1.005 - done / self.rounds)
                gradients = weights.gradient(*replay.batch(BATCH, fresh, rng))
                for optimiser, gradient in zip(optimisers, gradients, strict=True):
                    optimiser.step(gradient, rate)
            yield weights, samples

    def play(self, number: int, weights: Weights) -> Samples:
        rules, rng = (
            random_sheet(f"{self.seed}/{number}"),
            np.random.default_rng([self.seed, number]),
        )
        return SelfPlay(rules, weights, ceil(self.turns / len(rules.cells)), rng).play(EXPLORATION)
