"""Measure the time from a tap to its paint, in games played with real touch events."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import product
from statistics import median

from playwright.sync_api import Page

from tools.bench.chromium import ROLL, SLOW_PHONE, UNTHROTTLED, Chromium, Conditions
from tools.bench.host import GAME, PLAIN, RELEASE
from tools.bench.report import Row, compared, duration
from tools.bench.start import wait_until_kept

CELL = "[data-cell][data-playable]"
GAP = 600  # Milliseconds between a page's taps, in which a throw ends and the view is saved.
TURNS = 12
LIMITS = {"hold": 0.7, "roll": 0.85, "write": 0.85}  # times the release's
FRAME = 1000 / 60
HINT_LIMITS = {"yams": 3, "yamb": 10}


class TapTimer:
    """Taps a page, and keeps how long each kind of tap took to be painted."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.times: dict[str, list[float]] = defaultdict(list)
        self.chance = random.Random(0)

    def tap(self, kind: str, selector: str, pause: float) -> None:
        for _ in range(100):  # It may still be sliding into view.
            # Real taps fall at any moment between two frames.
            self.page.wait_for_timeout(pause + self.chance.uniform(0, FRAME))
            if place := self.page.evaluate("([kind, at]) => probe.aim(kind, at)", [kind, selector]):
                self.page.touchscreen.tap(*place)
                self.times[kind].append(self.page.evaluate("() => probe.tap"))
                return
        raise RuntimeError(f"{selector} could not be tapped")

    def has(self, selector: str) -> bool:
        return bool(self.page.locator(selector).count())

    def taps(self, *, hint: bool) -> Iterator[tuple[str, str]]:
        """A game's taps: each turn throws, holds three dice, throws, and writes the first box."""
        for _turn in range(TURNS):
            yield "roll", ROLL
            if not self.has(f'{CELL}:not([data-offer="nomination"])'):
                yield "nominate", CELL
            for place in range(3):
                yield "hold", f'[data-die="{place}"]'
            yield "roll", ROLL
            if hint:
                yield "hint", '[data-action="hint"]'
            if self.page.locator(CELL).first.get_attribute("data-touch"):  # It is a zero.
                yield "arm", CELL
            yield "write", CELL


def take_turns(
    chromium: Chromium, conditions: Conditions, names: list[str], rules: str, *, hint: bool = False
) -> dict[str, dict[str, float]]:
    """The median of each kind of tap, by page. They take turns tap by tap, so drift cancels."""
    with ExitStack() as browsers:
        timers = {name: TapTimer(browsers.enter_context(chromium.phone())) for name in names}
        for name, timer in timers.items():
            chromium.open(timer.page, name, f"?rules={rules}&seed=bench")
        for name in timers.keys() - {PLAIN}:
            wait_until_kept(timers[name].page)
        games = {name: timers[name].taps(hint=hint and name != PLAIN) for name in names}
        while games:
            for name in [*games]:
                if not (tap := next(games[name], None)):
                    del games[name]
                    continue
                # A throttled page keeps a core busy even while idle.
                with conditions.applied(timers[name].page):
                    timers[name].tap(*tap, pause=GAP / len(games))
    return {
        name: {kind: median(times) for kind, times in timer.times.items()}
        for name, timer in timers.items()
    }


def in_yams(chromium: Chromium) -> Iterator[Row]:
    for conditions in (UNTHROTTLED, SLOW_PHONE):
        times = take_turns(chromium, conditions, [GAME, RELEASE, PLAIN], "yams")
        for kind, limit in LIMITS.items():
            what = f"Tap to paint: {kind}, {conditions}"
            game, release, plain = (times[name][kind] for name in (GAME, RELEASE, PLAIN))
            row = compared(what, game, "release", release, limit).as_headline()
            yield row._replace(
                baseline=f"{row.baseline}; JavaScript {duration(plain)}",
                result=f"{row.result}; {game / plain:.2f}×",
            )


def in_classic_yamb(chromium: Chromium) -> Iterator[Row]:
    times = take_turns(chromium, SLOW_PHONE, [GAME, RELEASE], "yamb-classic")
    for kind, limit in LIMITS.items():
        what = f"Tap to paint: {kind} in Classic Yamb, {SLOW_PHONE}"
        yield compared(what, times[GAME][kind], "release", times[RELEASE][kind], limit)


def hints(chromium: Chromium) -> Iterator[Row]:
    for conditions, (rules, limit) in product((UNTHROTTLED, SLOW_PHONE), HINT_LIMITS.items()):
        times = take_turns(chromium, conditions, [GAME, PLAIN], rules, hint=True)
        what, plain = f"A hint in {rules.title()}, {conditions}", median(times[PLAIN].values())
        yield compared(what, times[GAME]["hint"], "JavaScript's tap", plain, limit)
