"""The table that is shown, and can be tapped, before Python is up."""

import threading

from playwright.sync_api import expect

from e2e.browsing import wait_until, wait_until_ready
from e2e.playing import ROLL, Mouse, clock_at, faces, held, on_record, reload, saved
from tests.positions import played

NOTE_RESULT = """new MutationObserver(() => {
    window.sawResult ||= Boolean(document.querySelector(".ending"));
}).observe(document, { childList: true, subtree: true })"""
HAS_SAVED_VIEW = """() => Boolean(localStorage["yams:table"])"""


def test_taps_made_before_python_is_up_are_kept_once_and_nothing_shifts(desktop, host):
    host.faults["pyodide.asm"] = download = threading.Event()
    page = desktop("?rules=yams&seed=pips", ready=False, reduced_motion="no-preference")
    page.dblclick(ROLL)
    assert page.evaluate("() => document.getAnimations().length") >= 5
    before = page.locator("[data-sheet]").bounding_box(), page.locator(".felt").bounding_box()
    download.set()
    wait_until_ready(page)
    assert on_record(page).moves == ("roll 3 5 3 3 2",)
    assert before == (
        page.locator("[data-sheet]").bounding_box(),
        page.locator(".felt").bounding_box(),
    )

    download.clear()
    page.reload(wait_until="domcontentloaded")
    assert faces(page) == (3, 5, 3, 3, 2)
    Mouse(page).hold(1)
    download.set()
    assert held(wait_until_ready(page)) == {1}


def test_a_sheet_that_was_left_unfolded_is_so_before_python_is_up(phone, host):
    host.faults["pyodide.asm"] = download = threading.Event()
    page = phone(script=saved(played(moves=0), unfolded=True), ready=False)
    expect(page.locator("[data-sheet][data-open]")).to_be_attached()
    download.set()
    wait_until_ready(page)


def test_a_later_launch_never_shows_the_old_result_and_a_reload_does(phone):
    page = phone(script=f"{NOTE_RESULT}; {saved(played())}")
    wait_until(page, HAS_SAVED_VIEW)
    assert reload(page).evaluate("sawResult")

    page.add_init_script(clock_at("2099-01-01T12:00"))  # As when a browser restores the tab.
    wait_until(page, HAS_SAVED_VIEW)
    expect(reload(page).locator('[data-offer="opponent"]')).to_be_visible()
    assert not page.evaluate("sawResult")

    wait_until(page, HAS_SAVED_VIEW)
    page.goto(page.url + "?from=a-bookmark")
    wait_until_ready(page).tap('[data-offer="daily"]')
    expect(page.locator(".top h1")).to_contain_text("Daily Yams")
    assert not page.evaluate("sawResult")
