"""Compare the levels' estimated averages with played games. A game is not estimated from itself."""

import argparse
import json
from pathlib import Path

from yams.coach.play.averages import estimated_averages
from yams.coach.play.levels import AVERAGES, LEVELS
from yams.coach.play.simulate import simulate
from yams.rules import GAMES, Rules


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.averages", description=__doc__)
    parser.add_argument("sheet", help="a built-in game, or a sheet's file")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    args = parser.parse_args()
    rules = GAMES.get(args.sheet) or Rules.from_dict(json.loads(Path(args.sheet).read_bytes()))
    estimates = estimated_averages(rules, [name for name in AVERAGES if name != args.sheet])
    for level in args.levels:
        simulation = simulate(level, rules=rules, games=args.games, seed="levels", luck=True)
        played = simulation.without_luck(level)
        error = estimates[level] / played.mean - 1
        print(f"{level:9} played {played}, estimated {estimates[level]:.0f} ({error:+.1%})")


if __name__ == "__main__":
    main()
