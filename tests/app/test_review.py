"""The review, and practice from it."""

import pytest

from app.core.actions import CheckOtherTabs
from app.text.reasons import reason
from tests.positions import played
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.review import Review
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES

MATCH = played("yams", ["Ana", "Bot"], levels=(None, "casual"))
_MOVES = [*(f"write {box} 0" for box in list(GAMES["yams"].cells)[:-1] for _seat in range(2))]
_MOVES += ["write chance 28", "roll 5 5 5 6 6", "keep 5 6 6", "roll 5 6 6 6 6", "score chance"]
ENDS_FOR_THE_WIN = Match.of(Record("yams", ("Ana", "Bo"), tuple(_MOVES)))


def figures(tab, selector):
    return [float(text.replace("−", "-")) for text in tab.texts(selector)]


@pytest.fixture(scope="module")
def review():
    return Review.of(MATCH.record)


@pytest.fixture
def tab(browser):
    tab = browser.open(match=MATCH)
    tab.click("review", wait=60)
    return tab


def test_the_review_adds_up(tab, review):
    start, luck, mistakes, total = figures(tab, ".account dd")
    assert (start, mistakes) == (245.9, -review.mistakes[0])
    assert start + luck + mistakes == pytest.approx(total) == MATCH.game.total(0)


def test_the_top_table_adds_up_with_what_was_played_for_the_win(browser):
    tab = browser.open(match=ENDS_FOR_THE_WIN)
    tab.click("review", wait=60)
    assert "Played for the win" in tab.texts(".comparison th")
    for seat, total in enumerate(ENDS_FOR_THE_WIN.game.totals, start=1):
        *terms, last = figures(tab, f".comparison tbody tr:nth-child({seat}) td")
        assert sum(terms) == pytest.approx(last) == total


def test_it_goes_from_one_mistake_to_the_next_and_says_why(tab, review):
    mistakes = [step for step in review.of_seat(0) if step.severity >= 1.5]
    tab.enter("at", "0")
    for place, step in enumerate(mistakes[:3], start=1):
        tab.click("to-mistake", 1)
        assert int(tab.one('[name="at"]')["value"]) == step.number
        assert tab.text(".which") == f"Mistake {place} of {len(mistakes)}"
        assert tab.text(".explanation p") == reason(Explanation.of(step))
        played, better = figures(tab, ".explanation tr:last-child td")
        assert better - played == pytest.approx(step.cost, abs=0.11)
    tab.click("to-mistake", -1)
    assert int(tab.one('[name="at"]')["value"]) == mistakes[1].number


def test_a_position_opens_in_the_analysis(tab, review):
    tab.click("analyse", wait=5)
    assert tab.all("[data-move]")[0]["data-move"] == review.decisions(0)[0].better
    tab.click("close")
    assert tab.screens == ["Review"]


def test_the_chance_of_winning_is_shown_only_against_others(new_browser, tab):
    alone = new_browser().open(match=played())
    alone.click("review", wait=60)
    title = "Chance of winning (estimate)"
    assert (title in tab.texts("h3"), title in alone.texts("h3")) == (True, False)


def test_it_opens_on_the_costliest_decision_and_moves_by_every_control(tab, review):
    def at():
        return int(tab.one('[name="at"]')["value"])

    decisions = review.decisions(0)
    assert f"{decisions[0].cost:.1f} points more" in tab.text(".decisions button")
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
    assert tab.screens[-1] == "Review"
    while tab.screens:
        tab.click("close")
    tab.send(CheckOtherTabs())
    assert (tab.faces, tab.all(".note")) == (other.faces, [])
