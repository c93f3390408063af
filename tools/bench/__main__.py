"""Measure the game beside its first release and a plain page, in about half an hour."""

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
    "network": start.mobile_data,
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
    choice.add_argument(
        "--docs", action="store_true", help="put the headlines in docs/performance.md"
    )
    options = parser.parse_args()

    rows: list[report.Row] = []
    with sync_playwright() as playwright, hosting(measured_sites()) as host:
        path = find_chromium(playwright) or sys.exit("No Chromium: run `make browser`.")
        chromium = Chromium(playwright, path, host)
        for part in (progress := tqdm(options.only, unit="part")):
            progress.set_description(part)
            rows += PARTS[part](chromium)
        version = chromium.version()
    print(report.table(rows, version))
    if options.docs:
        report.publish(report.table([row for row in rows if row.is_headline], version))


if __name__ == "__main__":
    main()
