"""The courses' principles in the player's language."""

from app.text.i18n import _, ngettext, pgettext
from yams.coach.course import Course, Principle


def principle_title(principle: Principle) -> str:
    return pgettext("principle", principle.title)


def principle_text(principle: Principle) -> str:
    return pgettext("principle", principle.text, **principle.figures)


def describe_worth(course: Course, principle: Principle) -> str:
    worth = course.worth(principle)
    if worth < 1:
        return _("This habit is worth less than a point a game.")
    return ngettext(
        "This habit is worth {count} point a game.",
        "This habit is worth {count} points a game.",
        round(worth),
    )


def describe_step(course: Course, principle: Principle) -> str:
    """Where a principle stands among those that may apply at once."""
    if principle.counts:
        counting = [course.step(step) for step in course.steps if step.counts]
        return _(
            "Step {step} of {steps}. To choose a box, use steps {first} to {last} together.",
            step=course.step(principle),
            steps=len(course.steps),
            first=counting[0],
            last=counting[-1],
        )
    return _(
        "Step {step} of {steps}. When two principles apply, follow the earlier step.",
        step=course.step(principle),
        steps=len(course.steps),
    )
