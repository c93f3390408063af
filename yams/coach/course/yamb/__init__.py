"""The courses for Professional Yamb and Classic Yamb, which share most of their principles."""

from dataclasses import replace
from operator import attrgetter

from yams.coach.course.course import Course
from yams.coach.course.principle import Principle
from yams.coach.course.yamb import aiming, columns, holding, writing

_SHARED = (
    aiming.follow_the_dice,
    holding.one_face,
    holding.high_and_low,
    holding.two_groups,
    writing.strike_out,
    writing.ones_multiply,
    writing.bonus,
    writing.par,
)


def _course(name: str, *steps: Principle) -> Course:
    """A course with its own copy of each step, so that each game has its own lessons."""
    copies = (replace(step, name=f"{name.replace('-', '_')}_{step.name}") for step in steps)
    return Course(name, attrgetter("turn"), tuple(copies))


PROFESSIONAL = _course("yamb", holding.kenta, aiming.rare_throws, aiming.nominate, *_SHARED)
CLASSIC = _course(
    "yamb-classic",
    columns.kenta,
    columns.rare_throws,
    columns.nominate,
    columns.down_and_up,
    *_SHARED,
)
