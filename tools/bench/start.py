"""Measure start-up: a first visit, and a later launch after the browser has been closed."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Page

from tools.bench.chromium import MOBILE_DATA, ROLL, SLOW_PHONE, UNTHROTTLED, Chromium, Conditions
from tools.bench.host import GAME, RELEASE
from tools.bench.report import Row, compared

FIRST, LATER = "A first visit", "A later launch"
LIMITS = {FIRST: 1.0, LATER: 0.8}  # times the release's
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
SNAPSHOT_SIZE = "async () => (await (await caches.match('/memory-snapshot'))?.blob())?.size ?? 0"


class Start(NamedTuple):
    """The measurements of one start: milliseconds from navigation, and gzipped bytes."""

    painted: float
    ready: float
    shift: float  # the sum of the layout shifts
    shell: float  # what the first paint waits for, and its fonts
    fetched: float  # before it was ready
    repeats: float  # files fetched more than once, before it was ready or after
    snapshot: float  # its size as stored


Starts = dict[tuple[str, str], list[Start]]  # by kind of start and page


def wait_until_kept(page: Page) -> int:
    """Wait until a page has kept all that a later launch uses. Give its snapshot's size."""
    page.wait_for_function(OFFLINE_READY)
    for _ in range(600):
        if size := page.evaluate(SNAPSHOT_SIZE):
            return int(size)
        page.wait_for_timeout(200)
    raise TimeoutError("The game took no snapshot")


def start(chromium: Chromium, page: Page, name: str) -> Start:
    chromium.host.requests.clear()
    chromium.open(page, name)
    origin, painted, ready, shift = page.evaluate(TIMES)
    shell = sum(len(chromium.host.file(urlsplit(url).path) or b"") for url in page.evaluate(SHELL))
    snapshot = wait_until_kept(page)
    requests = chromium.host.requests
    fetched = sum(request.size for request in requests if request.time * 1000 < origin + ready)
    repeats = len(requests) - len({request.path for request in requests})
    return Start(painted, ready, shift, shell, fetched, repeats, snapshot)


def orders(names: Sequence[str], rounds: int) -> Iterator[str]:
    """The names, `rounds` times, each round in reverse of the last.

    >>> "".join(orders("abc", 3))
    'abccbaabc'
    """
    for number in range(rounds):
        yield from reversed(names) if number % 2 else names


def visits(chromium: Chromium, conditions: Conditions, rounds: int) -> Starts:
    """Visit the game and the release, and launch each twice more, `rounds` times.

    A first visit ends with a throw, so that a later launch resumes a game.
    """
    starts = defaultdict(list)
    for name in orders([GAME, RELEASE], rounds):
        with tempfile.TemporaryDirectory() as profile:
            for kind in (FIRST, LATER, LATER):
                with chromium.phone(profile) as page:
                    conditions.apply(page)
                    starts[kind, name].append(start(chromium, page, name))
                    if kind == FIRST:
                        page.tap(ROLL)
                        page.evaluate("() => probe.frame()")
    return starts


def medians(starts: list[Start]) -> Start:
    return Start(*map(median, zip(*starts, strict=True)))


def times(starts: Starts, conditions: Conditions) -> Iterator[Row]:
    for kind, limit in LIMITS.items():
        game, release = (medians(starts[kind, name]) for name in (GAME, RELEASE))
        what = f"{kind}, {conditions}"
        yield compared(what, game.ready, "release", release.ready, limit).as_headline()
    what = f"The resumed table's first paint, {conditions}"
    yield compared(what, game.painted, "release", release.painted, None).as_headline()


def sizes(starts: Starts) -> Iterator[Row]:
    game = Start(*map(max, zip(*starts[FIRST, GAME], *starts[LATER, GAME], strict=True)))
    release = medians(starts[FIRST, RELEASE])
    yield Row(
        "Fetched before the first throw, gzipped",
        f"{game.fetched / 1e6:.2f} MB",
        f"release {release.fetched / 1e6:.2f} MB",
        f"{game.fetched / release.fetched:.2f}×",
        "at most 1×",
        game.fetched <= release.fetched,
        is_headline=True,
    )
    yield Row(
        "The memory snapshot, on the device",
        f"{game.snapshot / 1e6:.1f} MB",
        target="at most 20 MB",
        met=game.snapshot <= 20e6,
        is_headline=True,
    )
    yield Row("Files fetched twice", f"{game.repeats}", target="none", met=not game.repeats)
    what, size = "The table's files, gzipped", f"{game.shell / 1e3:.1f} KB"
    yield Row(what, size, target="at most 60 KB", met=game.shell <= 60e3)
    yield Row("Layout shift, first or resumed", f"{game.shift:g}", target="0", met=not game.shift)


def unthrottled(chromium: Chromium) -> Iterator[Row]:
    starts = visits(chromium, UNTHROTTLED, rounds=6)
    yield from times(starts, UNTHROTTLED)
    yield from sizes(starts)


def throttled(chromium: Chromium) -> Iterator[Row]:
    yield from times(visits(chromium, SLOW_PHONE, rounds=4), SLOW_PHONE)


def mobile_data(chromium: Chromium) -> Iterator[Row]:
    starts = visits(chromium, MOBILE_DATA, rounds=2)
    game, release = (medians(starts[FIRST, name]).ready for name in (GAME, RELEASE))
    yield compared(f"{FIRST}, {MOBILE_DATA}", game, "release", release, LIMITS[FIRST])
