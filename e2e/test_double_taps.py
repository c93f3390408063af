"""One gesture, one action: the taps that are dropped, and the quick ones that are not."""

import math
import threading
import time

from playwright.sync_api import expect

from e2e.browsing import audit, wait_until_ready
from e2e.playing import (
    CENTRE,
    FOLD,
    NEXT_FRAME,
    ROLL,
    QuickThumb,
    Thumb,
    action,
    faces,
    from_menu,
    held,
    is_unfolded,
    on_record,
    saved,
    screens,
    to,
    written,
)
from tests.positions import played
from yams.match import Match
from yams.record import Record

GAPS = (120, 260)  # Milliseconds after the first tap.
SLOW_GAPS = (*GAPS, 400)
QUICK = QuickThumb.gap
CELL = "[data-cell][data-playable]"
PAD = Match.of(Record("yams", ("Ana",), ("write sixes 18",)))
LAST_PASS = played("yamb", until=lambda game: game.turn.number == 37).roll()
COMPUTER_TO_PLAY = played(
    "yams",
    ["Ana", "Bot"],
    levels=(None, "casual"),
    until=lambda game: (game.turn.number, game.seat) == (12, 1),
)
# The computer waits while the page is hidden, so a test can say when it plays.
HIDDEN = """{
    let hidden = true;
    Object.defineProperty(document, "hidden", { get: () => hidden });
    window.setHidden = (value) => {
        hidden = value;
        document.dispatchEvent(new Event("visibilitychange"));
    };
}"""


def double_tap(thumb, selector, outcome, gaps=GAPS):
    """Tap a control, and again after each gap. `outcome()` must stay what the first tap made it."""
    thumb.tap(thumb.page.locator(selector).last)
    once = outcome()
    for gap in gaps:
        thumb.tap_again(gap)
        assert outcome() == once, f"{selector}, {gap} ms later"
    return once


def moves(page):
    return on_record(page).moves


def let_the_computer_play(page, until):
    page.evaluate("() => setHidden(false)")
    page.wait_for_selector(until, state="attached")
    page.evaluate("() => setHidden(true)")


def test_roll_the_arrow_a_rule_card_and_a_nominated_cell(phone):
    page = phone("?rules=yamb-classic&seed=pips")
    thumb = Thumb(page)

    def outcome():
        return moves(page)[1:], screens(page), is_unfolded(page)

    assert double_tap(thumb, ROLL, lambda: len(moves(page))) == 1
    if is_unfolded(page):
        thumb.press(FOLD)
    assert double_tap(thumb, FOLD, outcome) == ((), [], True)
    action(page, "explain").click()
    assert double_tap(thumb, 'dialog [aria-label="Close"]', outcome) == ((), [], True)
    cell = '[data-cell="nominated/yamb"]'
    assert double_tap(thumb, cell, lambda: moves(page)[1:]) == ("nominate yamb",)
    thumb.tap_again(QUICK)  # The dropped taps have not put it off.
    assert moves(page)[1:] == ("nominate yamb", "score nominated/yamb")

    thumb.press(to("undo"))
    thumb.tap_again(QUICK)
    assert moves(page)[1:] == ()


def test_quick_taps_count_however_near_they_are(phone):
    match = played("yams", ["Ana", "Bo", "Bot"], levels=(None, None, "casual"), moves=1)
    page = phone(script=f"{saved(match)}; {HIDDEN}")
    thumb = QuickThumb(page)

    def tap_edge(selector, edge, x):
        box = page.locator(selector).bounding_box()
        thumb.pause()
        thumb.tap_at((x, box["y"] + {"top": 4, "bottom": box["height"] - 4}[edge]), thumb.time)

    chance, x = '[data-cell="chance"]', 255
    tap_edge(chance, "bottom", x)
    tap_edge(ROLL, "top", x)
    assert (on_record(page).replay().seat, len(faces(page))) == (1, 5)

    thumb.unfold()
    x = thumb.centre('[data-die="2"]')[0]
    tap_edge(ROLL, "top", x)
    tap_edge('[data-die="2"]', "bottom", x)
    assert held(page) == {2}
    thumb.tap_again(400)
    assert held(page) == set()

    thumb.press(FOLD)
    tap_edge(chance, "bottom", 255)
    tap_edge(to("skip"), "top", 255)
    let_the_computer_play(page, until=ROLL)
    thumb.tap_again(QUICK)
    assert (on_record(page).replay().seat, len(faces(page))) == (0, 5)


