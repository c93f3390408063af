"""What the statistics screen does."""

from collections.abc import Mapping, Sequence

from app.core.action import Action, Event
from yams.history.statistics import Career, Score


class OpenStatistics(Action, data_action="statistics"):
    """Show the statistics."""


class CareersLoaded(Event):
    """Every stored game has been read, and sorted by player and rules."""

    careers: Sequence[Career]
    wins: Mapping[tuple[str, str], Score]


class ChooseCareer(Action):
    """Show the player and rules at this index."""

    index: int


class ReviewGames(Action):
    """Have the coach go over the latest games that it has not seen."""


class GamesReviewed(Event):
    """The coach has gone over this many of them."""

    done: int
