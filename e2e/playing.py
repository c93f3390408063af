"""Playing the game as a person does, by the page's public hooks."""

import json
import time
from urllib.parse import urlencode

from playwright.sync_api import expect

from app.storage.store import GAME, LAST
from e2e.browsing import wait_until_ready
from tests.menu import way_to
from tests.positions import as_last_played
from yams.match import places_of
from yams.record import Record

ROLL = '[data-action="roll"]'
FOLD = '[data-action="fold"]'
CENTRE = """(it) => {
    for (const animation of document.getAnimations()) {
        if (animation.effect.getTiming().iterations < Infinity) animation.finish();
    }
    const { x, y, width, height } = it.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
# Timers run in order, so this one comes after that by which Python hears of a hold.
NEXT_FRAME = "() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 5)))"


def link_to(record):
    return "?" + urlencode({"rules": record.rules.name, "seed": record.seed})


def saved(match, **settings):
    """A script that makes `match` the game last played, once, before the page starts.

    Without a link, that game is shown as after a reload, even if it is not under way.
    """
    texts = as_last_played(match) | {"yams:settings": json.dumps({"format": 1, **settings})}
    return f"""if (location.protocol !== "about:" && !localStorage.prepared) {{
        Object.assign(localStorage, {json.dumps(texts)}, {{ prepared: 1 }});
        if (!location.search && !location.hash) {{
            history.replaceState({{ game: "{texts[LAST]}" }}, "");
            const timing = PerformanceNavigationTiming.prototype;
            Object.defineProperty(timing, "type", {{ value: "reload" }});
        }}
    }}"""


def clock_at(instant):
    """A script that sets the page's clock, which then runs on, to an ISO 8601 time."""
    return f"""{{
        const Real = Date, shift = Real.parse("{instant}") - Real.now();
        Date = class extends Real {{
            constructor(...parts) {{ super(...(parts.length ? parts : [Date.now()])) }}
            static now() {{ return Real.now() + shift }}
        }};
    }}"""


def on_record(page):
    """The game last played, as it is saved."""
    text = page.evaluate("([game, last]) => localStorage[game + localStorage[last]]", [GAME, LAST])
    return Record.from_data(json.loads(text))


def faces(page):
    return tuple(page.eval_on_selector_all("[data-die]", "all => all.map(it => +it.dataset.face)"))


def held(page):
    selector = '[data-die][aria-pressed="true"]'
    return set(page.eval_on_selector_all(selector, "all => all.map(it => +it.dataset.die)"))


def written(page):
    pairs = "all => all.map(it => [it.dataset.cell, +it.dataset.points])"
    return dict(page.eval_on_selector_all("[data-cell][data-points]", pairs))


def total(page):
    return int(page.get_attribute("[data-total]", "data-total"))


def is_unfolded(page):
    return page.get_attribute("[data-sheet]", "data-open") is not None


def to(name):
    return f'[data-action="{name}"]'


def action(page, name):
    """The control for an action, on the top screen if one is open."""
    return page.locator(to(name)).last


def screens(page):
    """The titles of the open screens, from the bottom up."""
    return page.locator("dialog[open] h2").all_text_contents()


def from_menu(page, name):
    for control in way_to(name):
        page.click(control)
    expect(page.locator("dialog progress")).to_have_count(0)


def reload(page):
    page.reload()
    return wait_until_ready(page)


def roll(page):
    page.click(ROLL)


def assert_shows(page, game):
    """The sheet and the dice on the page are those of `game`."""
    seat = game.places.index(1) if game.over else game.seat
    scorecard = game.scorecards[seat]
    assert written(page) == {cell.name: points for cell, points in scorecard.points.items()}
    assert (total(page), faces(page)) == (scorecard.total, game.turn.dice)


class Mouse:
    """Makes recorded moves. It aims where a control is, so what covers that would get the click."""

    def __init__(self, page):
        self.page = page

    def centre(self, selector):
        return self.page.evaluate(f"(it) => ({CENTRE})(document.querySelector(it))", selector)

    def press(self, selector):
        self.page.mouse.click(*self.centre(selector))

    def hold(self, place):
        self.press(f'[data-die="{place}"]')

    def roll(self):
        self.press(ROLL)

    def cell(self, name):
        self.press(f'[data-cell="{name}"][data-playable]')

    def play(self, moves):
        page = self.page
        for move in moves:
            match move.split():
                case ["roll", *dice]:
                    self.roll()
                    assert sorted(faces(page)) == sorted(map(int, dice))
                case ["keep", *dice]:
                    before = held(page)
                    wanted = places_of(tuple(map(int, dice)), faces(page), frozenset(before))
                    for place in wanted ^ before:
                        self.hold(place)
                case ["nominate", box]:
                    self.cell(f"nominated/{box}")
                case ["score", name]:
                    if page.locator(f'[data-cell="{name}"][data-offer="nomination"]').count():
                        self.cell(name)
                    self.cell(name)


class Thumb(Mouse):
    """Real touch events. Each is stamped with its time, so the machine's speed decides nothing.

    The stamps are minutes ahead, so the page has always answered one tap before the next is made,
    and they are `gap` milliseconds apart.
    """

    gap = 1000

    def __init__(self, page):
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)
        self.time = time.time() + 600  # Of the last gesture, in seconds since 1970.
        self.point = None  # Of the last tap.

    def pause(self):
        self.time += self.gap / 1000

    def touch(self, kind, *points, at=None):
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": at or self.time}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def lift(self, at):
        """Lift the finger, and wait for the frame that answers.

        Chromium makes the click a moment later, but ahead of any other input, such as a key's.
        """
        self.touch("touchEnd", at=at)
        self.page.keyboard.up("Shift")
        self.page.evaluate(NEXT_FRAME)

    def tap_at(self, point, at):
        self.point = point
        self.touch("touchStart", point, at=at)
        self.lift(at + 0.04)

    def press(self, selector):
        self.pause()
        self.tap_at(self.centre(selector), self.time)

    def cell(self, name):
        super().cell(name)
        if self.page.locator("[data-armed]").count():
            super().cell(name)

    def tap(self, control):
        """Tap a locator, once it is there and scrolled to."""
        control.scroll_into_view_if_needed()
        self.pause()
        self.tap_at(control.evaluate(CENTRE), self.time)

    def tap_again(self, gap, point=None):
        """Tap `gap` milliseconds after the last `tap` or `press`, there or at another point."""
        self.tap_at(point or self.point, self.time + gap / 1000)

    def drag(self, start, by):
        x, y = start
        self.pause()
        self.touch("touchStart", start)
        for step in (1, 2, 3):
            self.touch("touchMove", (x, y + by * step / 3), at=self.time + step / 10)

    def swipe(self, start, by):
        self.drag(start, by)
        self.lift(self.time + 0.6)  # After a rest, so that nothing scrolls on.

    def unfold(self):
        if self.page.is_visible(FOLD) and not is_unfolded(self.page):
            self.press(FOLD)


class QuickThumb(Thumb):
    """The thumb of a player in a hurry."""

    gap = 300


class Keyboard(Mouse):
    """Shortcuts for the dice, and Tab and Enter for the sheet."""

    def hold(self, place):
        self.page.keyboard.press(f"Digit{place + 1}")

    def roll(self):
        self.page.keyboard.press("r")

    def cell(self, name):
        self.page.keyboard.press("ArrowDown")
        for _ in range(80):
            if self.page.evaluate("() => document.activeElement.dataset.cell") == name:
                self.page.keyboard.press("Enter")
                assert self.page.evaluate("() => document.activeElement !== document.body")
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")
