"""Opening the menu, and choosing from it."""

from app.core.action import Action, Event


class Go(Action):
    """Close the menu, and send the action of the entry chosen."""

    action: Action

    @property
    def data_arg(self) -> str:
        return self.action.data_action


class OpenLicences(Action, data_action="licences"):
    """Show the notices of Yams and of what it bundles."""


class LicencesLoaded(Event):
    """The licence notices have been fetched."""

    text: str


class OpenMenu(Action, data_action="menu"):
    """Show the menu."""
