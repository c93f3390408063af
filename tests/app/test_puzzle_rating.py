"""The puzzle rating: how it moves, what it picks, and how it is kept."""

import json
from datetime import date
from random import Random
from statistics import fmean

import pytest

from app.shared.puzzles import RATED, Library
from app.storage.puzzles import KEY
from tests.app.puzzles import answer, open_puzzles, shown_puzzle
from yams.coach.teach.puzzles import collection, puzzles_for
from yams.coach.teach.rating import START, Rating
from yams.rules import GAMES


def rating(browser, days_later=0):
    return int(open_puzzles(browser, days_later=days_later).text(".rating b"))


def export(browser):
    (tab := browser.open()).from_menu("data")
    tab.click("export-all")
    [text] = tab.device.downloads.values()
    return text.encode()


def take(browser, file):
    (tab := browser.open()).from_menu("data")
    tab.import_file(file)


def simulated_ratings(skill, seed, answers):
    """The ratings of a player whose true one is `skill`, and who solves what is offered."""
    chance = Random(seed)
    library = Library(date(2026, 3, 15), [], [], puzzles_for(GAMES["yams"]), {}, START)
    for _ in range(answers):
        puzzle = library.next_puzzle(RATED)
        right = chance.random() < Rating(skill).chance(puzzle.difficulty)
        library = library.with_progress({puzzle.id: library.after(puzzle, right=right)})
        yield library.rating


@pytest.mark.parametrize("right", [True, False])
def test_a_first_answer_moves_the_rating_and_the_next_puzzle_is_near_it(browser, right):
    tab = open_puzzles(browser, "rated")
    answer(tab, right=right)
    now = rating(browser)
    assert (now > START) == right
    assert tab.text(".question .rating") == f"Rating {now} {now - START:+}".replace("-", "−")
    tab.press("Next puzzle")
    assert shown_puzzle(tab).difficulty == pytest.approx(now, abs=10)


def test_neither_a_reload_nor_another_tab_nor_another_day_gives_a_second_try(browser):
    tab, other = open_puzzles(browser, "rated"), open_puzzles(browser, "rated")
    assert shown_puzzle(tab) == shown_puzzle(other)
    answer(tab, right=False)
    fallen = rating(browser)
    answer(other, right=True)
    assert not other.all(".change")
    answer(open_puzzles(browser, "mistakes", 1), right=True)
    assert rating(browser, 1) == fallen < START


def test_two_devices_that_import_each_other_agree_and_a_miss_stays(browser, new_browser):
    other = new_browser()
    answer(open_puzzles(browser, "rated"), right=False)
    answer(open_puzzles(other, "rated"), right=True)
    answer(open_puzzles(other, "daily"), right=True)
    alone, files = [rating(browser), rating(other)], [export(browser), export(other)]
    for file in files * 2:
        take(browser, file)
        take(other, file)
    assert alone[0] < rating(browser) == rating(other) < alone[1]


@pytest.mark.parametrize("first", [[], ["soon", 0, True], [None]], ids=["older", "bad day", "cut"])
@pytest.mark.parametrize(("in_a_row", "right"), [(3, True), (0, False), (2, False)])
def test_progress_without_a_first_answer_counts(browser, first, in_a_row, right):
    puzzle = collection()[0]
    browser.local[KEY] = json.dumps({puzzle.id: [in_a_row, "2026-01-01", *first]})
    assert rating(browser) == Rating().after(puzzle.difficulty, right=right).points


@pytest.mark.parametrize("skill", [1200, 1500, 1900])
def test_a_simulated_players_rating_settles_near_their_skill(skill):
    settled = list(simulated_ratings(skill, seed=0, answers=150))[50:]
    assert fmean(abs(points - skill) for points in settled) < 75
