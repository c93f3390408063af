"""What a later launch shows, where no game is under way."""

import json
from datetime import date, timedelta

import pytest

from app.core.actions import VisibilityChanged
from app.core.ports import EarlyTaps
from app.storage.puzzles import KEY
from app.storage.store import Store
from app.ui.markup import to_html
from tests.app.friends import play_out, playing
from tests.app.puzzles import answer
from tests.positions import played
from yams.coach.teach.puzzles import collection, daily_set

DAILY = '[data-offer="daily"]'
PUZZLES = '[data-action="puzzles"]'
FINISHED = played(players=["Player"])
TODAYS = played(players=["Player"], seed="daily-2026-03-15")  # The fake device's date.


def launch(browser, match=FINISHED, **options):
    return browser.open(match=match, reloaded="", **options)


def titles(tab):
    return tab.texts(".welcome button")


def come_back(tab, days):
    tab.send(VisibilityChanged(hidden=True))
    tab.device.date += timedelta(days=days)
    tab.send(VisibilityChanged(hidden=False))


def test_the_old_result_is_never_drawn_and_is_one_tap_away(browser):
    tab = launch(browser)
    assert not any('class="ending"' in to_html(view.table) for view in tab.display.views)
    assert (tab.view.game_over, tab.total) == (True, FINISHED.game.total(0))
    tab.click("show-result")
    assert (len(tab.all(".ending")), titles(tab)) == (1, [])
    assert tab.reload().all(".ending")


@pytest.mark.parametrize(
    "options",
    [
        {"match": None},
        {"match": played(moves=1)},
        {"match": played(players=["Bip", "Ana"], levels=("beginner", None), moves=0)},
        {"link": "?rules=yams&seed=new"},
    ],
    ids=["a first visit", "a game under way", "the computer's turn", "a link"],
)
def test_a_game_to_play_opens_at_once(browser, options):
    tab = launch(browser, **options)
    assert (len(tab.all(".felt")), titles(tab)) == (1, [])


@pytest.mark.parametrize(
    ("words", "seed", "levels"),
    [
        ("Daily Yams", "daily-", [None]),
        ("Can you beat", "", [None, "beginner"]),
        ("Play", "", [None]),
    ],
)
def test_one_tap_begins_a_game(browser, words, seed, levels):
    tab = launch(browser)
    tab.press(words)
    record = browser.record
    assert record.seed.startswith(seed)
    assert [record.level(seat) for seat in range(len(record.players))] == levels
    assert (tab.is_enabled("roll"), titles(tab), tab.screens) == (True, [], [])


def test_a_game_never_begun_keeps_roll_under_the_list(browser):
    browser.open().close()
    tab = browser.open()
    assert tab.all(DAILY)
    tab.click("roll")
    assert (len(tab.faces), titles(tab)) == (5, [])


def test_the_daily_can_be_tapped_before_python_is_up(browser):
    launch(browser, early=EarlyTaps("prepared", [["go-to-daily"]]))
    assert browser.record.seed == "daily-2026-03-15"


def test_a_daily_that_was_left_is_continued(browser):
    tab = launch(browser, played(seed=TODAYS.record.seed, moves=1))
    dice = tab.faces
    tab.start_game()
    tab = browser.open()
    assert tab.text(f"{DAILY} small") == "Finish today's"
    tab.press("Daily Yams")
    assert tab.faces == dice


def test_a_daily_that_is_done_leads_to_its_screen_until_midnight(browser):
    Store(browser.local, browser.database).note_seen(TODAYS.record.seed)
    tab = launch(browser, TODAYS)
    done = f"Done: {TODAYS.game.total(0)} points · Streak: 1 day"
    assert (tab.text(".welcome small"), tab.all(DAILY)) == (done, [])
    tab.press("Daily Yams")
    assert tab.screens == ["Daily Yams"]
    tab.click("close")
    tab.device.date += timedelta(days=1)
    tab.wait(60)
    assert tab.text(f"{DAILY} small") == "New dice every day · Streak: 1 day"


def test_a_result_left_in_the_background_gives_way_on_another_day(browser):
    tab = browser.open(match=FINISHED)
    come_back(tab, days=0)
    assert not tab.all(DAILY)
    come_back(tab, days=1)
    assert tab.all(DAILY)
    tab.click("show-result")
    come_back(tab, days=0)
    assert not tab.all(DAILY)


def test_a_game_under_way_stays_on_another_day(browser):
    tab = browser.open(match=played(moves=1))
    come_back(tab, days=1)
    assert (len(tab.faces), titles(tab)) == (5, [])


def test_a_game_opened_before_midnight_and_finished_after_it_ends_on_its_result(browser):
    tab = browser.open()
    tab.device.date += timedelta(days=1)
    tab.finish()
    assert (len(tab.all(".ending")), titles(tab)) == (1, [])


def test_the_daily_puzzles_wait_until_they_are_done(browser):
    tab = launch(browser)
    for left in (3, 2, 1):
        assert tab.text(PUZZLES) == f"Daily puzzles {left} to solve"
        tab.click("puzzles")
        answer(tab, right=True)
        tab.click("close")
    assert "Daily puzzles" not in tab.text(".welcome")
    come_back(tab, days=1)
    assert tab.text(PUZZLES) == "Daily puzzles 3 to solve"


def test_then_only_puzzles_that_are_due_and_still_there_are_counted(browser):
    due, later = collection()[:2]
    days = {due.id: "2026-03-14", later.id: "2026-03-15", "of a deleted game": "2026-03-01"}
    days |= {puzzle.id: "2026-03-15" for puzzle in daily_set(date(2026, 3, 15))}
    browser.local[KEY] = json.dumps({key: [0, day] for key, day in days.items()})
    tab = launch(browser)
    assert tab.text(PUZZLES) == "Your mistakes 1 to solve"
    tab.click("puzzles")
    assert tab.app.state.screens[-1].puzzle == due


def test_a_friends_move_that_comes_late_moves_no_row(new_browser):
    ana, bo = playing(new_browser)
    bo.start_game()
    bo.close()
    bo = bo.profile.open()
    before = titles(bo)
    ana.take_turn()
    [*others, friend] = titles(bo)
    assert (others, "Ana" in friend) == (before, True)
    bo.close()
    bo = bo.profile.open()
    assert titles(bo)[1] == friend
    bo.press("Your turn")
    assert bo.text(".headline") == "Your turn"


def test_a_friend_who_wants_a_rematch_is_listed(new_browser):
    ana, bo = playing(new_browser)
    play_out(ana, bo)
    bo.close()
    ana.click("rematch", wait=1)
    bo = bo.profile.open()
    bo.wait(1)
    assert "Ana wants a rematch. Yams" in titles(bo)
    bo.click("rematch", wait=1)
    assert bo.app.state.table.is_shared
