"""Measure start-up: a first visit (cold), and a return after closing the browser (warm)."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Page

from tools.bench.chromium import MOBILE_DATA, ROLL, SLOW_PHONE, UNTHROTTLED, Chromium, Conditions
from tools.bench.host import GAME, PLAIN, STOCK
from tools.bench.report import Row, compared

COLD, WARM = "Cold", "Warm"
TIMES = """async () => {
    const times = [performance.timeOrigin, await probe.painted, await probe.ready];
    await probe.frame();
    await probe.frame();
    return [...times, probe.shift];
}"""
# Scripts fetch the fonts too, later, to keep them for offline use.
SHELL = """() => [location.href, ...performance.getEntriesByType("resource")
    .filter((entry) => entry.initiatorType !== "fetch")
    .filter((entry) => entry.renderBlockingStatus === "blocking" || entry.name.endsWith(".woff2"))
    .map((entry) => entry.name)]"""
OFFLINE_READY = "() => navigator.serviceWorker.controller?.state === 'activated'"


class Start(NamedTuple):
    """The measurements of one start: milliseconds from navigation, and gzipped bytes."""

    painted: float
    ready: float
    shift: float  # the sum of the layout shifts
    shell: float  # what the first paint waits for, and its fonts
    fetched: float  # before it was ready
    repeats: float  # files fetched more than once, before it was ready or after


def start(chromium: Chromium, page: Page, name: str) -> Start:
    chromium.host.requests.clear()
    chromium.open(page, name)
    origin, painted, ready, shift = page.evaluate(TIMES)
    shell = sum(len(chromium.host.file(urlsplit(url).path) or b"") for url in page.evaluate(SHELL))
    if name == GAME:
        page.wait_for_function(OFFLINE_READY)
    requests = chromium.host.requests
    fetched = sum(request.size for request in requests if request.time * 1000 < origin + ready)
    repeats = len(requests) - len({request.path for request in requests})
    return Start(painted, ready, shift, shell, fetched, repeats)


def visits(
    chromium: Chromium, conditions: Conditions, rounds: int, kinds: tuple[str, ...] = (COLD, WARM)
) -> dict[tuple[str, str], list[Start]]:
    """Start each of the three pages in turn, `rounds` times. Give the starts by kind and page.

    A cold visit ends with a throw, so that the warm one resumes a game.
    """
    starts = defaultdict(list)
    for name in [GAME, STOCK, PLAIN] * rounds:
        with tempfile.TemporaryDirectory() as profile:
            for kind in kinds:
                with chromium.phone(profile) as page:
                    conditions.apply(page)
                    starts[kind, name].append(start(chromium, page, name))
                    page.tap(ROLL)
                    page.evaluate("() => probe.frame()")
    return starts


def medians(starts: list[Start]) -> Start:
    return Start(*map(median, zip(*starts, strict=True)))


def times(starts: dict[tuple[str, str], list[Start]], conditions: Conditions) -> Iterator[Row]:
    for kind in sorted({kind for kind, _ in starts}):
        game, stock, plain = (medians(starts[kind, name]) for name in (GAME, STOCK, PLAIN))
        # No page that holds Python can be half of stock's size, so a slow network has no target.
        limit = 0.5 if kind == COLD and not conditions.megabits else None
        what = f"{kind} start to `data-ready`, {conditions}"
        yield compared(what, game.ready, "stock", stock.ready, limit)
        what = f"{'First' if kind == COLD else 'Resumed'} table on screen, {conditions}"
        yield compared(what, game.painted, "JavaScript", plain.painted, 1.5)


def sizes(starts: dict[tuple[str, str], list[Start]]) -> Iterator[Row]:
    game = Start(*map(max, zip(*starts[COLD, GAME], *starts[WARM, GAME], strict=True)))
    stock = medians(starts[COLD, STOCK])
    yield Row(
        "Fetched before the game is playable, gzipped",
        f"{game.fetched / 1e6:.2f} MB",
        f"stock {stock.fetched / 1e6:.2f} MB",
        f"{game.fetched / stock.fetched:.2f}×",
        "at most 5.4 MB",
        game.fetched <= 5.4e6,
    )
    yield Row("Files fetched twice", f"{game.repeats}", target="none", met=not game.repeats)
    what, size = "The table's files, gzipped", f"{game.shell / 1e3:.1f} KB"
    yield Row(what, size, target="at most 60 KB", met=game.shell <= 60e3)
    yield Row("Layout shift, first or resumed", f"{game.shift:g}", target="0", met=not game.shift)


def unthrottled(chromium: Chromium) -> Iterator[Row]:
    starts = visits(chromium, UNTHROTTLED, rounds=5)
    yield from times(starts, UNTHROTTLED)
    yield from sizes(starts)


def throttled(chromium: Chromium) -> Iterator[Row]:
    yield from times(visits(chromium, SLOW_PHONE, rounds=3), SLOW_PHONE)
    yield from times(visits(chromium, MOBILE_DATA, rounds=1, kinds=(COLD,)), MOBILE_DATA)
