"""How each puzzle was first and last answered, and when it comes back."""

import json
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple, Self

KEY = "yams:puzzles"
INTERVALS = (1, 3, 7)  # Days until it comes back, after no right answer, one, and two in a row.


class FirstAnswer(NamedTuple):
    """The answer that counts for the rating. These sort in the order that they were given."""

    day: date
    number: int  # How many puzzles had been answered before on its device.
    right: bool


class Progress(NamedTuple):
    """A puzzle's right answers in a row, the day of its last answer, and its first answer."""

    right: int
    day: date
    first: FirstAnswer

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
        in_a_row = self.right + self.is_due(today) if right else 0
        return self._replace(right=in_a_row, day=today)

    def merge(self, other: Self) -> Self:
        """The later last answer and the earlier first one. Of two on one day, a miss is first."""
        first = min(self.first, other.first, key=lambda it: (it.day, it.right, it.number))
        return (other if other.day > self.day else self)._replace(first=first)


def first_progress(first: FirstAnswer, *, was_a_mistake: bool) -> Progress:
    """A new puzzle's progress. One never got wrong, here or in a game, is learned at once."""
    in_a_row = 0 if not first.right else 1 if was_a_mistake else len(INTERVALS)
    return Progress(in_a_row, first.day, first)


def stored_progress(local_storage: Mapping[str, str]) -> dict[str, Progress]:
    """The stored progress, by each puzzle's id."""
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return read_progress(dict(json.loads(local_storage.get(KEY, "{}"))))
    return {}


def keep_progress(local_storage: MutableMapping[str, str], new: Mapping[str, Progress]) -> None:
    """Store the progress in these puzzles beside the others', or raise an OSError."""
    local_storage[KEY] = json.dumps(write_progress({**stored_progress(local_storage), **new}))


def merge_progress(local_storage: MutableMapping[str, str], data: Mapping[str, Any]) -> None:
    """Take from an export the answers that are not here."""
    ours, theirs = stored_progress(local_storage), read_progress(data)
    if merged := {key: ours.get(key, answer).merge(answer) for key, answer in theirs.items()}:
        keep_progress(local_storage, merged)


def read_progress(data: Mapping[str, Any]) -> dict[str, Progress]:
    """Parse stored progress. A damaged entry is left out, so its puzzle is new again."""
    progress = {}
    for key, entry in data.items():
        with suppress(ValueError):
            match entry:
                case [int(right), str(day), *first] if right >= 0:
                    last = date.fromisoformat(day)
                    assumed = FirstAnswer(last, 0, right >= len(INTERVALS))
                    progress[key] = Progress(right, last, _read_first(first) or assumed)
    return progress


def _read_first(fields: list[Any]) -> FirstAnswer | None:
    """An entry's first answer, unless that is damaged or was stored before there was a rating."""
    with suppress(ValueError):
        match fields:
            case [str(day), int(number), bool(right)]:
                return FirstAnswer(date.fromisoformat(day), number, right)
    return None


def write_progress(progress: Mapping[str, Progress]) -> dict[str, Any]:
    return {
        key: [right, day.isoformat(), first.day.isoformat(), first.number, first.right]
        for key, (right, day, first) in progress.items()
    }
