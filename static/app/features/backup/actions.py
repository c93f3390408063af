"""What the Export and import screen does."""

from app.core.action import Action, Event
from app.core.ports import File
from yams.record import Record


class OpenBackup(Action, data_action="data"):
    """Show the Export and import screen."""


class DamagedSavesCounted(Event):
    """This many unreadable saves are stored."""

    count: int


class ExportAll(Action):
    """Download every game and the settings as one file."""


class ImportFile(Action):
    """Add the games and settings of this file to those stored."""

    file: File


class ImportProgressed(Event):
    """So many of the file's games have been checked."""

    done: int
    whole: int


class CancelImport(Action):
    """Stop the import, of which nothing has been stored yet."""


class ImportEnded(Event):
    """The import is over. `outcome` says how it went, and is empty if there is nothing to say."""

    outcome: str
    failed: bool = False


class FollowLink(Action, data_action="follow"):
    """Begin the game that the pasted link offers."""


class DismissInstallAdvice(Action, data_action="knows-install"):
    """Never show the advice on keeping games on the table again."""


class PersistenceAnswered(Event):
    """The browser has agreed never to evict what is stored, or has refused."""

    granted: bool


class ExportGame(Action, data_action="export"):
    """Download this game as a file."""

    record: Record


class ProtectStorage(Event):
    """There is something to lose, so ask the browser to keep what is stored."""
