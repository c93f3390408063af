"""Nothing is lost, whatever goes wrong. Each fault here is the real one."""

import json
import os
import random
import signal

import pytest
from playwright.sync_api import expect

from e2e.browsing import run_python, wait_until_ready
from e2e.playing import (
    Thumb,
    action,
    assert_shows,
    faces,
    from_menu,
    held,
    on_record,
    reload,
    roll,
    saved,
    total,
)
from tests.positions import played
from yams.record import Record

FILL_STORAGE = """() => {
    localStorage.removeItem("yams:table"); // or the page would make room by dropping that snapshot
    for (let size = 2 ** 22, key = 0; size; )
        try { localStorage.setItem(`filler ${key++}`, "x".repeat(size)) } catch { size >>= 1 }
}"""
COPIED = """async () => {
    const settled = (it) => new Promise((done) => (it.onsuccess = () => done(it.result)));
    const database = await settled(indexedDB.open("yams:games"));
    const copies = await settled(database.transaction("copies").objectStore("copies").getAll());
    return copies.map(JSON.parse);
}"""


def nominate_and_hold(page):
    roll(page)
    page.click('[data-cell="nominated/kare"]')
    page.keyboard.type("25")
    return faces(page)


def assert_resumed(page, dice):
    assert (faces(page), held(page)) == (dice, {1, 4})
    expect(page.locator("[data-nominated]")).to_have_attribute("data-cell", "nominated/kare")


def test_a_reload_and_a_crashed_tab_resume_the_same_dice_holds_and_nomination(desktop, address):
    page = desktop("?rules=yamb-classic")
    dice = nominate_and_hold(page)
    assert_resumed(reload(page), dice)
    with page.expect_event("crash"), pytest.raises(Exception, match=r"crash|ERR_ABORTED"):
        page.goto("chrome://crash")
    page = page.context.new_page()
    page.goto(address)
    assert_resumed(wait_until_ready(page), dice)


def test_a_killed_browser_resumes(desktop, tmp_path):
    page = desktop("?rules=yamb-classic", profile=tmp_path)
    dice = nominate_and_hold(page)
    assert page.evaluate(COPIED)[0]["held"] == [1, 4]
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    with page.context.expect_event("close"):
        for process in processes["processInfo"]:
            os.kill(process["id"], signal.SIGKILL)
    assert_resumed(desktop(profile=tmp_path), dice)


def test_two_tabs_follow_each_other_and_keep_their_own_games(desktop, address):
    one = desktop("?rules=yams&seed=pips")
    roll(one)
    other = one.context.new_page()
    other.goto(address)
    wait_until_ready(other).click('[data-cell="threes"]')
    expect(one.locator('[data-total="9"]')).to_be_visible()

    other.goto(f"{address}?rules=yamb&seed=b")
    roll(wait_until_ready(other))
    roll(one)
    assert (len(faces(reload(other))), len(faces(reload(one))), total(one)) == (6, 5, 9)
    from_menu(one, "games")
    expect(one.locator(".history li")).to_have_count(2)


def test_with_storage_full_play_goes_on_the_page_says_so_and_catches_up(desktop):
    page = desktop("?rules=yams&seed=pips")
    page.evaluate(FILL_STORAGE)
    roll(page)
    page.click('[data-cell="threes"]')
    expect(page.locator(".note")).to_contain_text("not being saved")
    page.evaluate("() => localStorage.removeItem('filler 0')")
    roll(page)
    expect(page.locator(".note")).to_have_count(0)
    assert total(reload(page)) == 9


def test_with_storage_blocked_play_goes_on_and_the_game_can_be_exported(desktop, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    page = desktop("?rules=yams&seed=pips", profile=tmp_path)
    roll(page)
    expect(page.locator(".note")).to_contain_text("not being saved")
    from_menu(page, "data")
    with page.expect_download() as download:
        action(page, "export-all").click()
    assert json.loads(download.value.path().read_text())["games"][0]["moves"] == ["roll 3 5 3 3 2"]


def test_a_damaged_save_is_set_aside_whole_and_costs_no_other_game(desktop, address):
    page = desktop("?rules=yams&seed=pips")
    roll(page)
    damage = {"yams:game:x": '{"rules": "ya', "yams:last": "x"}
    page.evaluate("(texts) => void Object.assign(localStorage, texts)", damage)
    page.goto(address)
    expect(wait_until_ready(page).locator(".note")).to_contain_text("set aside")
    assert '{"rules": "ya' in page.evaluate("() => Object.values(localStorage)")
    from_menu(page, "games")
    action(page, "resume").click()
    expect(page.locator("[data-die]")).to_have_count(5)


def test_an_unexpected_error_is_shown_and_the_game_can_be_exported_and_played_on(desktop, watch):
    watch.allow("ZeroDivisionError")
    page = desktop("?rules=yams&seed=pips")
    roll(page)
    run_python(page, "from yams.match import Match; Match.hold_only = lambda *_: 1 / 0")
    page.keyboard.press("1")
    expect(page.get_by_role("dialog")).to_contain_text("ZeroDivisionError")
    with page.expect_download() as download:
        action(page, "export").click()
    assert Record.from_data(json.loads(download.value.path().read_text())) == on_record(page)
    page.get_by_role("button", name="Play on").click()
    page.click('[data-cell="threes"]')
    assert total(page) == 9


def test_persistent_storage_is_asked_for_at_the_first_box(phone):
    spy = "if (isSecureContext) StorageManager.prototype.persist = async () => (window.asked = 1)"
    page = phone(script=f"{spy};{saved(played(moves=1))}")
    assert page.evaluate("() => window.asked") is None
    page.locator('[data-cell="chance"]').dispatch_event("click")
    page.wait_for_function("() => window.asked")


@pytest.mark.parametrize(
    ("device", "facts", "way"),
    [
        ("phone", "{ standalone: { value: false } }", "Add to Home Screen"),
        ("desktop", "{ vendor: { value: 'Apple' }, platform: { value: 'Mac' } }", "Add to Dock"),
    ],
)
def test_safari_is_told_to_install(request, device, facts, way):
    script = f"Object.defineProperties(navigator, {facts});{saved(played())}"
    expect(request.getfixturevalue(device)(script=script).locator(".note")).to_contain_text(way)


@pytest.mark.parametrize("rules", ["yams", pytest.param("yamb-classic", marks=pytest.mark.long)])
def test_a_monkey_leaves_no_error_and_a_sheet_equal_to_its_record(phone, rules):
    page, chance = phone(f"?rules={rules}&seed=monkey"), random.Random(rules)
    thumb, furthest = Thumb(page), 0
    for step in range(1, 301):
        point = chance.uniform(2, 358), chance.uniform(50, 638)
        kind = chance.choices(["tap", "swipe", "key"], [5, 1, 5])[0]
        if step % 100 == 0:
            reload(page)
        elif page.locator("dialog").count():
            page.keyboard.press("Escape")
        elif kind == "tap":
            thumb.pause()
            thumb.tap_at(point, thumb.time)
        elif kind == "swipe":
            thumb.swipe((point[0], 320), chance.uniform(-250, 250))
        else:
            page.keyboard.press(chance.choice([*"rrrr123456uhsm", "ArrowDown", "Enter"]))
        furthest = max(furthest, len(on_record(page).moves))
    assert furthest > 20
    assert_shows(page, on_record(page).replay())
    assert_shows(reload(page), on_record(page).replay())
