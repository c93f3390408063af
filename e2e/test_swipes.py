"""Swipes that begin on something that scrolls, or before Python is up."""

import threading

from playwright.sync_api import expect

from e2e.browsing import wait_until_ready
from e2e.playing import FOLD, ROLL, Thumb, is_unfolded, on_record, saved
from tests.positions import played

SCROLLED = """() => [...document.querySelectorAll("#app *")].some(
    (it) => it.scrollTop > 0 && it.contains(document.querySelector("[data-verdict]")))"""


def test_a_result_that_does_not_fit_is_scrolled_and_the_sheet_stays(phone):
    match = played("yams", ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"])
    page = phone(script=saved(match), viewport={"width": 320, "height": 500})
    thumb = Thumb(page)
    expect(page.locator("[data-verdict]")).to_be_visible()
    page.evaluate("() => (document.querySelector('[data-verdict]').style.fontSize = '2.5rem')")
    if is_unfolded(page):
        thumb.press(FOLD)
    thumb.swipe(thumb.centre(".ending"), -100)
    page.wait_for_function(SCROLLED)
    assert not is_unfolded(page)


def test_the_sheet_follows_a_swipe_while_loading_and_stays_unfolded(phone, host):
    host.faults["pyodide.asm"] = download = threading.Event()
    page = phone(ready=False)
    thumb, sheet = Thumb(page), page.locator("[data-sheet]")
    expect(page.locator(ROLL)).to_be_visible()
    thumb.drag(thumb.centre(ROLL), -90)
    expect(sheet).to_have_attribute("data-dragging", "")
    expect(sheet).to_have_attribute("style", "translate: 0px -90px;")
    thumb.lift(thumb.time + 0.4)
    assert is_unfolded(page)
    expect(sheet).not_to_have_attribute("data-dragging", "")

    download.set()
    assert is_unfolded(wait_until_ready(page))
    assert on_record(page).moves == ()
