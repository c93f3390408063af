"""The actions that more than one feature, or the browser, needs to know. Others stay private."""

from typing import TYPE_CHECKING

from app.core.action import Action, Event
from app.core.view import MenuEntry
from app.storage.settings import Settings
from yams.game import Game
from yams.match import Match
from yams.record import Record
from yams.rules import Cell, Rules

if TYPE_CHECKING:  # The first throw does not need it.
    from yams.together.room import Room

# Handled by the core, in app.core.handlers.


class Close(Action):
    """Close the screen of this class or, by default, the top one."""

    screen: type | None = None


class Dismiss(Action):
    """Remove the note on this topic from the table."""

    topic: str


class Begin(Event):
    """Close every screen, and put this game on the table."""

    match: Match


class Refused(Event):
    """Something could not be done, for this reason."""

    reason: str


class FeaturesLoaded(Event):
    """The features that the first throw does not need have been imported."""

    menu: tuple[MenuEntry, ...]


class SettingsChanged(Event):
    """The stored settings differ from those in the state."""

    settings: Settings


class SavingChanged(Event):
    """Storage has begun to refuse the game, or takes it again."""

    saving: bool


class DamagedSavesFound(Event):
    """This many saves could not be read, and were set aside."""

    count: int


class DownloadDelayed(Event):
    """The player is being kept waiting by a download, or no longer is."""

    delayed: bool


class VisibilityChanged(Event):
    """The page has been hidden, or is shown again."""

    hidden: bool


class CheckOtherTabs(Event):
    """Another tab may have changed the game in play."""


class ChangedInOtherTab(Event):
    """Another tab has changed the game in play to this."""

    match: Match


# Handled by any number of features.


class MatchChanged(Event):
    """The match on the table has changed, and is saved. `before` is None for a game just opened."""

    before: Match | None

    def has_ended(self, match: Match) -> bool:
        """Whether this change, which led to `match`, ended its game."""
        return match.game.over and self.before is not None and not self.before.game.over


# Each handled by the one feature that its docstring names.


class Fold(Action):
    """play: fold the sheet, or unfold it."""


class PointedAt(Event):
    """play: the mouse or the focus is on this cell, or on none."""

    cell: Cell | None


class PlayMove(Action):
    """play: make this move. For a keep, hold just those dice, and reroll."""

    move: str


class SaveEarlyTable(Event):
    """play: store the table's HTML for the next start."""


class ToggleHint(Action, data_action="hint"):
    """coach: show a hint, or hide the one on show."""


class CoachPreparing(Event):
    """coach: someone is waiting for it, and it has done this share of its work; None at the end."""

    share: float | None


class WarnOfLock(Action):
    """lock_warning: ask before a reroll that would lock the sheet."""


class EnterDice(Action):
    """pad: ask for the faces of real dice."""


class PickScore(Action):
    """pad: ask for the score to write in an open cell."""

    cell: Cell


class CorrectScore(Action, data_action="correct"):
    """pad: ask for another score in a written cell."""

    seat: int
    cell: Cell


class OpenMenu(Action, data_action="menu"):
    """menu: list the screens."""


class OpenNewGame(Action, data_action="new-game"):
    """new_game: choose rules and players."""


class ChooseRules(Action):
    """new_game: play by these rules."""

    rules: Rules


class EditSheet(Action, data_action="house-rules"):
    """editor: change these rules."""

    rules: Rules


class KeepSheet(Event):
    """editor: save a sheet that came in a link or a file."""

    rules: Rules


class OpenGuide(Action, data_action="guide"):
    """guide: show the guide."""


class ExplainBox(Action, data_action="explain"):
    """guide: show the rule of the box with this name."""

    box: str


class OpenReview(Action, data_action="review"):
    """review: go over this game with the coach."""

    match: Match


class Analyse(Action):
    """analysis: rank the moves of this position."""

    game: Game


class OpenPosition(Event):
    """analysis: the same for a position's line, or a link to one, which may be refused."""

    text: str


class Practise(Action):
    """practice: play on from here, saving nothing. `origin` is the game that it comes from."""

    match: Match
    origin: Record | None = None


class OpenPuzzles(Action, data_action="puzzles"):
    """puzzles: list them or, given a theme, begin on it, with this player's mistakes first."""

    theme: str = ""
    player: str = ""


class OpenChallenge(Action, data_action="challenge"):
    """challenge: make a link that deals this game's dice."""

    match: Match


class ShowSheets(Action, data_action="sheets"):
    """history: show this game's sheets, beside those of its rivals."""

    match: Match


class ShowReply(Event):
    """history: show the result between the rivals of this game, which has not been played here."""

    offer: Record


class StoredGameChanged(Event):
    """history: a stored game's names or marks have changed, and this is how it is now."""

    match: Match


class Resume(Action):
    """history: put the stored game with this id on the table."""

    game_id: str


class OpenRename(Action, data_action="rename"):
    """names: change the names of this game's players."""

    match: Match


class AskForName(Event):
    """names: ask who played this game, if the device's owner has no name and was never asked."""

    match: Match


class ExportGame(Action, data_action="export"):
    """backup: download this game as a file."""

    record: Record


class ProtectStorage(Event):
    """backup: there is something to lose, so ask the browser to keep what is stored."""


class InviteFriends(Action, data_action="invite"):
    """invitation: begin a game on separate phones under these rules."""

    rules: Rules


class AskForInvitation(Action, data_action="paste-invitation"):
    """invitation: ask for a link to be pasted."""


class FollowTogetherLink(Event):
    """invitation: open an invitation, or take a friend's moves. The link may be refused."""

    link: str


class OpenLobby(Action, data_action="lobby"):
    """invitation: show who has come to this room."""

    room_id: str


class RoomChanged(Event):
    """together: a room has been read or changed or, if it is None, deleted."""

    room_id: str
    room: "Room | None"


class OpenByLink(Action, data_action="by-link"):
    """together: send this phone's moves in this room by link, or paste a friend's."""

    room_id: str


class AskToDeleteRoom(Action, data_action="delete-room"):
    """together: ask whether to delete this room."""

    room_id: str


class OpenRelays(Action, data_action="relays"):
    """relays: choose those that new invitations name."""


class Crashed(Event):
    """crash: an unexpected error was raised, with this traceback."""

    report: str
