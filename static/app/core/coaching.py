"""The coach's slow work, done without blocking the page: getting ready, and reviewing."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from app.core.actions import CoachPreparing
from app.core.downloads import reporting_delay
from app.core.effects import Services
from app.core.ports import Browser
from app.storage.estimates import keep_estimate, restore_estimate
from yams.coach import shelf, worth_for
from yams.coach.review import Review, steps
from yams.record import Record
from yams.rules import Rules

SLICE = 0.04  # Seconds of work between two chances to draw.
SLICE_IN_PLAY = 0.008  # The same while the player may be tapping.
REST = 0.003  # Seconds between those. Pyodide's shorter sleeps leave the browser no time to draw.


def is_coach_ready(rules: Rules) -> bool:
    worth = worth_for(rules)
    return worth.is_prepared and not shelf.lacking(worth.tables)


async def fetch_coach_tables(browser: Browser, rules: Rules) -> None:
    """Fetch the coach's tables. One that fails is left out, and is reported when it is needed."""
    for name in shelf.lacking(worth_for(rules).tables):
        with suppress(OSError):
            shelf.provide(name, await browser.assets.fetch(f"tables/{name}"))


async def prepare_estimate(
    browser: Browser, rules: Rules, progress: Callable[[float], None] = lambda _share: None
) -> None:
    """Work out what the coach needs for a sheet without tables, unless that was stored."""
    worth, release = worth_for(rules), browser.page.release()
    if worth.is_prepared or restore_estimate(browser.local_storage, release, rules):
        return
    since, reported = time.monotonic(), -1.0
    for share in worth.prepare():
        if share - reported >= 0.05:
            progress(reported := share)
        if time.monotonic() - since > SLICE_IN_PLAY:
            await asyncio.sleep(REST)
            since = time.monotonic()
    keep_estimate(browser.local_storage, release, rules)


async def wait_for_coach(services: Services, rules: Rules) -> None:
    """Do both where the player is waiting, who is told how it goes."""
    if is_coach_ready(rules):
        return
    with reporting_delay(services.send):
        await fetch_coach_tables(services.browser, rules)
    try:
        await prepare_estimate(
            services.browser, rules, lambda it: services.send(CoachPreparing(it))
        )
    finally:
        services.send(CoachPreparing(None))


async def review_game(
    browser: Browser, record: Record, progress: Callable[[int], None] = lambda _done: None
) -> Review:
    """The review of a game. Now and then, `progress` is told how many moves are done."""
    await fetch_coach_tables(browser, record.ruleset)
    await prepare_estimate(browser, record.ruleset)
    done, since = [], time.monotonic()
    for step in steps(record):
        done.append(step)
        if time.monotonic() - since > SLICE:
            progress(len(done))
            await asyncio.sleep(0.001)
            since = time.monotonic()
    return Review(tuple(done))
