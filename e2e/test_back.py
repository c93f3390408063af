"""Back closes what is open, one thing at a time, and leaves the game only from the bare table."""

from playwright.sync_api import expect

from e2e.browsing import audit, wait_until_ready
from e2e.playing import FOLD, action, faces, is_unfolded, on_record, reload, roll, saved, screens
from tests.positions import played
from yams.formats.links import challenge_link

BEFORE = "about:blank"  # What the tab showed before the game.
COUNT_ENTRIES = """{
    const push = history.pushState.bind(history);
    window.entriesAdded = 0;
    history.pushState = (...entry) => { entriesAdded++; push(...entry) };
}"""


def settle(page, depth):
    """Wait until the tab is at the entry for so many open things. It travels asynchronously."""
    page.wait_for_function("(depth) => history.state?.depth === depth", arg=depth)


def back(page, depth):
    page.go_back()
    settle(page, depth)


def assert_back_leaves(page):
    settle(page, 0)
    page.go_back()
    assert page.url == BEFORE


def test_back_closes_each_screen_then_folds_the_sheet_then_leaves(phone):
    page = phone()
    for name in ("fold", "new-game", "house-rules"):
        action(page, name).click()
    back(page, 2)
    assert screens(page) == ["New game"]
    back(page, 1)
    expect(page.locator("dialog")).to_have_count(0)
    assert is_unfolded(page)
    back(page, 0)
    assert not is_unfolded(page)
    assert_back_leaves(page)


def test_what_is_closed_in_another_way_leaves_no_entry_and_forward_opens_nothing(phone):
    page = phone("?rules=yams&seed=pips")
    for name in ("fold", "fold", "menu", "close", "new-game", "house-rules"):
        action(page, name).click()
    page.keyboard.press("Escape")
    action(page, "solo").click()
    settle(page, 0)
    game = on_record(page).id
    assert "?" not in page.url

    page.evaluate(
        """() => new Promise((resolve) => {
            addEventListener("popstate", resolve, { once: true });
            history.forward();
        })"""
    )
    settle(page, 0)
    assert (screens(page), is_unfolded(page)) == ([], False)
    assert on_record(reload(page)).id == game
    assert_back_leaves(page)


def test_back_leaves_a_retry_for_its_review_and_a_visit_for_the_sheet_in_play(phone):
    match = played(players=["Ana", "Bo"])
    page = phone(script=f"{saved(match)}; {COUNT_ENTRIES}")
    action(page, "review").click()
    action(page, "retry").click()
    page.locator('.player[aria-pressed="false"]').click()
    settle(page, 3)
    added = page.evaluate("() => entriesAdded")

    back(page, 2)
    expect(page.locator("[data-visiting]")).to_have_count(0)
    expect(action(page, "stop-practice")).to_be_visible()
    back(page, 1)
    expect(page.locator("html[data-over]")).to_be_attached()
    assert screens(page) == ["Review"]
    back(page, 0)
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("() => entriesAdded") == added  # Chrome would skip any added by Back.
    assert_back_leaves(page)


def test_back_leaves_the_guided_game_for_the_table_where_it_is_offered_no_more(phone):
    page = phone()
    action(page, "learn-to-play").click()
    settle(page, 1)
    roll(page)
    audit(page)
    back(page, 0)
    expect(page.locator("[data-die], .guided, .learn")).to_have_count(0)
    assert_back_leaves(page)


def test_a_sheet_that_cannot_fold_has_no_entry(phone):
    page = phone()
    action(page, "fold").click()
    settle(page, 1)
    page.set_viewport_size({"width": 1280, "height": 720})
    expect(page.locator(FOLD)).to_be_hidden()
    assert_back_leaves(page)


def test_a_reload_under_a_screen_keeps_the_game_and_no_entry(desktop):
    page = desktop()
    roll(page)
    dice = faces(page)
    action(page, "menu").click()
    settle(page, 1)
    assert (faces(reload(page)), screens(page)) == (dice, [])
    assert_back_leaves(page)
    page.go_forward()
    assert faces(wait_until_ready(page)) == dice


def test_back_from_a_challenge_returns_to_the_game_that_was_open(desktop, address):
    page = desktop()
    roll(page)
    dice = faces(page)
    action(page, "menu").click()
    settle(page, 1)
    with page.expect_event("load"):
        page.goto(challenge_link(address, played(), "Zoë"))
    expect(wait_until_ready(page).locator("#app")).to_contain_text("Zoë challenges you")

    with page.expect_event("load"):
        page.go_back()
    assert (faces(wait_until_ready(page)), screens(page)) == (dice, [])
    assert_back_leaves(page)


def test_back_works_in_the_single_file(desktop, single_file):
    page = desktop("?seed=pips", url=single_file)
    action(page, "new-game").click()
    action(page, "solo").click()
    settle(page, 0)
    action(page, "menu").click()
    settle(page, 1)
    back(page, 0)
    assert (screens(page), page.url) == ([], single_file)
    assert_back_leaves(page)
