"""One thumb on a 360×640 screen."""

from playwright.sync_api import expect

from e2e.playing import ROLL, Thumb, action, held, is_unfolded, on_record, saved
from tests.positions import played

EVERY_COLUMN = dict.fromkeys(["hand", "outward", "inward", "directed", "triling"], True)
BOXES = "all => all.map((it) => it.getBoundingClientRect().toJSON())"


def test_the_sheet_follows_a_swipe_that_neither_holds_nor_writes(phone):
    page = phone("?rules=yams&seed=pips")
    thumb, sheet = Thumb(page), page.locator("[data-sheet]")
    thumb.roll()
    folded = sheet.bounding_box()["y"]
    thumb.drag(thumb.centre('[data-die="1"]'), -90)
    page.wait_for_function(
        "([sheet, y]) => Math.abs(sheet.getBoundingClientRect().y - y) < 12",
        arg=[sheet.element_handle(), folded - 90],
    )
    thumb.touch("touchEnd")
    expect(sheet).to_have_attribute("data-open", "")
    thumb.swipe(thumb.centre('[data-cell="threes"]'), 90)
    expect(sheet).not_to_have_attribute("data-open", "")
    assert (held(page), len(on_record(page).moves)) == (set(), 1)
    thumb.press('[data-action="fold"]')
    assert is_unfolded(page)


def test_a_double_tap_spends_one_throw_unless_something_comes_between(phone):
    page = phone()
    taps = "(selectors) => selectors.forEach((it) => document.querySelector(it).click())"
    page.evaluate(taps, [ROLL, ROLL])
    assert on_record(page).replay().turn.throw == 1
    page.evaluate(taps, ["[data-die]", ROLL, "[data-die]", ROLL])
    assert on_record(page).replay().turn.throw == 3


def test_all_48_cells_are_in_view_and_the_controls_are_large_enough(phone):
    page = phone(script=saved(played("yamb-classic", ["Ana", "Bo"], moves=1)))
    thumb = Thumb(page)
    for fold in range(2):
        thumb.centre(ROLL)
        for box in page.eval_on_selector_all("[data-die], .controls button, .icon-button", BOXES):
            assert min(box["width"], box["height"]) >= 44
        if not fold:
            action(page, "fold").tap()
    cells, floor = (
        page.eval_on_selector_all("[data-cell]", BOXES),
        page.locator(ROLL).bounding_box(),
    )
    assert len(cells) == 48
    assert all(it["right"] <= 360 and it["bottom"] <= floor["y"] for it in cells)
    assert min(it["height"] for it in cells) >= 24
    overflow = "all => all.map((it) => it.scrollHeight - it.clientHeight)"
    assert page.eval_on_selector_all("html, body, .ruled", overflow) == [0, 0, 0]


def test_eight_columns_fit_across(phone):
    match = played("yamb-classic", ["Ana", "Bo"], moves=1, options=EVERY_COLUMN)
    page = phone(script=saved(match))
    action(page, "fold").tap()
    cells = page.eval_on_selector_all("[data-cell]", BOXES)
    assert len(cells) == 8 * 13
    assert all(it["right"] <= 360 and it["width"] >= 32 for it in cells)
