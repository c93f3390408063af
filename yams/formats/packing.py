"""Bytes, sheets and other data as text that can stand in a link."""

import json
import zlib
from binascii import a2b_base64, b2a_base64

from yams.errors import BadRecord
from yams.rules import Rules

_MAX_BYTES = 100_000


def cut_off() -> BadRecord:
    return BadRecord("the link is cut off: ask for it again, and copy all of it")


def changed() -> BadRecord:
    return BadRecord("the link was changed on its way: ask for it again")


def pack_sheet(rules: Rules) -> str:
    return pack(rules.to_dict())


def pack(data: object, head: bytes = b"") -> str:
    """Compress data of JSON's types into text for a link, after any bytes in `head`."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return to_base64(zlib.compress(head + text.encode(), level=9))


def unpack(text: str) -> object:
    return unpack_with_head(text, 0)[1]


def unpack_with_head(text: str, size: int) -> tuple[bytes, object]:
    """The `size` bytes that were packed before the data, and the data."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(from_base64(text), _MAX_BYTES)
        unpacked = json.loads(data[size:].decode()) if inflater.eof else None
    except (zlib.error, ValueError, RecursionError):
        raise changed() from None
    if unpacked is None:
        raise cut_off()
    return data[:size], unpacked


def to_base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")


def from_base64(text: str) -> bytes:
    whole = text[:-1] if len(text) % 4 == 1 else text  # A lone last character holds no byte.
    return a2b_base64(whole.replace("-", "+").replace("_", "/") + "==")
