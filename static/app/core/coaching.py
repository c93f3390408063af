"""The coach's slow work, done without blocking the page: fetching its tables, and reviewing."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from app.core.downloads import reporting_delay
from app.core.effects import Services
from app.core.ports import Assets
from yams.coach import shelf, worth_for
from yams.coach.review import Review, steps
from yams.record import Record
from yams.rules import Rules, rules_for

SLICE = 0.04  # Seconds of work between two chances to draw.


def missing_coach_tables(rules: Rules) -> list[str]:
    return shelf.lacking(worth_for(rules).tables)


async def fetch_coach_tables(assets: Assets, rules: Rules) -> None:
    """Fetch the coach's tables. One that fails is left out, and is reported when it is needed."""
    for name in missing_coach_tables(rules):
        with suppress(OSError):
            shelf.provide(name, await assets.fetch(f"tables/{name}"))


async def wait_for_coach_tables(services: Services, rules: Rules) -> None:
    """The same where the player is waiting, who is told if it takes long."""
    if missing_coach_tables(rules):
        with reporting_delay(services.send):
            await fetch_coach_tables(services.browser.assets, rules)


async def review_game(
    assets: Assets, record: Record, progress: Callable[[int], None] = lambda _done: None
) -> Review:
    """The review of a game. Now and then, `progress` is told how many moves are done."""
    await fetch_coach_tables(assets, rules_for(record.rules, record.options))
    done, since = [], time.monotonic()
    for step in steps(record):
        done.append(step)
        if time.monotonic() - since > SLICE:
            progress(len(done))
            await asyncio.sleep(0.001)
            since = time.monotonic()
    return Review(tuple(done))
