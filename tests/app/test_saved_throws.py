"""Saved throws on the table, on the pad and in a position."""

from unittest import mock

import pytest

from tests.positions import played
from yams.match import Match
from yams.record import Record


@pytest.fixture(autouse=True)
def no_study():
    """The coach would take seconds to study the sheet, and is never asked here."""
    with mock.patch("app.features.coach.update.prepare_estimate"):
        yield


def counters(tab):
    """The saved throws, and how many counters are drawn: in hand, to be earned and to be spent."""
    drawn = (len(tab.all(f".counters {kind}")) for kind in (".counter", ".coming", ".leaving"))
    every, coming, leaving = drawn
    return int(tab.one("[data-saved-throws]")["data-saved-throws"]), every - coming, coming, leaving


def test_stopping_early_earns_counters_and_a_fourth_throw_spends_one(browser):
    tab = browser.open(match=played("maxi-yatzy", moves=0))
    assert counters(tab) == (0, 0, 0, 0)
    tab.click("roll")
    assert counters(tab) == (0, 0, 2, 0)
    assert tab.text(".counters") == "Saved throws: 0 +2 if you stop now"
    tab.click("cell", "chance")
    assert tab.text(".prompt .detail").endswith("in Chance. 2 throws saved.")
    tab.click("roll")
    tab.click("roll")
    assert counters(tab) == (2, 2, 1, 0)
    assert tab.text(".big") == "Reroll 1 throw left"
    assert "1 throw left, 2 saved." in tab.display.announced[-1]
    tab.click("roll")
    assert counters(tab) == (2, 2, 0, 1)
    assert tab.text(".big") == "Reroll with a saved throw"
    tab.click("roll")
    assert (counters(tab), tab.text(".headline")) == ((1, 1, 0, 1), "Throw 4")
    assert "1 saved throw left." in tab.display.announced[-1]
    tab.click("roll")
    assert counters(tab) == (0, 0, 0, 0)
    assert not tab.is_enabled("roll")


def test_the_last_turn_has_nothing_to_save_for(browser):
    last = played("maxi-yatzy", until=lambda game: game.turn.number == 20 and game.turn.dice)
    assert not browser.open(match=last).all(".coming")


def test_other_sheets_have_no_counters(browser):
    assert not browser.open(match=played(moves=1)).all("[data-saved-throws]")


def test_the_pad_is_told_the_throws_only_where_they_are_not_as_usual(browser):
    tab = browser.open(match=Match.of(Record("maxi-yatzy", ("Ana", "Bo"))))
    tab.click("pick-score", "villa")
    tab.choose("throw", "1")
    tab.press("27")
    tab.click("pick-score", "villa")
    tab.press("9")
    assert browser.record.moves == ("write villa 27 in 1", "write villa 9")
    assert tab.texts("thead tr:first-child .status .unseen") == ["Saved throws: 2"]

    tab.click("correct", "0 villa")
    assert tab.one('[name="throw"][checked]')["value"] == "1"
    tab.press("30")
    assert counters(tab)[0] == 2
    tab.click("correct", "0 villa")
    tab.choose("throw", "2")
    tab.press("30")
    assert counters(tab)[0] == 1


def test_a_position_has_no_more_saved_throws_than_its_turns_can_have_left(browser):
    tab = browser.open(match=played("maxi-yatzy", moves=0))
    tab.from_menu("analysis")
    for box in ("ones", "twos"):
        tab.click("written", box)
    assert tab.texts('[name="saved"] option') == list("01234")
    tab.choose("saved", "4")
    tab.click("written", "twos")
    assert tab.text('[name="saved"] [selected]') == "2"