def test_a_zero_takes_a_second_touch_but_one_click(phone, host):
    page = phone("?rules=yams&seed=pips")
    thumb, zero = Thumb(page), '[data-cell="full_house"]'
    thumb.roll()
    place = thumb.centre(zero)
    assert double_tap(thumb, zero, lambda: written(page)) == {}
    expect(page.locator(".zero")).to_contain_text("Tap again to write 0.")
    assert thumb.centre(zero) == place
    audit(page)
    thumb.tap_again(QUICK)
    assert written(page) == {"full_house": 0}

    for click in (page.click, lambda it: page.eval_on_selector(it, "(it) => it.click()")):
        thumb.press(to("undo"))
        assert written(page) == {}
        click(zero)
        assert written(page) == {"full_house": 0}

    thumb.press(to("undo"))
    host.faults["pyodide.asm"] = download = threading.Event()
    page.reload(wait_until="domcontentloaded")
    page.wait_for_selector(zero)
    thumb.press(zero)
    download.set()
    expect(wait_until_ready(page).locator(zero)).to_have_attribute("data-armed", "")


def test_reroll_in_the_last_pass_does_not_lock_the_sheet(phone):
    page = phone(script=saved(LAST_PASS), viewport={"width": 810, "height": 1080})
    thumb = Thumb(page)
    outcome = double_tap(thumb, ROLL, lambda: (screens(page), moves(page)))
    assert outcome == (["Nominate a box first"], LAST_PASS.record.moves)
    x, y = thumb.point
    thumb.tap_again(450, (x + 10, y - 30))
    assert not on_record(page).replay().scorecards[0].locked


def test_skip_neither_throws_the_dice_nor_begins_a_rematch(phone):
    page = phone(script=f"{saved(COMPUTER_TO_PLAY)}; {HIDDEN}")
    thumb = Thumb(page)

    def game_once(until):
        let_the_computer_play(page, until)
        return on_record(page).replay()

    assert double_tap(thumb, to("skip"), lambda: game_once(ROLL).turn.awaits_roll)
    thumb.roll()
    thumb.unfold()
    page.dispatch_event(CELL, "click")
    assert double_tap(thumb, to("skip"), lambda: game_once(".ending").over, SLOW_GAPS)


def test_a_touch_as_the_computer_ends_its_turn_throws_but_begins_no_rematch(phone):
    page = phone(script=f"{saved(COMPUTER_TO_PLAY)}; {HIDDEN}")
    thumb = Thumb(page)

    def tap_as_it_comes(selector):
        action(page, "skip").dispatch_event("click")
        page.evaluate(NEXT_FRAME)
        before = time.time()
        let_the_computer_play(page, until=selector)
        thumb.tap_at(thumb.centre(selector), before + 0.3)

    tap_as_it_comes(ROLL)
    assert len(faces(page)) == 5
    page.dispatch_event(CELL, "click")
    tap_as_it_comes(to("rematch"))
    assert on_record(page).replay().over
    thumb.press(to("rematch"))
    assert moves(page) == ()


def test_delete_does_not_answer_its_own_question(phone):
    """In a window that ends just under Delete, the answer comes up where Delete was."""
    options = {"dice": 5, "kenta": "35_45", "kare": "four_50", "triling": True, "hand": True}
    options |= {"negative_middle": "zero", "last_turn_throws": 5, "outward": True, "inward": True}
    page = phone(script=saved(played("yamb-classic", moves=6, options=options)))
    from_menu(page, "games")
    action(page, "look-up").click()
    action(page, "ask").wait_for()
    thumb = Thumb(page)
    page.set_viewport_size({"width": 360, "height": round(thumb.centre(to("ask"))[1]) + 36})
    assert double_tap(thumb, to("ask"), action(page, "delete").count, SLOW_GAPS) == 1
    under_the_finger = "(point) => document.elementFromPoint(...point).dataset.action"
    assert page.evaluate(under_the_finger, thumb.point) == "delete"
    assert on_record(page).id == "prepared"


