"""The lesson that a player's mistakes call for."""

from collections.abc import Sequence
from contextlib import suppress

from app.core.action import Event
from app.core.effects import Services, effect
from app.core.state import State
from app.core.view import Node
from app.shared.citations import LessonOpener
from app.shared.results import Reviewed
from app.shared.reviews import review_games
from app.shared.stored import credited_to_owner, is_owner
from app.storage.lessons import stored_lessons
from app.storage.settings import Settings
from app.text.habits import describe_habit
from app.text.i18n import _
from app.text.principles import principle_title
from app.ui.markup import h
from app.ui.widgets import icon
from yams.coach.course import COURSES, course_for
from yams.coach.teach.habits import Habit, latest_games, worst_habit
from yams.history.statistics import Career, Played, careers


class HabitFound(Event):
    """The latest games have been looked through. The state keeps the last such event."""

    habit: Habit | None = None


@effect
async def look_for_habit(
    services: Services, name: str, known: Reviewed | None = None, seat: int = 0
) -> None:
    """Find the worst habit in a course's game: the owner's, or that of `seat` in `known`."""
    course, habit = COURSES[name], None
    settings, game_id = services.settings.current, known and known.record and known.record.id

    async def read() -> list[Played]:
        listing = await (await services.games.archive()).listing()
        everyone = careers(credited_to_owner(listing.games, settings))
        people = [career for career in everyone if course_for(career.rules) is course]
        found = _last_seated(people, game_id, seat) if game_id else _owner(people, settings)
        return latest_games(found[0]) if found else []

    with suppress(OSError):
        games = await read()
        async for _is_done in review_games(services, [played.game for played in games], known):
            games = await read()
        habit = worst_habit(course, games, stored_lessons(services.browser.local_storage))
    services.send(HabitFound(habit))


def _last_seated(people: Sequence[Career], game_id: str, seat: int) -> list[Career]:
    return [it for it in people if (it.games[-1].game.id, it.games[-1].seat) == (game_id, seat)]


def _owner(people: Sequence[Career], settings: Settings) -> list[Career]:
    """The owner's career or, failing that, those of the people who last played by themselves."""
    own = [it for it in people if is_owner(settings, it.player)]
    return own or [it for it in people if it.games[-1].game.levels.count(None) == 1]


def habit_of(state: State, name: str) -> Habit | None:
    """The habit last found, if it is in the game of the course with this name."""
    habit = state.part(HabitFound).habit
    return habit if habit and habit.course.name == name else None


def next_lesson(state: State, name: str, open_lesson: LessonOpener) -> Node | None:
    """What the player keeps doing, as a button that opens the lesson against it."""
    if not (habit := habit_of(state, name)):
        return None
    lesson = _("Lesson: {title}", title=principle_title(habit.principle))
    words = h("span", h("span", describe_habit(habit)), " ", h("b", lesson))
    card = h("button.habit", words, icon("next"), type="button")
    return card.on_click(open_lesson(habit.principle.name))
