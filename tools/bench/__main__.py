"""Measure the game beside an earlier release and a plain page, and then the coach."""

import argparse
import sys
from collections.abc import Callable, Iterable

from playwright.sync_api import sync_playwright
from tqdm import tqdm

from tools.bench import (
    endings,
    environment,
    family,
    long_use,
    preparing,
    report,
    simulation,
    start,
    strength,
    taps,
)
from tools.bench.chromium import Chromium
from tools.bench.host import hosting, measured_sites
from tools.browser import find_chromium

HEADLINES = {
    "start": start.unthrottled,
    "throttled": start.throttled,
    "taps": taps.in_yams,
    "standings": family.standings,
}
IN_BROWSER = HEADLINES | {
    "network": start.mobile_data,
    "yamb": taps.in_classic_yamb,
    "hints": taps.hints,
    "memory": long_use.memory,
    "growth": long_use.growth,
    "stored": long_use.stored,
}
NATIVE: dict[str, Callable[[], Iterable[report.Row]]] = {  # These need no browser.
    "environment": environment.steps,
    "endings": endings.first_advice,
    "depth": endings.depth_given_up,
    "preparing": preparing.longest,
    "simulation": simulation.games_a_second,
    "strength": strength.averages,
}
PARTS = [*IN_BROWSER, *NATIVE]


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

    parts = options.parts or [*HEADLINES, *NATIVE]
    rows, browser = in_browser([part for part in parts if part in IN_BROWSER])
    rows += [row for part in parts if part in NATIVE for row in NATIVE[part]()]
    print(report.table(rows, browser))
    if options.docs:
        report.publish(report.table([row for row in rows if row.is_headline], browser))


def in_browser(parts: list[str]) -> tuple[list[report.Row], str]:
    """The rows of these parts, and Chromium's version. With no parts, it is not started."""
    rows: list[report.Row] = []
    if not parts:
        return rows, ""
    with sync_playwright() as playwright, hosting(measured_sites()) as host:
        path = find_chromium(playwright) or sys.exit("No Chromium: run `make browser`.")
        chromium = Chromium(playwright, path, host)
        for part in (progress := tqdm(parts, unit="part")):
            progress.set_description(part)
            rows += IN_BROWSER[part](chromium)
        return rows, chromium.version()


if __name__ == "__main__":
    main()
