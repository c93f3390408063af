import shutil
from dataclasses import replace
from runpy import run_path

import pytest

from tools import worth
from yams import simulate
from yams.coach.course import COURSES, measured

COURSE = COURSES["yams"]


def test_worth_is_the_lead_over_a_student_without_that_step_on_the_same_dice():
    course = replace(COURSE, steps=COURSE.steps[-6:-3])

    def whole(game):
        return course.decide(game).move

    def lacking(game):
        return worth.move_without(course, course.steps[-1], game)

    result = simulate(whole, lacking, games=2, seed=worth.SEED)
    average, worths = worth.measure(course, 2)
    lead = result.without_luck("whole").mean - result.without_luck("lacking").mean
    assert average == result.without_luck("whole")
    assert worths[course.steps[-1].name].mean == pytest.approx(lead) != 0


def test_the_digest_notices_a_changed_rule():
    first, *others = COURSE.steps
    changed = replace(COURSE, steps=(replace(first, rule=lambda hand: None), *others))
    assert worth.digest(changed) != COURSE.measured["digest"]


def test_storing_one_courses_figures_keeps_the_others(tmp_path, monkeypatch):
    copy = shutil.copy(measured.__file__, tmp_path)
    monkeypatch.setattr(measured, "__file__", copy)
    figures = {"average": 1.5, "worth": {"habit": -0.1}}
    worth.store("other", figures)
    assert run_path(copy)["MEASURED"] == measured.MEASURED | {"other": figures}
