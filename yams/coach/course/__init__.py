"""Principles that a person can carry to a table, and the student, a bot that follows them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from yams.coach.course import yamb, yams
from yams.coach.course.course import Course, Decision
from yams.coach.course.principle import Principle
from yams.errors import BadSetup
from yams.game import Game
from yams.rules import Rules

__all__ = ["COURSES", "Course", "Decision", "Principle", "course_for", "student"]

COURSES: Mapping[str, Course] = {
    course.name: course for course in (yams.COURSE, yamb.PROFESSIONAL, yamb.CLASSIC)
}


@lru_cache(maxsize=16)
def course_for(rules: Rules) -> Course | None:
    """The course of the game that is played and scored as `rules` are, if it has one.

    The student never misses a nomination, so it does not matter whether that locks a scorecard.
    """
    for course in COURSES.values():
        alike = replace(rules, missed_nomination_locks=course.rules.missed_nomination_locks)
        if alike.fingerprint == course.rules.fingerprint:
            return course
    return None


def student(game: Game) -> str:
    """The move that the course's principles give, with no table of values and no search.

    >>> student(Game.new("yams").play("roll 1 1 6 6 6"))
    'keep 6 6 6'
    """
    if not (course := course_for(game.rules)):
        raise BadSetup(
            "this sheet has no course; the student plays {games}, without house rules",
            games=", ".join(COURSES),
        )
    return course.decide(game).move
