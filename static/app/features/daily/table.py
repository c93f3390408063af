"""What the daily adds to the table: its name and date, a note if that is past, its standings."""

from datetime import date

from app.core.state import State
from app.core.value import Value
from app.core.view import Decorations
from app.features.daily.actions import OpenDaily
from app.features.daily.computers import standings
from app.shared.daily import day_of_result, day_on_table
from app.text import numbers
from app.text.i18n import _
from app.ui.markup import h
from app.ui.widgets import button, note


class Calendar(Value):
    """The device's date as last read, and whether the player has gone on with the game since."""

    today: date | None = None
    has_played_on: bool = False  # Since the game was opened, or the date changed.


def decorate(state: State, decorations: Decorations) -> Decorations:
    day = day_on_table(state.table)
    if not day or (state.table.welcome and state.game.over):
        return decorations
    calendar = state.part(Calendar)
    age = (calendar.today - day).days if calendar.today else None
    title = h("span", _("Daily Yams"), " ", h("small", _dated(day, age)))
    decorations = decorations._replace(title=title)
    if day_of_result(state.table):
        return decorations.with_ending(standings(state, day, state.game.total(0)))
    if (age or 0) <= 0 or calendar.has_played_on or state.game.over:
        return decorations
    todays = button(OpenDaily(), _("Go to today's"), kind="quiet")
    past = note(h("span", _("This is not today's daily.")), todays, kind="offer")
    return decorations.with_note(past)


def _dated(day: date, age: int | None) -> str:
    written = numbers.day(day, "medium")
    if age == 0:
        return _("Today, {date}", date=written)
    return _("Yesterday, {date}", date=written) if age == 1 else written
