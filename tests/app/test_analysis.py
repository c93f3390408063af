"""Setting up a position, its ranking, and playing on from it."""

from urllib.parse import urlencode

import pytest

from tests.positions import played
from yams import Position, recommend
from yams.rules import GAMES

LINE = "yams 3,6,9,-,-,18,-,0,25,30,-,-,22 14456 2"
SLOW = ("maxi-yatzy", "yamb-long")  # The coach has to study these sheets first.


def link(line):
    return "?" + urlencode({"position": line})


def ranking(tab):
    return [row["data-move"] for row in tab.all("[data-move]")]


def line_shown(tab):
    return tab.one('[name="line"]')["value"]


def throw(tab, faces):
    for face in faces:
        tab.click("add-die", face)


@pytest.fixture
def tab(browser):
    tab = browser.open()
    tab.from_menu("analysis")
    return tab


def test_turn_nine_is_set_up_in_fourteen_taps(tab):
    tab.click("all-written")
    for box in ("fours", "fives", "three_of_a_kind", "large_straight", "yams"):
        tab.click("written", box)
    tab.choose("upper", "31")  # Two taps.
    throw(tab, "14456")
    tab.choose("throw", "2")
    game = Position.parse(line_shown(tab)).game()
    [tally] = game.turn.scorecard.tallies.values()
    assert (game.turn.number, game.turn.throw, tally.upper) == (9, 2, 31)
    assert ranking(tab) == [advice.move for advice in recommend(game)]


def test_before_a_throw_the_position_has_a_value(tab):
    tab.click("rank-moves")
    assert "Average final total: 245.9" in tab.text()


@pytest.mark.parametrize(
    "rules", [pytest.param(it, marks=pytest.mark.long) if it in SLOW else it for it in GAMES]
)
def test_whatever_boxes_are_tapped_the_sheet_is_possible(browser, rules):
    tab = browser.open(match=played(rules, moves=1))
    tab.from_menu("analysis")
    if tab.all('[name="column"]'):
        tab.enter("column", tab.all('[name="column"]')[2]["value"])
    for at in (7, 2, -1, 4):
        tab.click("written", tab.all('[data-action="written"]')[at]["data-arg"])
    throw(tab, "123456"[: GAMES[rules].dice])
    tab.wait(60)
    assert ranking(tab)


def test_a_link_opens_the_analysis_over_the_game_and_so_does_a_reload(browser):
    tab = browser.open(link(LINE), match=(match := played(moves=1)))
    assert (tab.screens, line_shown(tab)) == (["Analysis"], LINE)
    assert line_shown(tab.reload()) == LINE
    tab.click("close")
    assert tab.faces == match.game.turn.dice


def test_an_impossible_position_says_why_and_can_be_mended(browser):
    tab = browser.open(link(LINE.replace("9", "10")))
    assert tab.text(".refusal") == "This position is impossible. Threes cannot hold 10."
    assert not tab.is_enabled("play-on")
    tab.click("change-position")
    tab.choose("in/threes", "9")
    tab.click("rank-moves")
    assert line_shown(tab) == LINE


def test_what_is_no_position_is_refused_in_a_link_and_in_the_field(browser, tab):
    assert "Boxes in a column: 13, not 2." in browser.open(link("yams 1,2")).text(".note")
    tab.enter("position", "<b>")
    tab.click("open-typed")
    assert "<b>" in tab.text('[role="alert"]')
    tab.enter("position", f"https://example.org/{link(LINE)}")
    tab.click("open-typed")
    assert line_shown(tab) == LINE


def test_playing_on_touches_no_history(browser):
    tab = browser.open(link(LINE), match=played(moves=1))
    stored, keys = browser.record, set(browser.local)
    tab.click("play-on")
    assert (tab.screens, tab.faces, tab.total) == ([], (1, 4, 4, 5, 6), 113)
    tab.finish()
    tab.wait(60)
    assert (browser.record, set(browser.local)) == (stored, keys)
    tab.click("stop-practice")
    assert line_shown(tab) == LINE
    tab.from_menu("games")
    assert len(tab.all(".history li")) == 1


def test_the_computer_plays_on_for_the_others(browser):
    game = played(players=["Ana", "Bo"], until=lambda game: game.turn.number == 12).game
    tab = browser.open(link(Position.of(game)))
    tab.wait(5)
    tab.click("play-on")
    tab.click("roll")
    tab.click("cell")
    assert tab.all('[data-action="skip"]')
    tab.finish()
