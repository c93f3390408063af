"""Read the values of a sheet's JSON objects, and say where a wrong one stands."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, TypeVar

from yams.errors import BadSheet, quoted
from yams.rules.text import storable

T = TypeVar("T")
Word = TypeVar("Word", bound=StrEnum)

MAX_TEXT = 1_000


@contextmanager
def at(place: object) -> Iterator[None]:
    """Put `place` before any refusal raised in the block."""
    try:
        yield
    except BadSheet as why:
        raise BadSheet("{place}: {why}", place=place, why=why) from None


class Fields:
    """A sheet's JSON object, with only `known` keys. Keys ignore case; null counts as missing."""

    def __init__(self, data: object, *known: str) -> None:
        if not isinstance(data, Mapping):
            raise BadSheet("this must be an object, not {value}", value=quoted(data))
        self._data: dict[str, Any] = {}
        for given, value in data.items():
            key = str(given).strip().lower()
            if key not in known:
                raise BadSheet(
                    "there is no key {key}; there are {keys}",
                    key=quoted(given),
                    keys=", ".join(known),
                )
            if key in self._data:
                raise BadSheet("{key} is given twice", key=quoted(key))
            self._data[key] = value

    def get(self, key: str, default: object = None) -> Any:
        value = self._data.get(key)
        return default if value is None else value

    def has(self, key: str) -> bool:
        return self.get(key) is not None

    def require(self, *keys: str) -> None:
        for key in keys:
            if not self.has(key):
                raise BadSheet('"{key}" is missing', key=key)

    def text(self, key: str, limit: int = MAX_TEXT) -> str:
        if not isinstance(value := self.get(key, ""), str):
            raise BadSheet(
                '"{key}" needs text in quotes, not {value}', key=key, value=quoted(value)
            )
        if len(value) > limit:
            raise BadSheet('"{key}" has text over {limit} characters', key=key, limit=limit)
        return storable(value)

    def flag(self, key: str, *, default: bool = False) -> bool:
        if not isinstance(value := self.get(key, default), bool):
            raise BadSheet('"{key}" needs true or false, not {value}', key=key, value=quoted(value))
        return value

    def number(self, key: str, allowed: range, default: int = 0) -> int:
        return _within(key, self.get(key), allowed) if self.has(key) else default

    def numbers(self, key: str, allowed: range, most: int) -> tuple[int, ...]:
        return tuple(_within(key, value, allowed) for value in self.items(key, most))

    def items(self, key: str, most: int) -> Sequence[object]:
        """The list under `key`, which must not be empty. A missing one gives no items."""
        if not isinstance(items := self.get(key, ()), list | tuple):
            raise BadSheet('"{key}" needs a list, not {value}', key=key, value=quoted(items))
        if self.has(key) and not 1 <= len(items) <= most:
            raise BadSheet(
                '"{key}" needs 1 to {most} entries, not {count}',
                key=key,
                most=most,
                count=len(items),
            )
        return items

    def member(self, key: str, kind: type[Word]) -> Word:
        """The member of `kind` that the word under `key` names. The first is the default."""
        return self.choice(key, {member.value: member for member in kind})

    def choice(self, key: str, choices: Mapping[str, T]) -> T:
        """What the word under `key` stands for among `choices`. The first is the default."""
        word = self.get(key, next(iter(choices)))
        if not isinstance(word, str) or word.strip().lower() not in choices:
            raise BadSheet(
                '"{key}" cannot be {value}; it can be {choices}',
                key=key,
                value=quoted(word),
                choices=", ".join(choices),
            )
        return choices[word.strip().lower()]


def _within(key: str, value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise BadSheet(
            '"{key}" needs a whole number from {least} to {most}, not {value}',
            key=key,
            least=allowed[0],
            most=allowed[-1],
            value=quoted(value),
        )
    return value
