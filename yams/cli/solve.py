"""Solve a sheet of one column exactly, and write its value table. This needs NumPy."""

import argparse
import json
from importlib.util import find_spec
from pathlib import Path

from yams.cli.progress import with_progress
from yams.cli.source import read_rules
from yams.display.terminal import printable
from yams.errors import Refusal


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sheet", metavar="SHEET.json", help="the sheet's file")
    parser.add_argument("--out", metavar="FILE", help="the table to write (default: SHEET.table)")
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def run(args: argparse.Namespace) -> None:
    if not find_spec("numpy"):
        raise Refusal("solving needs NumPy: install it with `pip install numpy`")
    from yams.coach.solve.table_file import solve_table

    rules = read_rules(args.sheet)
    out = Path(args.out or f"{'sheet' if args.sheet == '-' else Path(args.sheet).stem}.table")
    if not out.parent.is_dir() or out.is_dir():
        raise Refusal("{file} is not a file in a folder that exists", file=out)
    if out.exists() and args.sheet != "-" and out.samefile(args.sheet):
        raise Refusal("{file} is the sheet itself: choose another with --out", file=out)
    table, average, states = solve_table(rules, with_progress)
    try:
        out.write_bytes(table)
    except OSError as error:
        raise Refusal("{file}: {why}", file=out, why=error.strerror) from None
    if args.json:
        print(json.dumps({"average": average, "states": states, "table": str(out)}))
    else:
        print(f"Perfect play averages {average:.4f}, over {states:,} states.")
        print(printable(f"Give advise, review or simulate: --table {out}"))
