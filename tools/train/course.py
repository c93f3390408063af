"""What each network is taught, and for how long."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tools.train.learner import Learner, Weights
from tools.train.selfplay import Lessons, Table
from tools.train.sheets import Layout
from yams.coach.outlook import COLUMNS, WIDTH
from yams.rules import OPTIONS, Rules, rules_for

RATE = 2e-3
BATCH = 256
REPEATS = 4  # How often a sheet is studied, on average.
MEMORY = 48  # The rounds whose lessons are still studied.
SLIPS = 0.02  # People play worse than the network, and it must know the sheets that they reach.


class Course(NamedTuple):
    """Rounds of self-play under `rules`, with the `varied` house rules drawn anew for each."""

    rules: Rules
    varied: tuple[str, ...]
    rounds: int
    games: int  # In each round.
    wide: int
    narrow: int

    def teach(self, seed: int) -> Iterator[tuple[Weights, float]]:
        """After each round, the network as it stands and the mean total of that round's games."""
        rng = np.random.default_rng(seed)
        columns = COLUMNS if self.varied else self.rules.columns
        learner = Learner(Weights.random(len(columns) * WIDTH, self.wide, self.narrow, rng))
        memory: deque[Lessons] = deque(maxlen=MEMORY)
        for done in range(self.rounds):
            left = 1 - done / self.rounds
            table = Table(Layout(self._draw(rng)), learner.average, self.games, rng)
            memory.append(latest := table.play(SLIPS * left))
            while len(memory) > 2 + done // 8:  # Early lessons are soon out of date.
                memory.popleft()
            features = np.concatenate([lessons.features for lessons in memory])
            targets = np.concatenate([lessons.targets for lessons in memory])
            steps = REPEATS * len(latest.targets) // BATCH
            for batch in rng.integers(len(targets), size=(steps, BATCH)):
                learner.learn(features[batch], targets[batch], RATE * (0.02 + left))
            yield learner.average, float(latest.totals.mean())

    def _draw(self, rng: np.random.Generator) -> Rules:
        options = (option for option in OPTIONS[self.rules.name] if option.name in self.varied)
        drawn = {each.name: each.choices[rng.integers(len(each.choices))] for each in options}
        return rules_for(self.rules.name, {**self.rules.options, **drawn})


CLASSIC = "yamb-classic"
# The network is not told of a longer last turn, and nobody is expected to miss a nomination.
VARIED = ("kenta", "kare", "triling", "negative_middle", "hand", "outward", "inward", "directed")

COURSES = {
    "classic.bin": Course(rules_for(CLASSIC), (), rounds=6000, games=64, wide=96, narrow=16),
    **{
        f"house-{dice}.bin": Course(
            rules_for(CLASSIC, {"dice": dice}), VARIED, rounds=900, games=32, wide=48, narrow=16
        )
        for dice in (6, 5)
    },
}
