"""Merge imported games with those already stored, without duplicates or losses."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from hashlib import sha256

from yams.record import Record

Find = Callable[[str], Awaitable[Record | None]]


async def place(record: Record, find: Find) -> Record | None:
    """An imported record with the id to store it under, or None if it adds nothing.

    It replaces an earlier state of the same game. If their moves differ, it gets a new id.
    """
    game_id = record.id or _fingerprint(record)
    while known := await find(game_id):
        if known.continues(record):
            return None
        if record.continues(known):
            helped = record.helped or known.helped
            return replace(record, id=game_id, helped=helped, seen=record.seen or known.seen)
        game_id = _fingerprint(replace(record, id=game_id))
    return replace(record, id=game_id)


def _fingerprint(record: Record) -> str:
    """An id that the same game gets every time that it is imported."""
    facts = [record.id, record.rules, record.options, record.players, record.seed, record.moves]
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]
