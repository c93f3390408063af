"""Which lessons are finished, and which comes next."""

from collections.abc import Mapping
from dataclasses import field
from datetime import date

from app.core.value import Value
from yams.coach.course import Course, Principle


class Progress(Value):
    """The last day of each finished lesson, by its principle's name."""

    finished: Mapping[str, date] = field(default_factory=dict)

    def unfinished(self, course: Course) -> list[Principle]:
        """The principles still to learn, those worth most first."""
        return [it for it in course.principles if it.name not in self.finished]
