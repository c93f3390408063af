"""The player's choices: one JSON object in local storage, under `yams:settings`."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

import js
from pyodide.ffi import JsException

KEY = "yams:settings"
FORMAT = 1

T = TypeVar("T")


class Settings:
    """Each setting is read with its default, which also stands in for a value of the wrong type.

    With storage blocked or full, settings last as long as the page.
    """

    def __init__(self) -> None:
        self.values = _stored()

    def get(self, name: str, default: T) -> T:
        value = self.values.get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, /, **changes: object) -> None:
        # Another tab, or a later release, may have stored settings that this page has not seen.
        self.values = {"format": FORMAT, **self.values, **_stored(), **changes}
        with suppress(JsException):
            js.localStorage.setItem(KEY, json.dumps(self.values))

    def fill_in(self, others: Mapping[str, Any]) -> None:
        """Take from another device's settings those never chosen here, saved house rules too."""
        merged = {**others, **self.values}
        theirs, ours = others.get("house_rules"), self.values.get("house_rules")
        if isinstance(theirs, dict) and isinstance(ours, dict):
            merged["house_rules"] = theirs | ours
        self.set(**merged | {"format": FORMAT})


def _stored() -> dict[str, Any]:
    with suppress(JsException, ValueError, RecursionError):
        if isinstance(values := json.loads(js.localStorage.getItem(KEY) or "{}"), dict):
            return values
    return {}
