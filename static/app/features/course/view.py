"""The list of a game's principles, and the crib."""

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.course.actions import ChooseCourse, OpenCrib, OpenLesson, PrintCrib
from app.features.course.progress import Progress
from app.features.first_game.actions import LearnToPlay
from app.shared.habits import habit_of, next_lesson
from app.text.i18n import _, ngettext, pgettext
from app.text.names import game_name
from app.text.numbers import number
from app.text.principles import describe_worth, principle_text, principle_title
from app.ui.charts import bar
from app.ui.dialog import dialog
from app.ui.fields import radio_group
from app.ui.markup import h
from app.ui.widgets import button, entry, icon, screen_reader_text
from yams.coach.course import COURSES, Course, Principle
from yams.coach.play.levels import AVERAGES


class CourseScreen(Screen):
    """A course's principles, those worth most first, and how far the player has come."""

    course: Course

    def draw(self, state: State) -> Dialog:
        course, progress = self.course, state.part(Progress)
        left, habit = progress.unfinished(course), habit_of(state, course.name)
        upcoming = habit.principle if habit else next(iter(left), None)
        names = {name: game_name(it.rules) for name, it in COURSES.items()}
        first_game = entry(
            LearnToPlay(), icon("dice"), _("Learn to play"), _("A first game, step by step")
        )
        rows = (_row(course, it, is_finished=it not in left) for it in course.principles)
        body = [
            h("div.tabs", radio_group("course", _("Game"), names, course.name, ChooseCourse)),
            h("div.entries", first_game) if course.name == "yams" else None,
            h("p", _describe_average(course)),
            next_lesson(state, course.name, OpenLesson),
            _progress_bar(len(course.principles) - len(left), len(course.principles)),
            h("ol.entries.principles", rows, data_key=course.name),
        ]
        footer = [
            crib_button(course),
            next_lesson_button(upcoming) if upcoming else None,
        ]
        return dialog(self, state, _("Course"), body, footer, size="page")


def crib_button(course: Course) -> Node:
    return button(OpenCrib(course.name), _("Crib sheet"))


def next_lesson_button(principle: Principle) -> Node:
    return button(OpenLesson(principle.name), _("Next lesson"), kind="primary")


def _describe_average(course: Course) -> str:
    return _(
        "Follow all of these principles, and you will average {student} points. "
        "The coach averages {coach}.",
        student=number(course.average),
        coach=number(AVERAGES[course.name]["perfect"]),
    )


def _describe_order(course: Course) -> str:
    counting = [course.step(it) for it in course.steps if it.counts]
    if not counting:
        return _("After each throw, follow the first of these that applies.")
    return _(
        "After each throw, follow the first of these that applies. "
        "If none before step {first} does, choose a box by steps {first} to {last} together.",
        first=counting[0],
        last=counting[-1],
    )


def _progress_bar(done: int, whole: int) -> Node:
    label = ngettext(
        "{done} of {count} lesson done", "{done} of {count} lessons done", whole, done=done
    )
    return h("p.course-progress", label, bar(done, whole))


def _row(course: Course, principle: Principle, *, is_finished: bool) -> Node:
    mark = (
        [icon("check"), screen_reader_text(pgettext("lesson", "Finished") + ": ")]
        if is_finished
        else None
    )
    action, title = OpenLesson(principle.name), principle_title(principle)
    picture = h("span.lesson-mark", mark, data_finished=is_finished)
    return h("li", entry(action, picture, title, describe_worth(course, principle)))


class Crib(Screen):
    """A course on one page, in the order in which its principles are tried."""

    course: Course

    def draw(self, state: State) -> Dialog:
        course = self.course
        steps = (
            h("li", h("b", principle_title(it)), " ", h("span", principle_text(it)))
            for it in course.steps
        )
        body = [
            h("p", _describe_order(course)),
            h("ol.crib", steps),
            h("p.small-print", _describe_average(course)),
        ]
        title = _("Crib sheet: {game}", game=game_name(course.rules))
        footer = button(PrintCrib(), _("Print"), kind="primary")
        return dialog(self, state, title, body, footer, size="page")
