"""How each puzzle was last answered, and when it comes back."""

import json
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple, Self

KEY = "yams:puzzles"
INTERVALS = (1, 3, 7)  # Days until it comes back, after no right answer, one, and two in a row.


class Progress(NamedTuple):
    """A puzzle's right answers in a row, and the day of its last answer."""

    right: int
    day: date

    @property
    def is_learned(self) -> bool:
        return self.right >= len(INTERVALS)

    def days_left(self, today: date) -> int:
        """The days until a puzzle that is not learned comes back."""
        return INTERVALS[self.right] - (today - self.day).days

    def is_due(self, today: date) -> bool:
        return not self.is_learned and self.days_left(today) <= 0

    def after(self, today: date, *, right: bool) -> Self:
        """The progress after an answer. A right one counts only when the puzzle is due."""
        if not right:
            return self._replace(right=0, day=today)
        return self._replace(right=self.right + 1, day=today) if self.is_due(today) else self


def first_answer(today: date, *, right: bool, was_a_mistake: bool) -> Progress:
    """A new puzzle's progress. One never got wrong, here or in a game, is learned at once."""
    return Progress(0 if not right else 1 if was_a_mistake else len(INTERVALS), today)


def stored_progress(local_storage: Mapping[str, str]) -> dict[str, Progress]:
    """The stored progress, by each puzzle's id."""
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return read_progress(dict(json.loads(local_storage.get(KEY, "{}"))))
    return {}


def keep_progress(local_storage: MutableMapping[str, str], new: Mapping[str, Progress]) -> None:
    """Store the progress in these puzzles beside the others', or raise an OSError."""
    local_storage[KEY] = json.dumps(write_progress({**stored_progress(local_storage), **new}))


def merge_progress(local_storage: MutableMapping[str, str], data: Mapping[str, Any]) -> None:
    """Take from an export the answers that are later than those here."""
    ours, theirs = stored_progress(local_storage), read_progress(data)
    if later := {
        key: answer
        for key, answer in theirs.items()
        if key not in ours or answer.day > ours[key].day
    }:
        keep_progress(local_storage, later)


def read_progress(data: Mapping[str, Any]) -> dict[str, Progress]:
    """Parse stored progress. A damaged entry is left out, so its puzzle is new again."""
    progress = {}
    for key, entry in data.items():
        with suppress(ValueError):
            match entry:
                case [int(right), str(day)] if right >= 0:
                    progress[key] = Progress(right, date.fromisoformat(day))
    return progress


def write_progress(progress: Mapping[str, Progress]) -> dict[str, Any]:
    return {key: [right, day.isoformat()] for key, (right, day) in progress.items()}
