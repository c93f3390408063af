"""The table that is shown, and can be tapped, before Python is up."""

import threading

from e2e.browsing import wait_until_ready
from e2e.playing import ROLL, Mouse, faces, held, on_record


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
