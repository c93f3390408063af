"""What the table shows, and how it forgives."""

import threading

from playwright.sync_api import expect

from e2e.browsing import wait_until_ready
from e2e.playing import ROLL, Mouse, action, faces, from_menu, held, on_record, reload, roll, saved
from tests.positions import played

NASTY = '<img src=x onerror="alert(1)">'


def test_a_first_visit_is_a_solo_yams_and_every_playable_box_shows_its_score(desktop):
    page = desktop()
    expect(page.locator(ROLL)).to_have_accessible_name("Roll, 3 throws left")
    expect(page.locator("[data-cell]")).to_have_count(13)
    expect(page.locator("[data-playable]")).to_have_count(0)
    roll(page)
    expect(page.locator(ROLL)).to_have_accessible_name("Reroll, 2 throws left")
    entries = on_record(page).replay().turn.entries.values()
    expect(page.locator("[data-playable]")).to_have_text([str(it.points) for it in entries])


def test_the_bonus_counter_is_against_par_and_undo_is_enabled_just_when_it_works(desktop):
    page = desktop("?rules=yams&seed=pips")
    undo = action(page, "undo")
    roll(page)
    expect(undo).to_be_disabled()
    page.click('[data-cell="fives"]')
    expect(page.locator(".summary .bonus dd")).to_have_text("−10 behind par")
    undo.click()
    assert faces(page) == (3, 5, 3, 3, 2)
    page.click('[data-cell="threes"]')
    expect(page.locator(".summary .bonus dd")).to_have_text("0 on par")
    expect(undo).to_be_enabled()
    roll(page)
    expect(undo).to_be_disabled()


def test_yamb_says_which_pass_it_is_which_box_is_next_and_which_die_is_spare(desktop):
    match = played("yamb", until=lambda game: game.turn.number == 8 and game.turn.dice)
    page = desktop(script=saved(match))
    expect(page.locator(".prompt")).to_contain_text("Pass 1 of 4: Down")
    expect(page.locator(".headline")).to_have_text("Play for Min")
    expect(page.locator("[data-die][data-spare]")).to_have_attribute(
        "data-face", str(max(faces(page)))
    )


def test_sorting_is_a_setting_that_is_remembered(desktop):
    page = desktop("?rules=yams&seed=pips")
    roll(page)
    from_menu(page, "settings")
    page.get_by_role("switch", name="Sort the dice").check()
    assert faces(page) == faces(reload(page)) == (2, 3, 3, 3, 5)


def test_a_new_game_keeps_the_one_under_way_and_names_stay_text(desktop):
    page = desktop("?rules=yams&seed=pips")
    roll(page)
    action(page, "new-game").click()
    expect(page.get_by_role("dialog")).to_contain_text("will wait for you")
    page.get_by_label("Name of player 1").fill(NASTY)
    page.get_by_role("button", name="Add a person").click()
    page.get_by_label("Name of player 2").fill(NASTY)
    action(page, "start").click()
    expect(page.get_by_role("alert")).to_have_text("Two players have the same name.")
    page.get_by_label("Name of player 2").fill("Bo")
    action(page, "start").click()
    roll(page)
    expect(reload(page).locator(".headline")).to_have_text(NASTY)

    action(page, "new-game").click()
    expect(page.get_by_label("Name of player 1")).to_have_value(NASTY)
    page.keyboard.press("Escape")
    from_menu(page, "games")
    expect(page.locator(".history")).to_contain_text(NASTY)
    expect(page.locator("img")).to_have_count(0)
    page.get_by_role("button", name="Player 0").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert faces(page) == (3, 5, 3, 3, 2)


def test_a_link_to_no_game_says_so_and_another_is_played(desktop):
    page = desktop("?rules=<b>poker")
    expect(page.locator(".note")).to_contain_text("no game called '<b>poker'")
    roll(page)
    assert len(faces(page)) == 5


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


def test_the_screen_is_kept_awake_and_sound_has_its_switch(desktop):
    spies = """window.heard = []; window.locks = 0;
        if (isSecureContext) WakeLock.prototype.request = async () => (locks++, { release() {} });
        AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.length) };
        Navigator.prototype.vibrate = () => heard.push("buzz")"""
    page = desktop(script=spies)
    from_menu(page, "settings")
    page.keyboard.press("Escape")
    roll(page)
    page.wait_for_function("() => locks === 1 && heard.length === 2 && heard[0] > 0")
    from_menu(page, "settings")
    page.get_by_role("switch", name="Sound").uncheck()
    page.keyboard.press("Escape")
    roll(page)
    page.wait_for_function("() => heard.length > 2")
    assert page.evaluate("() => heard.slice(2)") == ["buzz"]
