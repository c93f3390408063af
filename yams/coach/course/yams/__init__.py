"""The course for Yams."""

from yams.coach.course.course import Course
from yams.coach.course.yams import holding, writing
from yams.coach.course.yams.hand import Hand

COURSE = Course("yams", Hand, (*holding.STEPS, *writing.STEPS))
