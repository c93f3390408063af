"""A cache of the coach's data files: its value tables and its networks.

CPython reads them from the package. In the browser, the app fetches them and calls `provide`.
Each is the CRC-32 of the rest, a line of JSON, and a body.
"""

import json
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from yams.errors import Refusal
from yams.rules import Rules

FOLDER = Path(__file__).parents[1] / "tables"

CHECKSUM_BYTES = 4

_files: dict[str, bytes] = {}


class BadTable(Refusal):
    """A data file that the coach needs is missing or damaged. The game can go on without it."""


def discard(name: str) -> BadTable:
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


def fingerprint(rules: Rules) -> str:
    """The fingerprint that a file for these rules carries. Locking makes no difference."""
    return replace(rules, missed_nomination_locks=False).fingerprint


def pack(
    name: str, version: int, made_for: str, header: Mapping[str, object], body: bytes
) -> bytes:
    """The bytes of a file for the rules with the fingerprint `made_for`."""
    facts = {"format": version, "name": name, "fingerprint": made_for, **header}
    rest = json.dumps(facts, separators=(",", ":")).encode() + b"\n" + body
    return zlib.crc32(rest).to_bytes(CHECKSUM_BYTES) + rest


def unpack(name: str, version: int, made_for: str) -> tuple[dict[str, Any], memoryview]:
    """The header and body of a file, which must be whole and packed with these same facts."""
    data = read(name)
    header = header_of(data)
    if [header.get(key) for key in ("format", "name", "fingerprint")] != [version, name, made_for]:
        raise discard(name)
    return header, memoryview(data)[data.index(b"\n", CHECKSUM_BYTES) + 1 :]


def header_of(data: bytes) -> dict[str, Any]:
    """A file's header, which is empty if the file is damaged."""
    checksum, rest = data[:CHECKSUM_BYTES], memoryview(data)[CHECKSUM_BYTES:]
    if not rest or zlib.crc32(rest) != int.from_bytes(checksum):
        return {}
    return dict(json.loads(data[CHECKSUM_BYTES : data.index(b"\n", CHECKSUM_BYTES)]))
