"""Train the network that values competing columns, by self-play on random sheets, and write it."""

import argparse
import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before NumPy loads: threads slow such small arrays.

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from tools.train.network_file import encode
from tools.train.schedule import Schedule
from yams.coach.values.data_files import FOLDER
from yams.coach.values.network import FILE

PLAYERS = 2  # Processes. Their number does not change the result.


def main() -> None:
    usual = Schedule()
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=usual.seed, help="default: %(default)s")
    parser.add_argument("--rounds", type=int, default=usual.rounds, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=FOLDER / FILE, help="default: the coach's own")
    args = parser.parse_args()
    with ProcessPoolExecutor(PLAYERS) as players:
        rounds = tqdm(
            Schedule(args.seed, args.rounds).train(players), total=args.rounds, unit="sheet"
        )
        for weights, samples in rounds:  # noqa: B007 (the last weights are kept)
            rounds.set_postfix_str(f"error {samples.error:.3f}", refresh=False)
    print(f"{args.out.name}: {args.out.write_bytes(encode(FILE, weights)):,} bytes")


if __name__ == "__main__":
    main()
