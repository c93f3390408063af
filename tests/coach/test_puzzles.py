"""The puzzles that come with Yams, and those that a review makes."""

from collections import Counter
from datetime import date, timedelta

import pytest

from tests.positions import played
from yams import Review, advise
from yams.coach.teach.puzzles import FROM_ONE_GAME, Lessons, Puzzle, Theme, collection, daily_puzzle


def lessons_of(rules):
    review, lessons = Review.of(played(rules).record), Lessons(1)
    for step in review.decisions(0):
        lessons.add(step)
    return review, lessons


def test_every_theme_has_as_many_puzzles_and_none_comes_twice():
    assert Counter(it.theme for it in collection()) == dict.fromkeys(Theme, 64)
    assert len({it.id for it in collection()}) == 64 * len(Theme)


def test_each_puzzle_is_exact_and_has_a_move_that_costs_two_points():
    for puzzle in collection():
        best, *_others, worst = advise(puzzle.game)
        assert best.exact
        assert best.expected - worst.expected >= 2


def test_any_move_within_a_tenth_of_the_best_is_right():
    puzzle = Puzzle(Theme.OTHER, "yams 0,0,0,0,0,0,0,0,0,0,0,-,5 11223 1")
    costs = {it.move: advise(puzzle.game)[0].expected - it.expected for it in advise(puzzle.game)}
    right = {move for move in costs if puzzle.is_solved_by(move)}
    assert right == {"keep 1 1", "keep 2 2"} == {move for move in costs if costs[move] <= 0.1}


def test_the_daily_puzzle_goes_by_the_date_alone():
    days = [date(2026, 3, 14) + timedelta(number) for number in range(100)]
    assert len({daily_puzzle(day) for day in days}) == 100
    assert daily_puzzle(days[0]) == daily_puzzle(date(2026, 3, 14))


def test_a_game_gives_its_costliest_mistakes_and_what_each_theme_cost():
    review, lessons = lessons_of("yams")
    [(_theme, line), *others], worst = lessons.puzzles[0], review.decisions(0)[0]
    assert len(others) == FROM_ONE_GAME - 1
    assert Puzzle(Theme.OTHER, line).is_solved_by(worst.better)
    assert not Puzzle(Theme.OTHER, line).is_solved_by(worst.move)
    assert sum(lessons.themes[0].values()) == pytest.approx(review.mistakes[0], rel=0.05)


def test_an_estimate_gives_themes_but_no_puzzles():
    _review, lessons = lessons_of("yams-triple")
    assert (bool(lessons.themes[0]), lessons.puzzles) == (True, [[]])
