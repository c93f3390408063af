"""The changes to a sheet, and what can be done with it."""

from typing import Literal

from app.core.action import Action, Event
from app.core.state import Screen
from yams.rules import Rules

Path = tuple[str | int, ...]  # The keys and indexes that lead to a value in a sheet's data.
Kind = Literal["boxes", "columns"]


class OpenPage(Action, data_action="open"):
    """Open one of the editor's other screens."""

    screen: Screen

    @property
    def data_arg(self) -> str:
        return type(self.screen).__name__


class OpenBox(Action):
    """Edit the box with this name."""

    name: str


class OpenColumn(Action):
    """Edit the column at this index."""

    at: int


class SetValue(Action):
    """Set one value of the sheet or, given None, remove it."""

    path: Path
    value: object

    @property
    def data_arg(self) -> str:
        return " ".join(map(str, self.path))


class TypeLabel(Action):
    """Type in the field for a box's or a column's name."""

    path: Path
    text: str


class TypeNumber(Action):
    """Type in the field for a number. One below `least` is half typed, and changes nothing."""

    path: Path
    least: int
    text: str


class AddBox(Action):
    """Add the catalogue's box with this name."""

    name: str


class AddColumn(Action):
    """Add the catalogue's column at this index."""

    at: int


class MovePart(Action):
    """Move the box or column being edited to this index."""

    kind: Kind
    to: int


class RemovePart(Action):
    """Remove the box or column being edited."""

    kind: Kind


class UndoEdit(Action):
    """Take back the last change."""


class TurnDie(Action):
    """Show the next face on one die of the example throw."""

    place: int


class NextExample(Action):
    """Show another example throw."""


class NameSheet(Action):
    """Change the name that the sheet would be saved under."""

    name: str


class SaveSheet(Action, data_action="save"):
    """Store the sheet under the name typed. If another has that name, ask first."""


class LeaveEditor(Action, data_action="done"):
    """Close the editor. The sheet is saved if it has been given a name."""


class ReplaceSheet(Action, data_action="replace"):
    """Store the sheet in place of the other of that name."""


class ForgetSheet(Action, data_action="forget"):
    """Delete the sheet stored under the name typed."""


class DiscardDraft(Action, data_action="discard"):
    """Go back to the saved sheet or the game that the draft was made from."""


class ShareSheetLink(Action):
    """Offer the sheet's link to the system's share sheet."""


class CopySheetLink(Action):
    """Put the sheet's link on the clipboard."""


class SheetLinkCopied(Event):
    """The sheet's link is on the clipboard."""


class DownloadSheet(Action):
    """Download the sheet as a file."""


class EditSheet(Action, data_action="house-rules"):
    """Open the editor on these rules."""

    rules: Rules


class KeepSheet(Event):
    """Save a sheet that came in a link or a file."""

    rules: Rules
