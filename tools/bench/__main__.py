"""Measure the game beside an earlier release and a plain page, in about seven minutes."""

import argparse
import sys

from playwright.sync_api import sync_playwright
from tqdm import tqdm

from tools.bench import family, long_use, report, start, taps
from tools.bench.chromium import Chromium
from tools.bench.host import hosting, measured_sites
from tools.browser import find_chromium

HEADLINES = {
    "start": start.unthrottled,
    "throttled": start.throttled,
    "taps": taps.in_yams,
    "standings": family.standings,
}
PARTS = HEADLINES | {
    "network": start.mobile_data,
    "yamb": taps.in_classic_yamb,
    "hints": taps.hints,
    "memory": long_use.memory,
    "growth": long_use.growth,
    "stored": long_use.stored,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", dest="parts", nargs="+", choices=PARTS, help="run these parts")
    choice.add_argument(
        "--all", dest="parts", action="store_const", const=PARTS, help="run every part"
    )
    choice.add_argument(
        "--docs", action="store_true", help="put the headlines in docs/performance.md"
    )
    options = parser.parse_args()

    rows: list[report.Row] = []
    with sync_playwright() as playwright, hosting(measured_sites()) as host:
        path = find_chromium(playwright) or sys.exit("No Chromium: run `make browser`.")
        chromium = Chromium(playwright, path, host)
        for part in (progress := tqdm(options.parts or HEADLINES, unit="part")):
            progress.set_description(part)
            rows += PARTS[part](chromium)
        version = chromium.version()
    print(report.table(rows, version))
    if options.docs:
        report.publish(report.table([row for row in rows if row.is_headline], version))


if __name__ == "__main__":
    main()
