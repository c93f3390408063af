"""The review, and practice from it."""

import pytest

from app.core.actions import CheckOtherTabs
from tests.positions import played
from yams.coach.review import Review

MATCH = played("yams", ["Ana", "Bot"], levels=(None, "casual"))


@pytest.fixture(scope="module")
def review():
    return Review.of(MATCH.record)


@pytest.fixture
def tab(browser):
    tab = browser.open(match=MATCH)
    tab.click("review", wait=60)
    return tab


def test_the_review_adds_up(tab, review):
    start, luck, mistakes, total = (float(it.replace("−", "-")) for it in tab.texts(".account dd"))
    assert (start, mistakes) == (245.9, -review.mistakes[0])
    assert start + luck + mistakes == pytest.approx(total) == MATCH.game.total(0)
    bots_luck = tab.text(".figures tbody tr:last-child td")
    assert bots_luck == f"{review.terms(1).luck:+.0f}".replace("-", "−")


def test_it_opens_on_the_costliest_decision_and_moves_by_every_control(tab, review):
    def at():
        return int(tab.one('[name="at"]')["value"])

    decisions = review.decisions(0)
    assert f"costs {decisions[0].cost:.1f}" in tab.text(".decisions button")
    assert at() == decisions[0].number
    tab.click("step", 1)
    assert at() == decisions[0].number + 1
    tab.enter("at", "0")
    tab.click("step", -1)
    assert (at(), tab.is_enabled("retry")) == (0, False)
    tab.click("list-all")
    assert len(tab.all(".decisions button")) == len(decisions)
    tab.click("go-to", decisions[-1].number)
    assert (at(), tab.display.scrolled_to) == (decisions[-1].number, [".stepper"])
    tab.choose("seat", "Bot")
    assert at() == review.decisions(1)[0].number


def test_a_position_is_retried_without_touching_the_game(browser, tab, review):
    dice, stored = review.decisions(0)[0].before.turn.dice, dict(browser.local)
    tab.click("retry")
    assert (tab.screens, tab.faces) == ([], dice)
    tab.click("cell")
    assert tab.all(".note .grade")
    tab.click("practise-again")
    assert (tab.faces, tab.all(".grade")) == (dice, [])
    tab.wait(1)
    assert dict(browser.local) == stored
    tab.click("stop-practice")
    assert tab.all(".account")
    assert (tab.view.game_over, browser.record.moves) == (True, MATCH.record.moves)


def test_the_computers_move_is_retried_by_a_person(tab):
    tab.choose("seat", "Bot")
    tab.click("retry")
    assert (tab.text(".headline"), tab.is_enabled("hint")) == ("Bot", True)


def test_practice_ends_on_the_game_that_it_interrupted_as_another_tab_has_left_it(browser, tab):
    tab.click("close")
    tab.click("rematch")
    tab.from_menu("games")
    tab.click("look-up")
    tab.click("review", wait=60)
    tab.click("retry")
    other = browser.open()
    other.click("skip")
    other.click("roll")
    tab.click("stop-practice")
    tab.click("close")
    tab.send(CheckOtherTabs())
    assert (tab.faces, tab.all(".note")) == (other.faces, [])
