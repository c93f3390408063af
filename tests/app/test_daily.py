"""The daily Yams."""

from datetime import date, datetime, timedelta

import pytest

from app.storage import games as saving

TODAY = date(2026, 3, 15)


@pytest.fixture
def tab(browser, monkeypatch):
    class Noon(datetime):
        @classmethod
        def now(cls):
            return cls(TODAY.year, TODAY.month, TODAY.day, 12)

    monkeypatch.setattr(saving, "datetime", Noon)
    tab = browser.open()
    tab.device.date = TODAY
    tab.from_menu("daily")
    tab.click("play")
    return tab


def test_the_first_attempt_counts(browser, tab):
    tab.finish()
    first = browser.record
    assert (first.seed, first.seen) == ("daily-2026-03-15", False)
    tab.from_menu("daily")
    assert tab.texts(".week [data-played]") == [str(first.replay().total(0))]
    assert tab.texts(".facts b") == ["1", "1"]
    tab.click("challenge")
    assert "seed=daily-2026-03-15" in tab.one("[name=link]")["value"]
    tab.click("close")
    tab.click("play")
    assert (tab.screens, browser.record.seed, browser.record.seen) == ([], first.seed, True)


def test_an_attempt_under_way_is_continued(tab):
    tab.click("roll")
    dice = tab.faces
    tab.start_game()
    tab.from_menu("daily")
    assert tab.text('[data-action="play"]') == "Continue"
    tab.click("play")
    assert tab.faces == dice


@pytest.mark.parametrize(("days", "streak"), [(1, "1"), (2, "0")])
def test_a_streak_stands_until_a_whole_day_is_missed(tab, days, streak):
    tab.finish()
    tab.device.date += timedelta(days=days)
    tab.from_menu("daily")
    assert (tab.texts(".facts b"), tab.text('[data-action="play"]')) == ([streak, "1"], "Play")


def test_a_helped_day_is_marked(tab):
    tab.click("roll")
    tab.click("hint")
    tab.finish()
    tab.from_menu("daily")
    assert tab.texts(".week small")[-1] == "with help"


def test_dice_met_the_day_before_in_a_link_are_the_attempt(browser, tab):
    early = browser.open("?seed=daily-2026-03-16")
    early.finish()
    early.device.date += timedelta(days=1)
    early.from_menu("daily")
    assert early.texts(".week b")[-1] == str(browser.record.replay().total(0))


def test_dice_met_in_another_game_are_said_not_to_count(browser, tab):
    browser.open("?rules=yamb&seed=daily-2026-03-15").click("roll")
    tab.from_menu("daily")
    assert "already played here in another game" in tab.text("p")
    assert tab.text('[data-action="play"]') == "Play for fun"


def test_deleting_the_attempt_is_warned_of_and_then_explained(tab):
    tab.finish()
    tab.from_menu("games")
    tab.click("look-up")
    tab.click("ask")
    assert "daily of 15 Mar 2026: that day would be lost" in tab.text('[role="alert"]')
    tab.click("delete")
    tab.from_menu("daily")
    assert tab.text("p") == "Today's first try was deleted, so no other can count."


def test_a_game_begun_before_midnight_is_continued_after_it(tab):
    tab.click("roll")
    tab.start_game()
    tab.device.date += timedelta(days=1)
    tab.from_menu("daily")
    tab.click("resume")
    tab.finish()
    tab.from_menu("daily")
    assert (tab.texts(".facts b"), tab.all('[data-action="resume"]')) == (["1", "1"], [])


def test_a_game_finished_two_days_late_mends_no_streak(tab):
    tab.click("roll")
    tab.device.date += timedelta(days=2)
    tab.finish()
    tab.from_menu("daily")
    assert (tab.texts(".facts b"), tab.texts(".week small")[-3]) == (["0", "0"], "late")


def test_the_table_names_the_daily_and_its_date(tab):
    assert (tab.text("h1"), tab.all(".note")) == ("Daily Yams Today, 15 Mar 2026", [])
    tab.start_game()
    assert tab.text("h1") == "Yams"


@pytest.mark.parametrize(("days", "title"), [(1, "Yesterday, 15 Mar 2026"), (2, "15 Mar 2026")])
def test_an_earlier_daily_says_so_until_it_is_played_on(tab, days, title):
    tab.click("roll")
    tab.device.date += timedelta(days=days)
    tab.wait(60)
    assert (tab.text("h1 small"), tab.text(".note span")) == (title, "This is not today's daily.")
    tab.click("roll")
    assert (tab.text("h1 small"), tab.all(".note")) == (title, [])


def test_yesterdays_daily_is_resumed_as_such_and_leads_to_todays(browser, tab):
    tab.click("roll")
    tab.start_game()
    tab.device.date += timedelta(days=1)
    tab.from_menu("daily")
    tab.press("Finish yesterday's")
    assert tab.text("h1 small") == "Yesterday, 15 Mar 2026"
    tab.press("Go to today's")
    tab.click("play")
    assert (browser.record.seed, tab.text("h1 small")) == ("daily-2026-03-16", "Today, 16 Mar 2026")


def test_a_screen_left_open_over_midnight_turns_to_the_new_day(tab):
    tab.click("roll")
    tab.from_menu("daily")
    tab.device.date += timedelta(days=1)
    tab.wait(60)
    assert (tab.text("h3"), tab.text('[data-action="play"]')) == ("16 March 2026", "Play")


def test_continue_at_the_stroke_of_midnight_opens_the_game_that_it_offered(browser, tab):
    tab.click("roll")
    tab.from_menu("daily")
    tab.device.date += timedelta(days=1)
    tab.press("Continue")
    assert browser.record.seed == "daily-2026-03-15"


def test_the_result_can_be_shared_after_another_game(tab):
    tab.from_menu("daily")
    tab.press("Play")
    tab.finish()
    total = tab.total
    tab.click("new-game")
    tab.click("solo")
    tab.from_menu("daily")
    tab.press("Result and sharing")
    tab.wait(1)
    assert (tab.total, tab.text(".big")) == (total, "Share")
