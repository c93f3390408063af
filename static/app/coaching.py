"""The coach's slow work, done so that the page stays alive: fetching tables, and reviewing."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from app import assets
from yams.coach import shelf, worth_for
from yams.coach.review import Review, steps
from yams.record import Record
from yams.rules import Rules, rules_for

SLICE = 0.04  # Seconds of thought between two chances to draw.


def missing_tables(rules: Rules) -> list[str]:
    return shelf.lacking(worth_for(rules).tables)


async def fetch_tables(rules: Rules) -> None:
    """A table that cannot be had is left out: the coach says so when it comes to need it."""
    for name in missing_tables(rules):
        with suppress(OSError):
            shelf.provide(name, await assets.fetch(f"tables/{name}"))


async def reviewed(record: Record, progress: Callable[[int], None]) -> Review:
    """The review of a game. Now and then, `progress` hears how many moves are done."""
    await fetch_tables(rules_for(record.rules, record.options))
    done, since = [], time.monotonic()
    for step in steps(record):
        done.append(step)
        if time.monotonic() - since > SLICE:
            progress(len(done))
            await asyncio.sleep(0.001)
            since = time.monotonic()
    return Review(tuple(done))
