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


class PlayDaily(Action, data_action="play"):
    """Begin today's game, or go on with it."""


class ChallengeWithDaily(Action, data_action="challenge"):
    """Challenge a friend with the stored game that has this id."""

    game_id: str
