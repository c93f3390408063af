"""Puzzles, and the statistics of skill that lead to them."""

import json

import pytest

from app.storage.database import SUMMARIES
from app.storage.puzzles import KEY
from tests.app.puzzles import answer, open_puzzles, shown_puzzle
from tests.positions import played
from yams import Review
from yams.coach.teach.citing import cite
from yams.coach.teach.puzzles import Puzzle, collection
from yams.history.summary import Summary

MATCH = played(players=["Player"])


def waiting(tab):
    return tab.text('[data-arg="mistakes"] small')


def test_an_answer_is_something_that_the_browser_is_asked_to_keep(browser):
    tab = open_puzzles(browser, "daily")
    assert tab.device.persist_requests == 0
    answer(tab, right=True)
    assert tab.device.persist_requests == 1


def test_a_puzzle_hides_its_answer_until_one_is_given(browser):
    tab = open_puzzles(browser, "rated")
    assert not tab.all(".verdict, [data-marked], [data-citation]")
    answer(tab, right=False)
    assert "Better: " in tab.text(".question-words")


@pytest.mark.parametrize(
    ("verdict", "right"), [("kept", True), ("missed", False), ("exception", False)]
)
def test_an_answer_names_its_principle_and_opens_the_lesson(browser, verdict, right):
    of_best = "kept" if verdict == "missed" else verdict
    puzzle, citation = next(
        (it, cited) for it in collection() if (cited := cite(it.game)) and cited.verdict == of_best
    )
    browser.local[KEY] = json.dumps({puzzle.id: [0, "2026-01-01"]})
    tab = open_puzzles(browser, "mistakes")
    answer(tab, right=right)
    assert citation.principle.title in tab.text(f'[data-citation="{verdict}"]')
    tab.click("lesson", citation.principle.name, wait=1)
    assert tab.screens[-1] == citation.principle.title
    tab.click("close")
    assert (shown_puzzle(tab), len(tab.all("[data-citation]"))) == (puzzle, 1)


@pytest.mark.parametrize(
    ("rules", "offered", "hidden"),
    [("yams", "chance", "nominations"), ("yamb", "nominations", "chance")],
)
def test_the_themes_and_their_puzzles_are_those_of_the_sheet(browser, rules, offered, hidden):
    tab = browser.open(match=played(rules, moves=1))
    tab.from_menu("puzzles")
    assert [len(tab.all(f'[data-arg="{theme}"]')) for theme in (offered, hidden)] == [1, 0]
    tab.click("next-puzzle", "bonus")
    assert (shown_puzzle(tab).theme, shown_puzzle(tab).sheet) == ("bonus", rules)


def test_a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_learned(browser):
    answer(open_puzzles(browser, "straights"), right=False)
    for day in (1, 1 + 3, 1 + 3 + 7):
        assert waiting(open_puzzles(browser, days_later=day - 1)) == "none today"
        answer(open_puzzles(browser, "mistakes", day), right=True)
    tab = open_puzzles(browser, days_later=400)
    assert (waiting(tab), tab.text('[data-arg="straights"] small')) == ("none today", "1 / 208")


def test_own_mistakes_become_puzzles_the_costliest_first(browser):
    browser.open(match=MATCH)
    tab = open_puzzles(browser)
    assert waiting(tab) == "5 to solve"
    tab.click("next-puzzle", "mistakes")
    assert shown_puzzle(tab) == Puzzle.of(Review.of(MATCH.record).decisions(0)[0])
    answer(tab, right=True)
    assert not tab.all(".question .rating")
    assert "It comes back in 3 days." in tab.text()
    assert waiting(open_puzzles(browser)) == "4 to solve"


def test_progress_as_first_stored_is_read(browser):
    browser.local[KEY] = json.dumps({"31261c201160": [1, "2026-01-01"]})
    assert waiting(open_puzzles(browser)) == "1 to solve"


@pytest.mark.parametrize("text", ["{", "[1]", "7", '{"a": [1, "soon"], "b": null, "c": [1]}'])
def test_damaged_progress_begins_again(browser, text):
    browser.local[KEY] = text
    tab = open_puzzles(browser, "daily")
    answer(tab, right=True)
    assert len(json.loads(browser.local[KEY])) == 1


def test_a_game_is_reviewed_when_it_ends_but_not_while_another_is_played(browser):
    def is_reviewed():
        return any(
            Summary.from_text(it).mistakes for it in browser.database.stores[SUMMARIES].values()
        )

    tab = browser.open(match=MATCH)
    tab.click("rematch", wait=60)
    assert not is_reviewed()
    tab.finish()
    tab.wait(60)
    assert is_reviewed()


def test_statistics_lead_with_skill_and_a_theme_leads_to_its_puzzles(browser):
    tab = browser.open(match=(match := played("yatzy")))  # A sheet with no course.
    tab.from_menu("statistics")
    tab.wait(60)
    assert tab.text("h3") == "Skill"
    assert tab.texts(".skill .facts b") == [f"{Review.of(match.record).mistakes[0]:.0f}", "Bip"]
    assert not tab.all("path.dots")
    theme = tab.text(".skill .entry span:not(.icon)")
    tab.press(theme)
    assert (tab.screens[-1], bool(tab.all('[data-action="answer"]'))) == (theme, True)


def test_skill_has_a_trend_and_leaves_out_games_with_help(browser):
    games = [played(seed=str(it), style=it, helped=it == 4, id=str(it)) for it in range(5)]
    tab = browser.open()
    tab.from_menu("data")
    tab.import_file({"format": 1, "games": [match.record.to_data() for match in games]})
    tab.from_menu("statistics")
    tab.wait(60)
    assert "a game, in your last 4" in tab.text(".skill")
    first, second, third, fourth = (Review.of(it.record).mistakes[0] for it in games[:4])
    gain = (first + second - third - fourth) / 2
    lately = f"{'Better' if gain > 0 else 'Worse'} by {abs(gain):.0f} a game, in your last 2"
    assert lately in tab.text(".skill")
    assert tab.all(".skill path.dots")
