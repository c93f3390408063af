"""What the Export and import screen does."""

from app.core.action import Action, Event
from app.core.ports import File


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


class ImportEnded(Event):
    """The import is over, with whatever outcome."""


class Imported(Event):
    """The import is done: so many games were new, and so many were here already."""

    new: int
    old: int


class ImportFailed(Event):
    """Nothing was imported, for this reason."""

    reason: str


class TypeLink(Action):
    """Change the text in the field for a friend's challenge."""

    link: str


class FollowLink(Action, data_action="follow"):
    """Begin the game that the pasted link offers."""


class DismissInstallAdvice(Action, data_action="knows-install"):
    """Never show the advice to install on the table again."""