def test_the_pads_plus_a_score_and_the_last_score(phone):
    boxes = [cell.name for cell in PAD.game.rules.cells.values()][:-2]
    match = Match.of(Record("yams", ("Ana",), tuple(f"write {box} 0" for box in boxes)))
    page = phone(script=saved(match))
    thumb = Thumb(page)

    def outcome():
        return len(screens(page)), len(moves(page))

    for turn in (11, 12):
        thumb.unfold()
        assert double_tap(thumb, CELL, outcome) == (1, turn)
        assert double_tap(thumb, to("write"), outcome) == (0, turn + 1)
    expect(page.locator("html[data-over]")).to_be_attached()


def test_roll_tapped_again_while_loading_spends_one_throw(phone, host):
    """The second tap is made long after the first, and before Python is up, but comes after."""
    host.faults["pyodide.asm"] = download = threading.Event()
    page = phone(ready=False)
    thumb = Thumb(page)
    page.wait_for_selector(ROLL)
    thumb.tap_at(thumb.centre(ROLL), time.time() - 1)
    while_loading = time.time()
    download.set()
    wait_until_ready(page)
    thumb.tap_at(thumb.point, while_loading)
    assert len(moves(page)) == 1
    thumb.roll()
    assert on_record(page).replay().turn.throw == 2


def test_a_die_is_held_once_and_quick_taps_on_different_controls_all_count(phone):
    page = phone("?rules=yams&seed=pips")
    thumb, now = Thumb(page), time.time()
    thumb.tap_at(thumb.centre(ROLL), now)
    thumb.tap_at(thumb.centre('[data-die="4"]'), now + 0.12)
    assert held(page) == {4}

    thumb.unfold()
    assert double_tap(thumb, '[data-die="3"]', lambda: held(page)) == {3, 4}

    (left, y), (right, _) = thumb.centre('[data-die="0"]'), thumb.centre('[data-die="1"]')
    between = (left + right) / 2
    thumb.pause()
    thumb.tap_at((between - 20, y), thumb.time)
    thumb.tap_again(120, (between + 20, y))
    assert held(page) == {0, 1, 3, 4}


def test_the_pads_keys_can_be_tapped_twice_but_the_last_tap_goes_no_further(phone):
    page = phone(script=saved(PAD))
    thumb = Thumb(page)
    thumb.roll()
    for control in (page.get_by_label("2", exact=True), action(page, "erase")):
        thumb.tap(control)
        thumb.tap_again(120)
    thumb.tap(page.get_by_label("6", exact=True))
    for gap in range(120, 721, 120):
        thumb.tap_again(gap)
    assert (faces(page), held(page), screens(page)) == ((6,) * 5, set(), [])
    assert len(moves(page)) == 2


def test_a_score_counts_straight_after_its_cell_on_the_pad(phone):
    page = phone(script=saved(PAD))
    thumb = Thumb(page)
    thumb.press('[data-cell="chance"]')
    scores = page.eval_on_selector_all(to("write"), f"(all) => all.map({CENTRE})")
    thumb.tap_again(QUICK, min(scores, key=lambda point: math.dist(point, thumb.point)))
    assert moves(page)[-1].startswith("write chance")


def test_a_double_click_is_one_action_but_separate_clicks_and_keys_are_not(desktop):
    page = desktop()

    def throws():
        return on_record(page).replay().turn.throw

    page.dblclick(ROLL)
    assert throws() == 1
    page.click(ROLL)
    page.click(ROLL)
    assert throws() == 3
    page.locator(CELL).first.click()
    page.eval_on_selector(ROLL, "(it) => { it.click(); it.click() }")
    page.keyboard.press("r")
    assert throws() == 3

    action(page, "new-game").click()
    action(page, "friends").click()
    name = page.get_by_label("Name of player 1")
    name.fill("Ana Marija")
    name.dblclick(position={"x": 15, "y": 15})
    page.keyboard.type("Iva")
    expect(name).to_have_value("Iva Marija")
