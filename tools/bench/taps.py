"""Measure the time from a tap to its paint, in games played with real touch events."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Page

from tools.bench.chromium import ROLL, SLOW_PHONE, UNTHROTTLED, Chromium, Conditions
from tools.bench.host import GAME, PLAIN, RELEASE
from tools.bench.report import Row, compared
from tools.bench.start import wait_until_kept

CELL = "[data-cell][data-playable]"
PICK = "[data-sheet]:not([data-open]) [data-pick]"  # a box on the release's folded sheet
PAUSE = 750  # milliseconds between taps
TURNS = 12
KINDS = ("hold", "roll", "write")
FRAME = 1000 / 60
HINT_LIMITS = {"yams": 3, "yamb": 10}


class TapTimer:
    """Taps a page, and keeps how long each kind of tap took to be painted."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.times: dict[str, list[float]] = defaultdict(list)
        self.chance = random.Random(0)

    def tap(self, kind: str, selector: str) -> None:
        for _ in range(100):  # It may still be sliding into view.
            # Real taps fall at any moment between two frames.
            self.page.wait_for_timeout(PAUSE + self.chance.uniform(0, FRAME))
            if place := self.page.evaluate("([kind, at]) => probe.aim(kind, at)", [kind, selector]):
                self.page.touchscreen.tap(*place)
                self.times[kind].append(self.page.evaluate("() => probe.tap"))
                return
        raise RuntimeError(f"{selector} could not be tapped")

    def box(self) -> str:
        return PICK if self.has(PICK) else CELL

    def has(self, selector: str) -> bool:
        return bool(self.page.locator(selector).count())

    def play_turn(self, *, hint: bool) -> None:
        """Throw, hold a die, throw again and write the first box on offer."""
        self.tap("roll", ROLL)
        if not self.has(f'{CELL}:not([data-offer="nomination"])'):
            self.tap("nominate", self.box())
        self.tap("hold", "[data-die]")
        self.tap("roll", ROLL)
        if hint:
            self.tap("hint", '[data-action="hint"]')
        if self.page.locator(self.box()).first.get_attribute("data-touch"):  # It is a zero.
            self.tap("arm", self.box())
        self.tap("write", self.box())


def play(chromium: Chromium, conditions: Conditions, rules: str | None) -> dict[str, list[float]]:
    """The times of a game's taps, or of the JavaScript page's. Every other turn has a hint."""
    with chromium.phone() as page:
        if rules:
            chromium.open(page, GAME, f"?rules={rules}&seed=bench")
            wait_until_kept(page, GAME)
        else:
            chromium.open(page, PLAIN)
        conditions.apply(page)
        timer = TapTimer(page)
        for turn in range(TURNS):
            timer.play_turn(hint=bool(rules) and turn % 2 == 1)
        return timer.times


def measure(chromium: Chromium) -> Iterator[Row]:
    for conditions in (UNTHROTTLED, SLOW_PHONE):
        plain = play(chromium, conditions, None)
        plain_tap = median(time for times in plain.values() for time in times)
        for rules in ("yams", "yamb"):
            times = play(chromium, conditions, rules)
            for kind in KINDS:
                what = f"Tap to paint: {kind} in {rules.title()}, {conditions}"
                row = compared(what, median(times[kind]), "JavaScript", median(plain[kind]), 1.25)
                yield row._replace(is_headline=rules == "yams" and kind != "write")
            what, hint = f"A hint in {rules.title()}, {conditions}", median(times["hint"])
            yield compared(what, hint, "JavaScript's tap", plain_tap, HINT_LIMITS[rules])


def beside_release(chromium: Chromium) -> Iterator[Row]:
    """Classic Yamb on a slow phone. The pages take turns, so that the machine's drift cancels."""
    with ExitStack() as browsers:
        timers = {}
        for name, site in (("release", RELEASE), ("folded", GAME), ("unfolded", GAME)):
            page = browsers.enter_context(chromium.phone())
            chromium.open(page, site, "?rules=yamb-classic&seed=bench")
            wait_until_kept(page, site)
            if name == "unfolded":
                page.tap('[data-action="fold"]')
            timers[name] = TapTimer(page)
        for _turn in range(TURNS):
            for timer in timers.values():
                # A throttled page keeps a core busy even while idle.
                with SLOW_PHONE.applied(timer.page):
                    timer.play_turn(hint=False)
    times = {name: [median(it.times[kind]) for kind in KINDS] for name, it in timers.items()}
    before = times.pop("release")
    for name, now in times.items():
        where = f"Classic Yamb, {name}, {SLOW_PHONE}"
        for kind, time, old in zip(KINDS, now, before, strict=True):
            yield compared(f"Tap to paint: {kind} in {where}", time, "release", old, None)
        yield compared(f"The three together, {name}", sum(now), "release", sum(before), 0.6)
