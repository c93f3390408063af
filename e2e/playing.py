"""Playing the game as a person does, by the page's public hooks."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect

from e2e.browsing import wait_until_ready
from tests.positions import as_last_played
from yams.history.journal import GAME, LAST
from yams.match import places_of
from yams.record import Record

ROLL = '[data-action="roll"]'


def link_to(record):
    return "?" + urlencode({"rules": record.rules, "seed": record.seed})


def saved(match, **settings):
    """A script that makes `match` the game last played, once, before the page starts."""
    texts = as_last_played(match) | {"yams:settings": json.dumps({"format": 1, **settings})}
    return f"""if (location.protocol !== "about:" && !localStorage.prepared)
        Object.assign(localStorage, {json.dumps(texts)}, {{ prepared: 1 }})"""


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


def action(page, name):
    """The control for an action, on the top screen if one is open."""
    return page.locator(f'[data-action="{name}"]').last


def from_menu(page, name):
    action(page, "menu").click()
    page.click(f'dialog [data-arg="{name}"]')
    expect(page.locator("dialog progress")).to_have_count(0)


def reload(page):
    page.reload()
    return wait_until_ready(page)


def roll(page):
    """A key first, so that two throws running are not taken for a double tap."""
    page.keyboard.press("Shift")
    page.click(ROLL)


def assert_shows(page, game):
    """The sheet and the dice on the page are those of `game`."""
    seat = game.places.index(1) if game.over else game.seat
    sheet = game.sheets[seat]
    assert written(page) == {cell.name: points for cell, points in sheet.points.items()}
    assert (total(page), faces(page)) == (sheet.total, game.turn.dice)


class Mouse:
    """Makes recorded moves. It aims where a control is, so what covers that would get the click."""

    def __init__(self, page):
        self.page = page

    def centre(self, selector):
        return self.page.eval_on_selector(
            selector,
            """(it) => {
                for (const animation of document.getAnimations()) animation.finish();
                const { x, y, width, height } = it.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }""",
        )

    def press(self, selector):
        self.page.mouse.click(*self.centre(selector))

    def hold(self, place):
        self.press(f'[data-die="{place}"]')

    def roll(self):
        self.page.keyboard.press("Shift")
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
    """Real touch events, and a swipe for the sheet when the box is not among the best three."""

    def __init__(self, page):
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, selector):
        """Chromium makes the click a moment after the finger lifts."""
        point = self.centre(selector)
        self.page.evaluate(
            """() => void (window.clicked = new Promise((resolve) =>
                addEventListener("click", () => setTimeout(resolve), { once: true })))"""
        )
        self.page.touchscreen.tap(*point)
        self.page.evaluate("() => clicked")

    def drag(self, start, by):
        x, y = start
        self.touch("touchStart", start)
        for step in (1, 2, 3):
            self.touch("touchMove", (x, y + by * step / 3))

    def swipe(self, start, by):
        self.drag(start, by)
        self.touch("touchEnd")

    def cell(self, name):
        pick = f'[data-pick="{name}"]'
        if not is_unfolded(self.page):
            if self.page.locator(pick).count():
                self.press(pick)
                return
            self.swipe((180, 300), -120)
            expect(self.page.locator("[data-sheet][data-open]")).to_be_attached()
        super().cell(name)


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
