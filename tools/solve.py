"""Solve the built-in games that can be solved, and write their value tables."""

import argparse

import numpy as np
from tqdm import tqdm

from yams.coach.solve.column import ColumnSolver
from yams.coach.solve.grids import Grids, count_states
from yams.coach.solve.table_file import encode
from yams.coach.values.data_files import FOLDER
from yams.coach.values.exact import BUILT_IN, Solution
from yams.rules import Column, Rules

PERCENT = 100


def main() -> None:
    names = [solution.name for solution in BUILT_IN.values()]
    parser = argparse.ArgumentParser(prog="python -m tools.solve", description=__doc__)
    parser.add_argument("--only", choices=names, help="solve just this one")
    only = parser.parse_args().only
    for rules, solution in BUILT_IN.items():
        if only in (None, solution.name):
            total = sum(solve(rules, column, solution) for column in rules.columns)
            print(f"{solution.name}: perfect play averages {total:.4f}")


def solve(rules: Rules, column: Column, solution: Solution) -> float:
    """Solve a column, write its value tables, and return what it is worth when empty."""
    solver = ColumnSolver(rules, column, bonus_chance=solution.bonus_known)

    def write(name: str, grids: Grids, scale: int) -> None:
        size = (FOLDER / name).write_bytes(encode(name, grids, scale))
        states = count_states(grids.states)
        print(f"{name}: {states:,} states, {size:,} bytes, {grids[0].item():.4f} at the start")

    list(tqdm(solver.solve(), solution.values(column), len(solver.steps), unit="step"))
    write(solution.values(column), solver.grids.map(np.real), solution.scale)
    if solution.bonus_known:
        write(solution.bonuses(column), solver.grids.map(np.imag), PERCENT)
    return float(solver.grids[0].real.item())


if __name__ == "__main__":
    main()
