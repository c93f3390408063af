"""The actions of the loop itself. Each feature has its own in its folder."""

from app.core.action import Action, Event
from app.storage.settings import Settings
from yams.match import Match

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
    """An action could not be done, for this reason."""

    reason: str


class FeaturesLoaded(Event):
    """The features that the first throw does not need have been imported."""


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
    """Another tab has changed the game in play to this match."""

    match: Match


class Moved(Event):
    """The owner of the game on the table has taken a step, which led to this match."""

    match: Match


class Amended(Event):
    """The game on the table has been marked, renamed or corrected, which gave this match."""

    match: Match


# Handled by the crash screen.


class Crashed(Event):
    """An unexpected error was raised, with this traceback."""

    report: str


# Handled by any number of features.


class MatchChanged(Event):
    """The match on the table has changed, and is saved. `before` is None for a game just opened."""

    before: Match | None

    def has_ended(self, match: Match) -> bool:
        """Whether this change, which led to `match`, ended its game."""
        return match.game.over and self.before is not None and not self.before.game.over
