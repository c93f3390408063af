"""The lessons that the player has finished: for each principle's name, the last day of it."""

import json
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from datetime import date
from typing import Any

KEY = "yams:lessons"


def stored_lessons(local_storage: Mapping[str, str]) -> dict[str, date]:
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return read_lessons(dict(json.loads(local_storage.get(KEY, "{}"))))
    return {}


def keep_lessons(local_storage: MutableMapping[str, str], new: Mapping[str, date]) -> None:
    """Store these beside the others, each with the later of its days, or raise an OSError."""
    ours = stored_lessons(local_storage)
    if later := {name: day for name, day in new.items() if name not in ours or day > ours[name]}:
        local_storage[KEY] = json.dumps(write_lessons(ours | later))


def read_lessons(data: Mapping[str, Any]) -> dict[str, date]:
    """Parse stored lessons. A damaged entry is left out, and a name that no course has is kept."""
    finished = {}
    for name, day in data.items():
        with suppress(ValueError, TypeError):
            finished[name] = date.fromisoformat(day)
    return finished


def write_lessons(finished: Mapping[str, date]) -> dict[str, str]:
    return {name: day.isoformat() for name, day in finished.items()}
