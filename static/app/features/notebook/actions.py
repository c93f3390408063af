"""What the old notebook's screens do."""

from collections.abc import Sequence

from app.core.action import Action, Event
from app.core.ports import File
from yams.history.past import PastGame


class OpenNotebook(Action, data_action="notebook"):
    """Show the past games, and the ways to add some."""


class PastGamesLoaded(Event):
    """These are the stored past games, the latest first."""

    games: Sequence[PastGame]


class ShowMorePastGames(Action, data_action="more-past-games"):
    """List a further page of them."""


class AddPastGame(Action):
    """Show the form for a new past game."""


class OpenPastGame(Action, data_action="past-game"):
    """Show a past game, to be corrected or deleted."""

    game_id: str


class PastGameFound(Event):
    """This is the game that was asked for."""

    game: PastGame


class AddPastPlayer(Action):
    """Give the form a row for one more person."""


class SavePastGame(Action):
    """Store the game in the form."""


class PastGameSaved(Event):
    """The form's game is stored or, if there is none here, was refused."""

    game: PastGame | None


class ToggleDeletePastGame(Action, data_action="ask-past-game"):
    """Ask whether to delete the game in the form, or stop asking."""


class DeletePastGame(Action):
    """Delete the game in the form."""


class PreviewSpreadsheet(Action):
    """Show what this CSV would add."""

    file: File


class ChooseDateOrder(Action):
    """Say how to read the file's dates."""

    day_first: bool


class ChooseImportedSheet(Action):
    """Give this sheet to the file's games that name none."""

    sheet: str


class ImportSpreadsheet(Action):
    """Store the games that are shown."""


class SpreadsheetImported(Event):
    """The games with these ids are stored. With none, storage refused them."""

    ids: tuple[str, ...]


class UndoSpreadsheet(Action):
    """Delete the games that were just imported."""
