"""Read the values of the JSON objects in files, saves and links, and check their types."""

from collections.abc import Mapping
from typing import Any, TypeVar

from yams.errors import BadRecord, NewerFormat, quoted
from yams.rules.text import storable

FORMAT = 1
MAX_MOVES = 30_000  # The longest game that any sheet allows has under 24,000.
MAX_TEXT = 1_000  # Characters in a name, a seed or a move.

T = TypeVar("T")


class Fields:
    """A JSON object, read with type checks. Keys ignore case; null counts as missing."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise BadRecord("this is not a Yams record: it is not a JSON object")
        self._data = by_plain_key({key: data[key] for key in data if data[key] is not None})

    def has(self, key: str) -> bool:
        return key in self._data

    def require(self, *keys: str) -> None:
        for key in keys:
            if not self.has(key):
                raise BadRecord('"{key}" is missing', key=key)

    def check_format(self, latest: int = FORMAT) -> int:
        """The version of the format, unless it is later than `latest`."""
        version = self.one("format", int, 1)
        if version > latest:
            raise NewerFormat(
                "this comes from a newer Yams (format {version}): update Yams to open it",
                version=quoted(version),
            )
        if version < 1:
            raise BadRecord("there is no format {version}", version=quoted(version))
        return int(version)

    def one(self, key: str, kind: type, default: T) -> Any | T:
        return _checked(key, self._data[key], kind) if self.has(key) else default

    def many(self, key: str, kind: type, *, gaps: bool = False) -> tuple[Any, ...]:
        items: list[object] = self.one(key, list, [])
        if len(items) > MAX_MOVES:
            raise BadRecord('"{key}" has more than {limit} entries', key=key, limit=MAX_MOVES)
        return tuple(None if gaps and item is None else _checked(key, item, kind) for item in items)


def by_plain_key(data: Mapping[str, T]) -> dict[str, T]:
    """An object with its keys in lower case. Two keys that differ only in case are refused."""
    plain: dict[str, T] = {}
    for key, value in data.items():
        if (name := str(key).strip().lower()) in plain:
            raise BadRecord("{key} is given twice", key=quoted(name))
        plain[name] = value
    return plain


def _checked(key: str, value: object, kind: type) -> object:
    if type(value) is not kind:
        raise _wrong_kind(kind, key=key, value=quoted(value))
    if isinstance(value, str):
        if len(value) > MAX_TEXT:
            raise BadRecord('"{key}" has text over {limit} characters', key=key, limit=MAX_TEXT)
        return storable(value)
    return value


def _wrong_kind(kind: type, **values: object) -> BadRecord:
    return {
        str: BadRecord('"{key}" needs text in quotes, not {value}', **values),
        int: BadRecord('"{key}" needs a whole number, not {value}', **values),
        bool: BadRecord('"{key}" needs true or false, not {value}', **values),
        list: BadRecord('"{key}" needs a list, not {value}', **values),
        dict: BadRecord('"{key}" needs an object, not {value}', **values),
    }[kind]
