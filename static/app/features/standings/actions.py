"""What is done with the standings."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum, auto
from typing import Literal

from app.core.action import Action, Event
from yams.history.results import Result


class Span(StrEnum):
    """How long a period is."""

    EVENING = auto()
    MONTH = auto()
    YEAR = auto()
    ALL = auto()


class OpenStandings(Action, data_action="standings"):
    """Show the standings."""


class ResultsRead(Event):
    """Every game that counts has been read at this local time, the oldest first."""

    games: Sequence[Result]
    now: datetime


class ChooseSpan(Action):
    """Show an evening, a month, a year or all time."""

    span: Span


class ChooseYear(Action):
    """Show this year."""

    year: int


class ChooseSheet(Action):
    """Count only the games on the sheet with this fingerprint, or on `ALL_SHEETS`."""

    sheet: str


class ChoosePerson(Action):
    """Show how this person has done against each of the others."""

    name: str


class OpenSharing(Action, data_action="share-standings"):
    """List the ways to take the standings out of the page."""


class SharePicture(Action):
    """Offer a picture of the standings to the share sheet, or failing that download it."""


class ShareText(Action):
    """Offer the standings as text to the share sheet, or failing that copy them."""


class CopyText(Event):
    """There is no share sheet: put this text on the clipboard."""

    text: str


class Shared(Event):
    """The standings went to the clipboard or to a file, as this sentence says."""

    news: str


class PrintStandings(Action):
    """Offer to print the standings."""


class DownloadCsv(Action, data_action="csv"):
    """Download the standings that are shown, or their games."""

    contents: Literal["standings", "games"]


class OpenMerging(Action, data_action="merge-names"):
    """Show the merged names, and the way to merge two more."""


class ChooseNames(Action):
    """Choose the spelling to merge, and the name that it is to count for. Either may be empty."""

    spelling: str
    name: str


class Merge(Action):
    """Merge the two names that are chosen."""


class Unmerge(Action):
    """Make a merged spelling a person of its own again."""

    spelling: str
