"""The event for a move that the table does not show."""

from app.core.action import Event
from yams.match import Match


class MovedOutOfSight(Event):
    """A move was made, and the table has gone straight on to another scorecard."""

    before: Match
    after: Match
