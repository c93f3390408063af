"""The handlers of the course and its lessons."""

from dataclasses import replace

from app.core.actions import Refused
from app.core.effects import Effect, Services, announce, effect
from app.core.feature import Feature
from app.core.state import State
from app.features.backup.actions import ProtectStorage
from app.features.course.actions import (
    ChooseCourse,
    OpenCourse,
    OpenCrib,
    OpenLesson,
    PrintCrib,
    TurnPage,
)
from app.features.course.events import ExceptionExplained, LessonLoaded, ProgressRead
from app.features.course.lesson import LessonScreen
from app.features.course.progress import Progress
from app.features.course.view import CourseScreen, Crib
from app.shared.coaching import fetch_coach_files, fetch_value_tables
from app.shared.habits import look_for_habit
from app.shared.sharing import print_screen
from app.storage.lessons import keep_lessons, stored_lessons
from app.text.errors import storage_failed
from yams.coach.course import COURSES, Course, Principle, course_for
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.lessons import FILE, Example, all_lessons
from yams.coach.teach.review import judge

feature = Feature()


@feature.on(OpenCourse)
def open_course(state: State, _action: OpenCourse) -> State:
    course = course_for(state.game.rules) or COURSES["yams"]
    return state.open(CourseScreen(course)).then(read_progress())


@feature.on_screen(CourseScreen, ChooseCourse)
def choose_course(state: State, _screen: CourseScreen, action: ChooseCourse) -> State:
    return state.show(CourseScreen(COURSES[action.name]))


@feature.task
def look_for_the_next_lesson(state: State) -> Effect | None:
    """Go through the player's mistakes, and again when a lesson closes over the list."""
    top = state.screens[-1] if state.screens else None
    return look_for_habit(top.course.name) if isinstance(top, CourseScreen) else None


@effect
def read_progress(services: Services) -> None:
    services.send(ProgressRead(stored_lessons(services.browser.local_storage)))


@feature.on(ProgressRead)
def take_progress(state: State, action: ProgressRead) -> State:
    return state.put(Progress(action.finished))


@feature.on(OpenCrib)
def open_crib(state: State, action: OpenCrib) -> State:
    return state.open(Crib(COURSES[action.name]))


@feature.on(PrintCrib)
def print_crib(state: State, _action: PrintCrib) -> State:
    return state.then(print_screen())


@feature.on(OpenLesson)
def open_lesson(state: State, action: OpenLesson) -> State:
    screen = next(
        LessonScreen(None, course, principle)
        for course in COURSES.values()
        for principle in course.steps
        if principle.name == action.principle
    )
    return state.close(LessonScreen).open(screen).then(read_progress())


@feature.task
def load_the_open_lesson(state: State) -> Effect | None:
    """Fetch the positions and then, while the player reads, what the answers are judged by."""
    if not (screen := state.screen(LessonScreen)):
        return None
    return fetch_tables(screen.course) if screen.lesson else load(screen.principle)


@effect
async def load(services: Services, principle: Principle) -> None:
    await fetch_coach_files(services.browser, [FILE])
    services.send(LessonLoaded(all_lessons()[principle.name]))


@effect
async def fetch_tables(services: Services, course: Course) -> None:
    await fetch_value_tables(services.browser, course.rules)


@feature.on_screen(LessonScreen, LessonLoaded)
def take_lesson(state: State, screen: LessonScreen, action: LessonLoaded) -> State:
    return state.show(replace(screen, lesson=action.lesson))


@feature.on_screen(LessonScreen, TurnPage)
def turn_page(state: State, screen: LessonScreen, _action: TurnPage) -> State:
    screen = screen.turned()
    return state.show(screen).then(announce(screen.describe())).then(scroll_to_sheet())


@effect
async def scroll_to_sheet(services: Services) -> None:
    services.browser.display.scroll_dialog_to(".question")


@feature.task
def finish_the_lesson(state: State) -> list[Effect] | None:
    screen = state.screen(LessonScreen)
    if not (screen and screen.is_finished):
        return None
    return [keep_finished(screen.principle), *map(explain, filter(None, [screen.exception]))]


@effect
async def keep_finished(services: Services, principle: Principle) -> None:
    browser = services.browser
    try:
        keep_lessons(browser.local_storage, {principle.name: browser.device.today()})
    except OSError:
        services.send(Refused(storage_failed()))
    services.send(ProtectStorage())
    services.send(ProgressRead(stored_lessons(browser.local_storage)))


@effect
async def explain(services: Services, exception: Example) -> None:
    services.send(ExceptionExplained(Explanation.of(judge(exception.game, exception.tempting))))


@feature.on_screen(LessonScreen, ExceptionExplained)
def show_reason(state: State, screen: LessonScreen, action: ExceptionExplained) -> State:
    """Give the reason, and strike out no answer: the principle's own is not a wrong one."""
    question = screen.question and replace(screen.question, answer="")
    screen = replace(screen, question=question, why=action.why)
    return state.show(screen).then(announce(screen.describe()))
