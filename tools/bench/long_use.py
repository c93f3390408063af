"""Measure what long use does to memory, to the cost of a move, and to start-up."""

import tempfile
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from tools.bench.chromium import Chromium
from tools.bench.host import GAME
from tools.bench.report import Row, compared
from tools.bench.start import wait_until_kept

GAMES, SETTLED = 50, 20  # The first games load modules and fill caches.
STORED = 5_000
SAME = 1.15  # What "the same" allows for noise.
MIB = 2**20
SCREENS = {"games": ".history", "statistics": "select"}  # And what shows that each has loaded.

HEAP = "__import__('pyodide_js')._module.HEAP8.length"
OBJECTS = "__import__('gc').collect(); len(__import__('gc').get_objects())"
# The last game, filed again and again as the archive would, under other ids and seeds.
STORE = f"""
import json
from app.browser.database import IndexedDatabase
from app.browser.local_storage import LocalStorage
from app.storage.database import RECORDS, SUMMARIES
from app.storage.store import Store
from yams.history.summary import Summary

database = IndexedDatabase()
store = Store(LocalStorage(), database)
match = store.replay(store.read_save(store.last_played))
record, summary = match.record.to_data(), Summary.of(match)
names = [f"{{number:016x}}" for number in range({STORED})]
await database.write(
    change
    for name in names
    for change in [
        (RECORDS, name, json.dumps(record | {{"id": name, "seed": name}})),
        (SUMMARIES, name, summary._replace(id=name, seed=name).to_text()),
    ]
)
store.note_seen(*names)
len(await database.keys(RECORDS))
"""


class Memory(NamedTuple):
    """A page's memory use once its garbage is collected."""

    heap: int
    objects: int
    script_heap: int
    listeners: int

    @classmethod
    def of(cls, page: Page) -> "Memory":
        page.wait_for_timeout(1000)  # for the last game to be archived
        heap, objects = python(page, HEAP), python(page, OBJECTS)
        devtools = page.context.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        devtools.send("Performance.enable")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        value = {metric["name"]: metric["value"] for metric in metrics}
        return cls(heap, objects, value["JSHeapUsedSize"], value["JSEventListeners"])


def python(page: Page, code: str) -> int:
    """Run code in the page's Python, and give the number that it ends with."""
    return int(page.evaluate("(code) => probe.python(code)", code))


def play_game(page: Page, *, hints: bool = False) -> list[float]:
    """Play a game, a new one if the last is over. Give the cost of each turn."""
    if page.locator("html[data-over]").count():
        page.dispatch_event('[data-action="rematch"]', "click")
        page.wait_for_selector("html:not([data-over])")
    costs: list[float] = page.evaluate("(hints) => probe.playGame(hints)", hints)
    return costs


def memory(chromium: Chromium) -> Iterator[Row]:
    """Measure the heap after a game with hints, and its growth over many games."""
    heaps = {}
    for rules in ("yams", "yamb", "yamb-classic"):
        with chromium.phone() as page:
            chromium.open(page, GAME, f"?rules={rules}&seed=bench")
            play_game(page, hints=True)
            heaps[rules] = python(page, HEAP) / MIB
            if rules == "yams":
                yield from many_games(page)
    most = max(heaps.values())
    what = "WebAssembly heap after a hint on every turn, the most of the three games"
    yield Row(what, f"{most:.1f} MiB", target="at most 64 MiB", met=most <= 64)


def many_games(page: Page) -> Iterator[Row]:
    for _ in range(SETTLED - 1):
        play_game(page)
    before = Memory.of(page)
    for _ in range(GAMES - SETTLED):
        play_game(page)
    names = ("WebAssembly heap, KiB,", "Python's objects", "JavaScript heap, KiB,", "Listeners")
    for name, early, late in zip(names, before, Memory.of(page), strict=True):
        unit = 1024 if "KiB" in name else 1
        yield Row(
            f"{name} after {GAMES} games",
            f"{late // unit:,}",
            f"after {SETTLED}: {early // unit:,}",
            f"{late / early:.2f}×",
            "flat (1.05×)",
            late <= 1.05 * early,
        )


def growth(chromium: Chromium) -> Iterator[Row]:
    """Compare the cost of Yamb's last turns with that of its first."""
    with chromium.phone() as page:
        chromium.open(page, GAME, "?rules=yamb&seed=bench")
        wait_until_kept(page)
        _warm_up, *games = (play_game(page) for _ in range(8))
    # The last turn also ends the game, which is other work.
    first, late, last = (median(game[turn] for game in games) for turn in (0, 46, 47))
    yield compared("A throw and a box on Yamb's turn 47, in script", late, "turn 1", first, SAME)
    yield compared("The same on turn 48, with the ending", last, "turn 1", first, SAME)


def stored(chromium: Chromium) -> Iterator[Row]:
    """Compare start-up and screens with thousands of stored games, and with one."""
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        starts: dict[str, list[float]] = {empty: [], full: []}
        for profile in starts:
            with chromium.phone(profile) as page:
                chromium.open(page, GAME)
                wait_until_kept(page)
                play_game(page)
                assert profile == empty or python(page, STORE) >= STORED
        for profile in [empty, full] * 9:
            with chromium.phone(profile) as page:
                starts[profile].append(chromium.open(page, GAME))
        what = f"A later launch with {STORED:,} stored games"
        yield compared(what, median(starts[full]), "with one", median(starts[empty]), SAME)
        for entry in SCREENS:
            what = f"First opening of the {entry}, with {STORED:,} stored"
            many, one = (opening(chromium, profile, entry) for profile in (full, empty))
            yield compared(what, many, "with one", one, None)


def opening(chromium: Chromium, profile: str, entry: str) -> float:
    """The milliseconds that a screen takes to open from the menu, the first time."""
    with chromium.phone(profile) as page:
        chromium.open(page, GAME)
        page.tap('[data-action="menu"]')
        if entry == "statistics":
            page.tap('dialog [data-arg="games"]')
        page.wait_for_selector(f'dialog [data-arg="{entry}"]')
        page.wait_for_timeout(1000)  # for the player to read the menu
        return float(page.evaluate("(what) => probe.choose(...what)", [entry, SCREENS[entry]]))
