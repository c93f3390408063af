"""Hints and training."""

import pytest

from app.features.coach import update
from tests.positions import played
from yams.coach import shelf
from yams.match import Match
from yams.record import Record


def test_a_hint_points_at_the_dice_says_why_and_marks_the_game(browser):
    tab = browser.open(match=played(moves=1))
    assert not browser.record.helped
    tab.click("hint", wait=0)
    hint = tab.text('[data-hint="keep 3 3 3"]')
    for words in ("Plays for Threes: 52% for 12 or more.", "Chance of the bonus", "gives up 1.9"):
        assert words in hint
    assert [die["data-face"] for die in tab.all("[data-die][data-marked]")] == ["3"] * 3
    assert tab.display.announced[-1].startswith("Hold 3, 3, 3")
    assert browser.record.helped
    tab.click("hold", 0)
    assert tab.all("[data-hint]")
    tab.click("roll")
    assert not tab.all("[data-hint]")


@pytest.mark.parametrize("control", ["hint", "hush"])
def test_a_hint_is_hidden_by_its_button_or_its_cross(browser, control):
    tab = browser.open(match=played(moves=1))
    tab.click("hint")
    tab.click(control)
    assert not tab.all("[data-hint], [data-marked]")


def test_a_hint_to_write_marks_the_cell_and_scrolls_to_it(browser):
    tab = browser.open(match=Match.of(Record("yams", ("Ana",), ("roll 2 3 4 5 6",), seed="a")))
    tab.click("hint")
    assert tab.one("[data-cell][data-marked]")["data-cell"] == "large_straight"
    assert tab.display.scrolled_to == ["large_straight"]


def test_a_hint_that_comes_after_the_next_move_is_dropped(browser, monkeypatch):
    tab = browser.open(match=played(moves=1))
    monkeypatch.setattr(update, "is_coach_ready", lambda _rules: False)
    tab.do(lambda: (tab.app.click("hint"), tab.app.click("roll")))
    assert (tab.all("[data-hint]"), browser.record.helped) == ([], False)


def test_a_damaged_table_is_reported_and_is_no_help(browser, monkeypatch):
    def damaged(_game):
        raise shelf.BadTable("the coach's table {name} is damaged", name="x.bin")

    monkeypatch.setattr(update, "recommend", damaged)
    tab = browser.open(match=played(moves=1))
    tab.click("hint")
    said = "The coach's table x.bin is damaged. The game goes on without the coach."
    assert (tab.text(".note"), browser.record.helped) == (said, False)


def test_training_speaks_up_after_a_costly_move(browser):
    tab = browser.open(match=played(moves=1), settings={"training": True})
    tab.click("cell", "yams")
    assert "Blunder" in tab.text(".note.coach")
    assert browser.record.helped
    tab.click("undo")
    assert not tab.all(".note.coach")


def test_training_is_silent_after_a_good_move_which_is_help_too(browser):
    tab = browser.open(match=played(moves=1), settings={"training": True})
    for place in (0, 2, 3):
        tab.click("hold", place)
    tab.click("roll")
    assert (tab.all(".note.coach"), browser.record.helped) == ([], True)


def test_a_move_that_is_undone_before_it_is_graded_gets_no_comment(browser):
    tab = browser.open(match=played(moves=1), settings={"training": True})
    tab.click("cell", "yams", wait=0)
    tab.click("undo")
    assert (tab.all(".note.coach"), browser.record.helped) == ([], True)
