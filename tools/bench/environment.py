"""How many steps a second the Gymnasium environment takes, with regret and without."""

import time
from collections.abc import Iterator

import gymnasium

from tools.bench.report import Row

STEPS = {False: 5000, True: 1000}  # By whether regret is asked for.


def steps() -> Iterator[Row]:
    for rules in "yams", "yamb":
        for regret in STEPS:
            what = f"Gymnasium steps a second in {rules}, {'with' if regret else 'without'} regret"
            yield Row(what, f"{steps_a_second(rules, regret):,.0f}")


def steps_a_second(rules: str, regret: bool) -> float:
    """The rate of legal actions at random, by processor time."""
    env = gymnasium.make("yams.gym:Yams-v0", rules=rules, regret=regret)
    env.action_space.seed(0)
    _, info = env.reset(seed=0)
    start = time.process_time()
    for _ in range(STEPS[regret]):
        _, _, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        if over:
            _, info = env.reset()
    return STEPS[regret] / (time.process_time() - start)
