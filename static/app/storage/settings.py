"""The player's choices: one JSON object in localStorage."""

import json
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

KEY = "yams:settings"
FORMAT = 1
NAME_LENGTH = 30  # The most characters in a text that is a setting, or a name that is typed.

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    """A setting's key and default. A feature declares those that only it uses."""

    key: str
    default: T
    choices: tuple[T, ...] = ()  # If there are any, no other value is valid.


NAME = Setting("name", "")  # Of the device's owner.
SOUND = Setting("sound", True)
HAPTICS = Setting("haptics", True)
SORT_DICE = Setting("sort_dice", False)
UNFOLDED = Setting("unfolded", False)  # The panel. The boot script reads it.
SHORTCUTS = Setting("shortcuts", True)
TRAINING = Setting("training", False)
PACE = Setting("pace", "normal", ("slow", "normal", "fast"))
HOUSE_RULES = Setting[dict[str, object]]("house_rules", {})


class Settings:
    """The settings at one moment. One that is missing or invalid reads as its default.

    >>> settings = Settings({"sound": False, "pace": "warp"})
    >>> settings[SOUND], settings[PACE], settings[NAME]
    (False, 'normal', '')
    """

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.values = values

    def __getitem__(self, setting: Setting[T]) -> T:
        value, default = self.values.get(setting.key), setting.default
        if setting.choices and value not in setting.choices:
            return default
        if isinstance(value, str) and len(value) > NAME_LENGTH:
            return default
        return value if isinstance(value, type(default)) else default


class SettingsStore:
    """Reads and writes the settings. If storage fails, they last as long as the page."""

    def __init__(self, local_storage: MutableMapping[str, str]) -> None:
        self._local = local_storage
        self.current = Settings(self._stored())

    def latest(self) -> Settings:
        """The settings, with any that another tab or a later release has stored since."""
        return Settings({"format": FORMAT, **self.current.values, **self._stored()})

    def set(self, setting: Setting[T], value: T) -> None:
        self.change({setting.key: value})

    def fill_in(self, others: Mapping[str, Any]) -> None:
        """Take from another device's settings those never chosen here."""
        self.change({**others, **self.latest().values, "format": FORMAT})

    def change(self, changes: Mapping[str, Any]) -> None:
        """Change several settings at once, by their keys."""
        self.current = Settings({**self.latest().values, **changes})
        with suppress(OSError):
            self._local[KEY] = json.dumps(self.current.values)

    def _stored(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, RecursionError):
            if isinstance(values := json.loads(self._local.get(KEY, "{}")), dict):
                return values
        return {}
