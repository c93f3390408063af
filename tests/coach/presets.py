"""The built-in games, for tests that run on each. Those that add little for their time are long."""

import pytest

from yams.rules import GAMES

_LONG = {"yams-joker", "yacht", "maxi-yatzy", "yamb-long"}
PRESETS = [pytest.param(it, marks=[pytest.mark.long] if it in _LONG else []) for it in GAMES]
