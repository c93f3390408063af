"""Work out the distribution of perfect play's totals in each solved game, and write their file."""

import argparse

from yams.coach.solve.totals import work_out_totals
from yams.coach.values import distribution
from yams.coach.values.data_files import FOLDER
from yams.coach.values.exact import BUILT_IN


def main() -> None:
    names = [solution.name for solution in BUILT_IN.values()]
    parser = argparse.ArgumentParser(prog="python -m tools.totals", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, help="keep the others as they are")
    wanted, found = parser.parse_args().only or names, {}
    for rules, solution in BUILT_IN.items():
        stored = solution.name not in wanted and distribution.distribution_of(rules)
        found[rules] = totals = stored or work_out_totals(rules)
        print(f"{solution.name}: mean {totals.mean:.4f}, {1 - sum(totals.chances):.1e} dropped")
    size = (FOLDER / distribution.FILE).write_bytes(distribution.encode(found))
    print(f"{distribution.FILE}: {size:,} bytes")


if __name__ == "__main__":
    main()
