"""A cache of the coach's data files: its value tables and its networks.

CPython reads them from the package. In the browser, the app fetches them and calls `provide`.
"""

from collections.abc import Iterable
from pathlib import Path

from yams.errors import Refusal

FOLDER = Path(__file__).parent / "tables"

_files: dict[str, bytes] = {}


class BadTable(Refusal):
    """A data file that the coach needs is missing or damaged. The game can go on without it."""


def damaged(name: str) -> BadTable:
    """Drop a damaged file, so that it is fetched again, and return the error to raise."""
    _files.pop(name, None)
    return BadTable("the coach's table {name} is damaged", name=name)


def provide(name: str, data: bytes) -> None:
    _files[name] = data


def lacking(names: Iterable[str]) -> list[str]:
    """Those of `names` that have yet to be provided or read."""
    return [name for name in names if name not in _files]


def read(name: str) -> bytes:
    if name not in _files:
        try:
            provide(name, (FOLDER / name).read_bytes())
        except OSError:
            raise BadTable("the coach's table {name} is missing", name=name) from None
    return _files[name]
