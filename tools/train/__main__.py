"""Train the networks that estimate a Classic Yamb scorecard, by self-play, and write them."""

import argparse
import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before NumPy loads: threads slow such small arrays.

from tqdm import tqdm

from tools.train.network_file import encode
from tools.train.schedule import SCHEDULES
from yams.coach.values.data_files import FOLDER
from yams.coach.values.learned import trained_for


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--only", choices=SCHEDULES, help="train just this one")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    for name in [args.only] if args.only else SCHEDULES:
        schedule = SCHEDULES[name]
        rounds = tqdm(schedule.train(args.seed), name, total=schedule.rounds, unit="round")
        for weights, total in rounds:  # noqa: B007 (the last weights are kept)
            rounds.set_postfix_str(f"averaging {total:.0f}", refresh=False)
        size = (FOLDER / name).write_bytes(encode(name, trained_for(name), weights))
        print(f"{name}: {size:,} bytes")


if __name__ == "__main__":
    main()
