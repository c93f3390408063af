"""What holds for every course, and for the student."""

import re
from random import Random

import pytest

from tools import worth
from yams import BadSetup, Game, IllegalMove, Rules, student
from yams.coach.course import COURSES, course_for
from yams.coach.play.self_play import positions
from yams.rules import GAMES, rules_for

every_course = pytest.mark.parametrize("course", COURSES.values(), ids=list(COURSES))


@every_course
def test_a_course_is_short_and_its_texts_show_every_figure(course):
    assert len(course.steps) <= 20
    for principle in course.steps:
        assert len(re.findall(r"\.(?: |$)", principle.text)) in (1, 2), principle.name
        assert set(re.findall(r"{(\w+)}", principle.text)) == set(principle.figures)


def test_no_two_principles_share_a_name():
    principles = {step for course in COURSES.values() for step in course.steps}
    assert len({principle.name for principle in principles}) == len(principles)


@every_course
def test_the_stored_figures_are_those_of_todays_principles(course):
    advice = f"run `python -m tools.worth {course.name}`"
    assert course.measured.get("digest") == worth.digest(course), advice


@every_course
def test_the_principles_are_listed_by_worth(course):
    worths = list(map(course.worth, course.principles))
    assert worths == sorted(worths, reverse=True)
    assert {*course.principles} == {*course.steps}


@every_course
def test_the_student_has_a_legal_move_at_any_seat_whatever_was_played_before(course):
    chance = Random(course.name)

    def decide(game):
        legal = game.legal_moves()
        assert student(game) in legal
        return game.play(chance.choice(legal))

    for number in range(200 // len(course.rules.cells)):
        *_, last = positions(Game.new(course.name, ["Ana", "Bo", "Cy"]), decide, f"{number}")
        assert last.over


def test_a_copy_of_a_sheet_under_another_name_has_its_course():
    copy = Rules.from_dict(GAMES["yams"].to_dict() | {"name": "Ours"})
    assert course_for(copy) is COURSES["yams"]
    assert student(Game.new(copy).play("roll 2 3 4 5 6")) == "score large_straight"


@pytest.mark.parametrize("rules", [GAMES["yatzy"], rules_for("yams", {"later_yams": "bonus"})])
def test_the_student_refuses_a_sheet_with_no_course(rules):
    with pytest.raises(BadSetup, match="this sheet has no course; the student plays yams"):
        student(Game.new(rules).play("roll 1 2 3 4 5"))


def test_the_student_needs_dice_on_the_table():
    new = Game.new()
    for game in (new, new.play("roll 1 2 3 4 4").play("keep 4 4")):
        with pytest.raises(IllegalMove, match="the dice must be thrown first"):
            student(game)
    *_, last = positions(new, lambda game: game.play(student(game)), "pips")
    with pytest.raises(IllegalMove, match="the game is over"):
        student(last)
