"""The lessons' positions, against the courses and the coach. `make tables` finds them again."""

import pytest

from tools.lessons import CLEAR, EXAMPLES, PLAIN, SAME, costs_in, stands_alone
from yams.coach.course import COURSES
from yams.coach.teach.citing import Verdict, cite
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.lessons import all_lessons
from yams.coach.teach.review import judge

PRINCIPLES = [(course, it) for course in COURSES.values() for it in course.steps]
EACH = [pytest.param(course, it, id=it.name) for course, it in PRINCIPLES]


def test_each_principle_has_a_lesson_of_different_positions_and_there_is_no_other():
    lessons = all_lessons()
    assert sorted(lessons) == sorted(principle.name for _, principle in PRINCIPLES)
    sizes = {name: len({it.position for it in lessons[name].examples}) for name in lessons}
    assert sizes == dict.fromkeys(lessons, EXAMPLES)


@pytest.mark.parametrize(("course", "principle"), EACH)
def test_the_principle_gives_the_clearly_best_move_in_each_example(course, principle):
    for example in all_lessons()[principle.name].examples:
        costs = costs_in(example.game)
        assert course.decide(example.game) == (example.best, principle)
        assert stands_alone(course, example.game)
        assert next(iter(costs)) == example.best
        assert not [move for move, cost in costs.items() if SAME <= cost < CLEAR]
        assert example.cost == round(costs[example.tempting], 1) >= CLEAR


@pytest.mark.parametrize("course", COURSES.values(), ids=list(COURSES))
def test_in_an_exception_the_principles_move_is_plainly_worse_for_a_reason(course):
    lessons = {it: all_lessons()[it.name] for it in course.steps}
    exceptions = {it: lesson.exception for it, lesson in lessons.items() if lesson.exception}
    assert exceptions
    for principle, exception in exceptions.items():
        game = exception.game
        assert course.decide(game) == (exception.tempting, principle)
        assert cite(game) == (principle, Verdict.EXCEPTION)
        step = judge(game, exception.tempting)
        assert (step.better, round(step.cost, 1)) == (exception.best, exception.cost)
        assert step.cost >= PLAIN
        assert Explanation.of(step).difference
