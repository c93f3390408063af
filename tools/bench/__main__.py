"""Measure the game beside its first release and two bare pages, in about a quarter of an hour."""

import argparse
import sys

from playwright.sync_api import sync_playwright
from tqdm import tqdm

from tools.bench import long_use, report, start, taps
from tools.bench.chromium import Chromium
from tools.bench.host import hosting, measured_sites
from tools.browser import find_chromium

PARTS = {
    "start": start.unthrottled,
    "throttled": start.throttled,
    "taps": taps.measure,
    "release": taps.beside_release,
    "memory": long_use.memory,
    "growth": long_use.growth,
    "stored": long_use.stored,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="run these parts")
    choice.add_argument("--docs", action="store_true", help="put the table in docs/performance.md")
    options = parser.parse_args()

    rows: list[report.Row] = []
    with sync_playwright() as playwright, hosting(measured_sites()) as host:
        path = find_chromium(playwright) or sys.exit("No Chromium: run `make browser`.")
        chromium = Chromium(playwright, path, host)
        for part in (progress := tqdm(options.only, unit="part")):
            progress.set_description(part)
            rows += PARTS[part](chromium)
        figures = report.table(rows, chromium.version())
    print(figures)
    if options.docs:
        report.publish(figures)


if __name__ == "__main__":
    main()
