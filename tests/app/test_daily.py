"""The daily Yams."""

from datetime import date, datetime, timedelta

import pytest

from yams.history import tab as saving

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
    tab.click("new-game")
    tab.click("start")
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
