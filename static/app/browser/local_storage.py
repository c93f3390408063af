"""localStorage as a mapping."""

from collections.abc import Iterator, MutableMapping
from functools import cached_property
from typing import Any

import js

from app.browser.interop import as_os_error


class LocalStorage(MutableMapping[str, str]):
    """Texts by key. Where storage is full or blocked, it raises an OSError."""

    @cached_property
    def _storage(self) -> Any:
        return js.localStorage

    def __getitem__(self, key: str) -> str:
        with as_os_error():
            text = self._storage.getItem(key)
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        with as_os_error():
            self._storage.setItem(key, text)

    def __delitem__(self, key: str) -> None:
        with as_os_error():
            self._storage.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        with as_os_error():
            return map(str, js.Object.keys(self._storage).to_py())

    def __len__(self) -> int:
        return sum(1 for _ in self)
