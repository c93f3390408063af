"""What the statistics screen does."""

from collections.abc import Mapping, Sequence

from app.core.action import Action, Event
from yams.history.statistics import Career, HeadToHead


class OpenStatistics(Action, data_action="statistics"):
    """Show the statistics."""


class CareersLoaded(Event):
    """Every stored game has been read, and sorted by player and rules."""

    careers: Sequence[Career]
    wins: Mapping[tuple[str, str], HeadToHead]
    is_final: bool  # False while the coach is still going over games.


class ChooseCareer(Action):
    """Show the player and rules at this index."""

    index: int
