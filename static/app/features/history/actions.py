"""What is done with the list of games, and with one game."""

from collections.abc import Sequence

from app.core.action import Action, Event
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record


class OpenGames(Action, data_action="games"):
    """List the stored games."""


class GamesLoaded(Event):
    """Every stored game has been read, the latest first."""

    games: Sequence[Summary]


class ShowMore(Action, data_action="more"):
    """List another page of games."""


class LookUp(Action):
    """Show the scorecards of the stored game with this id."""

    game_id: str


class GameFound(Event):
    """The game that was looked up has been read."""

    match: Match


class ToggleDeleteQuestion(Action, data_action="ask"):
    """Ask whether to delete the game shown, or stop asking."""


class Delete(Action):
    """Delete the game shown."""


class TableCleared(Event):
    """The game on the table is being deleted, and this new one takes its place."""

    match: Match


class ShowReplyScorecards(Action, data_action="sheets"):
    """Show the scorecards of the games in a reply."""


class PlayReplyDice(Action, data_action="play"):
    """Play the dice of a reply, against the games in it."""


class ShowScorecards(Action, data_action="sheets"):
    """Show this game's scorecards, beside those of its rivals."""

    match: Match


class ShowReply(Event):
    """Show the result between the rivals of this game, which has not been played here."""

    offer: Record


class Resume(Action):
    """Put the stored game with this id on the table."""

    game_id: str
