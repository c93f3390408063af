"""A Gymnasium environment for any one-player sheet. Importing this registers it.

See docs/bots.md.
"""

from importlib.util import find_spec

if not find_spec("gymnasium"):
    raise ModuleNotFoundError(
        "yams.gym needs Gymnasium: install it with `pip install gymnasium`", name="gymnasium"
    )

import gymnasium

from yams.gym.env import YamsEnv

__all__ = ["YamsEnv"]

gymnasium.register("Yams-v0", entry_point="yams.gym:YamsEnv")
