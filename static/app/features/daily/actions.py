"""What the Daily screen does."""

from collections.abc import Mapping
from datetime import date

from app.core.action import Action, Event
from yams.history.summary import Summary


class OpenDaily(Action, data_action="daily"):
    """Show today's game and the streak."""


class AttemptsLoaded(Event):
    """The game that counts for each day has been read, on the date `today`."""

    today: date
    attempts: Mapping[date, Summary]
    dice_seen: bool  # Whether any game on today's dice has been begun here.
    first_is_stored: bool  # Whether the first such game is still there.


class DateRead(Event):
    """The device's date has been read."""

    today: date


class ComputersPlayed(Event):
    """Each level has played this day's dice, for these totals."""

    day: date
    totals: Mapping[str, int]


class DailyEnded(Event):
    """The game on the table, which is on some day's dice, has ended on this date."""

    today: date


class PlayDaily(Action, data_action="play"):
    """Begin the game of this day or, by default, today's, or go on with it."""

    day: date | None = None


class ChallengeWithDaily(Action, data_action="challenge"):
    """Challenge a friend with the stored game that has this id."""

    game_id: str
