"""Seeded dice: the same seed throws the same faces, on any machine.

A die is the SHA-256 of the UTF-8 text `SEAT:TURN:THROW:INDEX:SEED`, read as a big-endian
number, modulo 6, plus 1. Seat and index count from 0, turn and throw from 1, and the index
runs over the dice thrown that time. No Python release can change that, and since 2**256 is
four more than a multiple of six, no face is favoured by as much as one part in 10**76.
"""

import os
from functools import lru_cache
from hashlib import sha256

from yams.rules import Dice


def new_seed() -> str:
    """A new seed: 64 bits from the system's randomness, in hex."""
    return os.urandom(8).hex()


def throw_dice(seed: str, *, seat: int, turn: int, throw: int, count: int) -> Dice:
    """The `count` dice of one throw. Throwing fewer gives the first few of the same dice.

    >>> throw_dice("pips", seat=0, turn=1, throw=1, count=5)
    (3, 5, 3, 3, 2)
    """
    text, starts = encoded(seed), prefixes(seat, turn, throw, count)
    return tuple([int.from_bytes(sha256(start + text).digest()) % 6 + 1 for start in starts])


@lru_cache(maxsize=1024)
def prefixes(seat: int, turn: int, throw: int, count: int) -> tuple[bytes, ...]:
    """What is hashed before the seed, for each die of a throw."""
    return tuple(f"{seat}:{turn}:{throw}:{index}:".encode() for index in range(count))


def encoded(seed: str) -> bytes:
    return seed.encode(errors="surrogatepass")
