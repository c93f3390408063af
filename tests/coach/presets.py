"""The built-in games, for tests that run on each. Those that add little for their time are long."""

from tests.long import with_long
from yams.rules import GAMES

PRESETS = with_long(
    GAMES, "yams-joker", "yacht", "maxi-yatzy", "yamb-long", "yams-columns", "yams-triple"
)
