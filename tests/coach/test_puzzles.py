"""The puzzles that come with Yams, and those that a review makes."""

from datetime import date, timedelta
from itertools import chain
from zlib import crc32

import pytest

from tests.positions import played
from tools.difficulty import difficulty
from yams import Review, advise
from yams.coach.teach.puzzles import (
    FROM_ONE_GAME,
    Lessons,
    Puzzle,
    Theme,
    collection,
    daily_set,
    is_right,
    puzzles_for,
)
from yams.coach.teach.review import judge
from yams.rules import GAMES


def lessons_of(rules):
    review, lessons = Review.of(played(rules).record), Lessons(1)
    for step in review.decisions(0):
        lessons.add(step)
    return review, lessons


def test_no_puzzle_comes_twice_and_those_of_the_first_collection_are_still_there():
    assert len({it.id for it in collection()}) == len(collection())
    sheets = {theme: "yamb" if theme is Theme.NOMINATIONS else "yams" for theme in Theme}
    first = (
        [it.id for it in collection() if (it.theme, it.sheet) == kind][:64]
        for kind in sheets.items()
    )
    assert crc32(" ".join(sorted(chain(*first))).encode()) == 2584117954


@pytest.mark.parametrize("step", [16, pytest.param(1, marks=pytest.mark.long)])
def test_each_puzzle_is_exact_has_a_move_that_costs_two_points_and_its_difficulty(step):
    for puzzle in collection()[::step]:
        best, *_others, worst = advise(puzzle.game)
        assert best.exact
        assert best.expected - worst.expected >= 2
        assert puzzle.difficulty == difficulty(puzzle.game)


@pytest.mark.parametrize("name", GAMES)
def test_a_sheet_is_offered_the_themes_that_it_has_boxes_for(name):
    rules, themes = GAMES[name], {it.theme for it in puzzles_for(GAMES[name])}
    assert (Theme.CHANCE in themes) == any(box.name == "chance" for box in rules.boxes)
    assert (Theme.NOMINATIONS in themes) == any(it.name == "nominated" for it in rules.columns)
    assert (Theme.BONUS in themes) == bool(rules.bonus.points)
    assert {Theme.SACRIFICE, Theme.STRAIGHTS, Theme.ENDING} <= themes


def test_any_move_within_a_tenth_of_the_best_is_right():
    puzzle = Puzzle(Theme.OTHER, "yams 0,0,0,0,0,0,0,0,0,0,0,-,5 11223 1")
    costs = {it.move: advise(puzzle.game)[0].expected - it.expected for it in advise(puzzle.game)}
    right = {move for move in costs if is_right(judge(puzzle.game, move))}
    assert right == {"keep 1 1", "keep 2 2"} == {move for move in costs if costs[move] <= 0.1}


def test_the_daily_set_goes_from_easy_to_hard_and_repeats_nothing_for_a_year():
    sets = [daily_set(date(2026, 3, 14) + timedelta(number)) for number in range(365)]
    assert len(set(chain(*sets))) == 3 * 365
    assert all(easy.difficulty <= mid.difficulty <= hard.difficulty for easy, mid, hard in sets)


def test_a_game_gives_its_costliest_mistakes_and_what_each_theme_cost():
    review, lessons = lessons_of("yams")
    [(_theme, line), *others], worst = lessons.puzzles[0], review.decisions(0)[0]
    assert len(others) == FROM_ONE_GAME - 1
    assert is_right(judge(Puzzle(Theme.OTHER, line).game, worst.better))
    assert not is_right(judge(Puzzle(Theme.OTHER, line).game, worst.move))
    assert sum(lessons.themes[0].values()) == pytest.approx(review.mistakes[0], rel=0.05)


def test_an_estimate_gives_themes_but_no_puzzles():
    _review, lessons = lessons_of("yams-triple")
    assert (bool(lessons.themes[0]), lessons.puzzles) == (True, [[]])
