"""Solve Yams, Yams with later Yams and Professional Yamb, and write their value tables."""

import argparse

from tools.solve.column import ColumnSolver, Grids
from tools.solve.table_file import encode
from yams.coach.exact import SOLVED, Solved
from yams.coach.shelf import FOLDER
from yams.rules import Column

PERCENT = 100


def main() -> None:
    games = {solved.name: solved for solved in SOLVED.values()}
    parser = argparse.ArgumentParser(prog="python -m tools.solve", description=__doc__)
    parser.add_argument("--only", choices=games, help="solve just this one")
    only = parser.parse_args().only
    for solved in [games[only]] if only else games.values():
        total = sum(solve(solved, column) for column in solved.rules.columns)
        print(f"{solved.name}: perfect play averages {total:.4f}")


def solve(solved: Solved, column: Column) -> float:
    """Solve a column, write its value tables, and return what it is worth when empty."""

    def write(name: str, grids: Grids, scale: int) -> None:
        size = (FOLDER / name).write_bytes(encode(name, solved.rules, column, grids, scale))
        states = sum(grid.size for grid in grids.values())
        print(f"{name}: {states:,} states, {size:,} bytes, {grids[0].item():.4f} at the start")

    solver = ColumnSolver(solved.rules, column, bonus_chance=column in solved.bonuses)
    grids = solver.solve(label=solved.values[column])
    write(solved.values[column], {key: grid.real for key, grid in grids.items()}, solved.scale)
    if column in solved.bonuses:
        write(solved.bonuses[column], {key: grid.imag for key, grid in grids.items()}, PERCENT)
    return float(grids[0].real.item())


if __name__ == "__main__":
    main()
