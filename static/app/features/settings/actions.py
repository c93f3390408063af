"""The changes to the settings."""

from app.core.action import Action, Event
from app.storage.settings import Setting


class OpenSettings(Action, data_action="settings"):
    """Show the settings."""


class Switch(Action):
    """Turn a setting on or off."""

    setting: Setting[bool]
    on: bool


class Choose(Action):
    """Give a setting one of its choices."""

    setting: Setting[str]
    choice: str


class NameOwner(Action):
    """Change the name of the device's owner."""

    name: str


class ChooseLanguage(Action):
    """Fetch the language with this tag, and change to it."""

    tag: str


class LanguageLoaded(Event):
    """Texts are now looked up in the language with this tag."""

    tag: str


class OpenLicences(Action, data_action="licences"):
    """Show the notices of Yams and of what it bundles."""


class LicencesLoaded(Event):
    """The licence notices have been fetched."""

    text: str
