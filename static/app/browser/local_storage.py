"""localStorage as a mapping."""

from collections.abc import Iterator, MutableMapping

import js

from app.browser.interop import as_os_error


class LocalStorage(MutableMapping[str, str]):
    """Texts by key. Where storage is full or blocked, it raises an OSError."""

    def __getitem__(self, key: str) -> str:
        with as_os_error():
            text = js.localStorage.getItem(key)
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        with as_os_error():
            js.localStorage.setItem(key, text)

    def __delitem__(self, key: str) -> None:
        with as_os_error():
            js.localStorage.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        with as_os_error():
            return map(str, js.Object.keys(js.localStorage).to_py())

    def __len__(self) -> int:
        return sum(1 for _ in self)
