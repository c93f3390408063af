"""Merge imported games with those already stored, without duplicates or losses."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from hashlib import sha256

from yams.record import NamedRules, Record

Find = Callable[[str], Awaitable[Record | None]]


async def place(record: Record, find: Find) -> Record | None:
    """An imported record with the id to store it under, or None if it adds nothing.

    Of two states of one game, the later is kept, with the marks and rivals of both. If they have
    gone different ways, it gets a new id.
    """
    game_id = record.id or _fingerprint(record)
    while known := await find(game_id):
        if known.supersedes(record):
            merged = _with_notes_of(record, known)
            return None if merged == known else merged
        if record.supersedes(known):
            return replace(_with_notes_of(known, record), id=game_id)
        game_id = _fingerprint(replace(record, id=game_id))
    return replace(record, id=game_id)


def _with_notes_of(earlier: Record, later: Record) -> Record:
    return replace(
        later.with_rivals(*earlier.rivals),
        helped=later.helped or earlier.helped,
        seen=later.seen or earlier.seen,
        final=later.final or (earlier.final and earlier.moves == later.moves),
        finished=later.finished or earlier.finished,
    )


def _fingerprint(record: Record) -> str:
    """An id that the same game gets every time that it is imported."""
    named = NamedRules.of(record.rules)
    facts = [record.id, *named, record.players, record.seed, record.moves]
    facts += [] if named.game else [record.rules.to_dict()]
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]
