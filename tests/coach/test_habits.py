"""The descriptions of mistakes, the stored tallies, and the habit that is found in them."""

from dataclasses import replace
from datetime import date

import pytest

from app.text.habits import describe_habit
from tests.positions import after, played
from yams import Game
from yams.coach.course import COURSES
from yams.coach.teach.habits import worst_habit
from yams.coach.teach.slips import slips_of
from yams.coach.teach.tallies import Tally, stored_tallies, with_tallies
from yams.history.statistics import Played
from yams.history.summary import Summary

COURSE, GAME = COURSES["yams"], Summary.of(played())
ONE, OTHER = COURSE.principles[:2]
SIXES = "1 2 4 6 6", "keep 2 4", "keep 6 6"
FIVES = "1 2 4 5 5", "keep 5", "keep 5 5"
EARLY = "1 2 4 5 5", "score chance", "keep 5 5"


def game_with(mistake, principle=ONE, cost=2, day=1):
    dice, move, better = mistake
    slips = tuple(slips_of(Game.new("yams").play(f"roll {dice}"), move, better))
    game = with_tallies(GAME, COURSE, [{principle.name: Tally(0, 1, cost, slips)}])
    stored = game._replace(started=f"2026-03-{day:02}T18:30:00+01:00").to_text()
    return Played(Summary.from_text(stored), 0, 0, sets_records=True)


@pytest.mark.parametrize(
    ("mistakes", "sentence"),
    [
        ([SIXES] * 3, "Three games running, you broke up a pair of sixes."),
        ([SIXES, FIVES, SIXES], "Three games running, you broke up a pair."),
        ([SIXES, EARLY], "Two games running, you missed this principle."),
        ([EARLY], "In your last game, you wrote in Chance when a reroll was better."),
        ([("1 2 3 3 3", "keep 3 3", "keep 3 3 3")], "you broke up a set of threes."),
        ([("2 3 4 5 5", "keep 5 5", "keep 2 3 4 5")], "you broke up the start of a straight."),
        ([("1 2 4 6 6", "keep 4 6 6", "keep 6 6")], "you held too many dice."),
        ([("1 2 4 6 6", "keep 6 6", "keep")], "you held too many dice."),
        ([("1 2 4 5 6", "keep 5", "keep 5 6")], "you held too few dice."),
        ([("1 2 4 5 6", "keep 1", "keep 5")], "you held the wrong dice."),
        ([("1 2 4 6 6", "score yams", "score ones")], "you struck out Yams too soon."),
        ([("1 2 4 6 6", "score twos", "score ones")], "in Twos when another box was better."),
        ([("2 2 2 6 6", "keep 6 6", "score full_house")], "writing in Full house was better."),
    ],
)
def test_a_habit_is_told_as_exactly_as_is_true_of_every_game(mistakes, sentence):
    habit = worst_habit(COURSE, list(map(game_with, mistakes)), {})
    assert describe_habit(habit).endswith(sentence)


@pytest.mark.parametrize(
    ("move", "better", "slip"),
    [
        ("score down/ones", "score free/ones", ("wrong_column", "ones")),
        ("keep 1 1 1", "nominate ones", ("did_not_nominate", "ones")),
        ("nominate sixes", "nominate ones", ("nominated", "sixes")),
    ],
)
def test_a_slip_in_yamb_may_be_about_a_column_or_a_nomination(move, better, slip):
    game = after(Game.new("yamb-classic"), "roll 1 1 1 2 4 6")
    assert next(slips_of(game, move, better)) == slip


def test_a_game_without_the_mistake_ends_the_run():
    games = [game_with(SIXES), game_with(SIXES, OTHER, cost=9), game_with(SIXES)]
    habit = worst_habit(COURSE, games, {})
    assert (habit.principle, habit.games) == (ONE, 1)


def test_games_from_before_the_lesson_do_not_count():
    games = [game_with(SIXES, day=day) for day in (3, 2, 1)]
    assert worst_habit(COURSE, games, {ONE.name: date(2026, 3, 2)}).games == 1
    assert worst_habit(COURSE, games, {ONE.name: date(2026, 3, 3)}) is None


def test_tallies_by_another_list_of_principles_are_not_read():
    reworded = replace(ONE, text="Hold what you like.")
    for steps in (COURSE.steps[1:], COURSE.steps[::-1], (reworded, *COURSE.steps[1:])):
        assert stored_tallies(with_tallies(GAME, replace(COURSE, steps=steps), [{}])) is None
    assert stored_tallies(with_tallies(GAME, COURSE, [{}])) == [{}]


@pytest.mark.parametrize(
    "damaged", [None, 7, [], [7], [{"a": [1]}], [{"a": [1, 1, 2, [["?", ""]]]}]]
)
def test_damaged_tallies_are_not_read(damaged):
    assert stored_tallies(with_tallies(GAME, COURSE, [{}])._replace(principles=damaged)) is None
