"""The score pad on screens of each size: all of it is in sight, and its figures are large."""

import pytest
from playwright.sync_api import expect

from app.core.table import Table
from app.features.play.scene import Scene
from app.features.play.view import draw
from app.storage.settings import Settings
from app.ui.markup import h, to_html
from e2e.playing import Thumb, action, reload, saved
from e2e.scenes import NAMES, on_pad

TABLETS = [(810, 1080), (1080, 810), (1280, 800), (1366, 680)]
MEASURE = """(html) => {
    show(html);
    const pane = document.querySelector(".ruled");
    const { width, height } = pane.getBoundingClientRect();
    const size = (it) => parseFloat(getComputedStyle(it).fontSize);
    return {
        scrolls: pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight,
        share: (width * height) / (innerWidth * innerHeight),
        figures: Math.min(...[...pane.querySelectorAll("[data-points], [data-total]")].map(size)),
    };
}"""
# Notes where the sheet is in each frame that shows it.
NOTE_PLACES = """window.places = new Set();
(function note() {
    const box = document.querySelector(".ruled")?.getBoundingClientRect();
    if (box?.width) places.add(JSON.stringify(box));
    requestAnimationFrame(note);
})()"""


@pytest.fixture
def measure(stage):
    def measure(game, size):
        rules, count = game
        table = draw(Scene(Table.of(on_pad(rules, NAMES[:count])), Settings({})))
        stage.set_viewport_size({"width": size[0], "height": size[1]})
        return stage.evaluate(MEASURE, to_html(h("div", table, id="app")))

    return measure


def test_on_a_tablet_every_column_is_in_sight_in_large_figures(measure):
    least = {("yams", 4): 24, ("yams", 8): 24, ("yatzy", 6): 22, ("yamb-classic", 4): 22}
    for size in TABLETS:
        for game, figures in least.items():
            found = measure(game, size)
            assert not found["scrolls"], (game, size)
            assert found["share"] > 0.85, (game, size)
            assert found["figures"] >= figures, (game, size)


def test_a_phone_shows_eight_lanes_at_once_either_way_up(measure):
    for size in (360, 640), (640, 360):
        for game in ("yams", 8), ("yatzy", 6), ("yamb-classic", 2):
            assert not measure(game, size)["scrolls"], (game, size)


def test_a_wide_pad_resumes_without_a_jump_and_follows_the_turn(phone):
    page = phone(script=f"{saved(on_pad('yamb-classic', NAMES[:4]))};{NOTE_PLACES}")
    page.wait_for_function("() => localStorage.getItem('yams:table')")
    reload(page).wait_for_function("() => places.size && document.adoptedStyleSheets.length")
    page.evaluate("() => new Promise(requestAnimationFrame)")
    assert page.evaluate("() => places.size") == 1
    thumb = Thumb(page)
    for name in NAMES[1:3]:
        thumb.tap(page.locator("[data-playable]").first)
        thumb.tap(action(page, "write"))
        expect(page.locator("th[aria-current]").first).to_have_attribute("title", name)
    expect(page.locator("th[aria-current]").first).to_be_in_viewport(ratio=0.99)
