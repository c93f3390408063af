"""Hints and training."""

import re
from dataclasses import replace

import pytest

from app.features.coach import update
from tests.positions import played
from yams.coach import recommend
from yams.coach.values import data_files
from yams.match import Match
from yams.record import Record


def test_a_hint_points_at_the_dice_says_why_and_marks_the_game(browser):
    tab = browser.open(match=played(moves=1))
    assert not browser.record.helped
    tab.click("hint", wait=0)
    assert tab.text('[data-hint="keep 3 3 3"] .why') == "Go for Threes, to get closer to the bonus."
    assert [die["data-face"] for die in tab.all("[data-die][data-marked]")] == ["3"] * 3
    assert tab.display.announced[-1].startswith("Hold 3, 3, 3")
    assert browser.record.helped
    tab.click("hold", 0)
    assert tab.all("[data-hint]")
    tab.click("roll")
    assert not tab.all("[data-hint]")


def test_a_hint_names_the_column_of_the_box_that_it_plays_for(browser):
    tab = browser.open(match=played("yams-columns", moves=1))
    tab.click("hint", wait=60)
    assert re.search(r" \((Down|Free|Up|Hand|Nominated)\)", tab.text("p.why"))


def test_a_hint_is_hidden_by_its_button(browser):
    tab = browser.open(match=played(moves=1))
    tab.click("hint")
    tab.click("hint")
    assert not tab.all("[data-hint], [data-marked]")


def test_a_hint_says_what_to_release_and_one_tap_carries_it_out(browser):
    tab = browser.open(match=played(moves=1))
    other = next(place for place, face in enumerate(tab.faces) if face != 3)
    tab.click("hold", other)
    tab.click("hint")
    assert tab.one("[data-release]")["data-die"] == str(other)
    assert f"Release {tab.faces[other]}" in tab.display.announced[-1]
    tab.click("play-move")
    assert (browser.record.moves[1], len(browser.record.moves)) == ("keep 3 3 3", 3)
    assert not tab.all("[data-hint], [data-release]")


@pytest.mark.parametrize("control", ['[data-action="play-move"]', "[data-cell][data-marked]"])
def test_a_hint_to_write_in_the_nominated_column_writes(browser, control):
    moves = ("roll 6 6 6 6 6 6",)
    start = played("yamb", until=lambda game: game.turn.number == 37).record
    tab = browser.open(match=Match.of(replace(start, moves=start.moves + moves)))
    tab.click("hint")
    tab.click(tab.one(control)["data-action"], tab.one(control).get("data-arg"))
    assert tab.written["nominated/yamb"] == 80


def test_a_hint_opens_into_its_figures_and_the_full_ranking(browser):
    tab = browser.open(match=(match := played(moves=1)))
    tab.click("hint")
    tab.click("analyse")
    assert tab.texts(".position p") == [
        "52% chance of 12 points or more in Threes.",
        "74% chance of the bonus.",
    ]
    assert tab.texts('[data-move="keep 3 3 3"] td')[0] == "249.4"
    assert {row["data-move"] for row in tab.all("[data-move]")} == set(match.game.legal_moves())


def test_a_hint_in_the_last_two_turns_is_for_the_win(browser):
    match = played(players=["Ana", "Bo"], until=lambda game: game.turn.number == 12).roll()
    tab = browser.open(match=match)
    tab.click("hint", wait=5)
    assert tab.one("[data-hint]")["data-hint"] == recommend(match.game)[0].move
    assert not tab.all(".why small")
    tab.click("analyse", wait=5)
    assert "Chance of winning" in tab.texts(".moves th")


def test_a_hint_for_the_win_says_when_it_is_not_exact(browser):
    names = ["Ana", "Bo", "Cy"]
    match = played(players=names, until=lambda game: game.turn.number == 12).roll()
    tab = browser.open(match=match)
    tab.click("hint", wait=5)
    assert tab.texts(".why small") == [
        "(A best guess: there are too many endings to try them all.)"
    ]
    tab.click("analyse", wait=5)
    assert "Chance of winning (estimate)" in tab.texts(".moves th")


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
        raise data_files.BadTable("the coach's table {name} is damaged", name="x.bin")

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
    assert tab.one(".note.coach .when [role=img]")["aria-label"] == "2, 3, 3, 3, 5"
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
