"""The coach's slow work, done without blocking the page: getting ready, and reviewing."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from app.core.action import Event
from app.core.downloads import reporting_delay
from app.core.effects import Services
from app.core.ports import Browser
from app.storage.estimates import keep_estimate, restore_estimate
from yams import Game
from yams.coach import valuation_for
from yams.coach.play.endgame import endgame_of
from yams.coach.teach.review import Review, reviewed_moves, steps
from yams.coach.values import data_files
from yams.match import Match
from yams.rules import Rules

SLICE = 0.04  # Seconds of work between two chances to draw.
SLICE_IN_PLAY = 0.008  # The same while the player may be tapping.
REST = 0.003  # Seconds between those. Pyodide's shorter sleeps leave the browser no time to draw.

T = TypeVar("T")


class CoachPreparing(Event):
    """The coach, which someone is waiting for, has done this share of its work, or None: all."""

    share: float | None


async def in_slices(work: Iterable[T], seconds: float) -> AsyncIterator[T]:
    """The items of slow work, with a rest each time that it has gone on for so long."""
    since = time.monotonic()
    for item in work:
        yield item
        if time.monotonic() - since > seconds:
            await asyncio.sleep(REST)
            since = time.monotonic()


def is_coach_ready(game: Game) -> bool:
    """Whether advice on this position would come at once."""
    endgame = endgame_of(game)
    return _knows_sheet(game.rules) and (not endgame or endgame.is_prepared)


def _knows_sheet(rules: Rules) -> bool:
    valuation = valuation_for(rules)
    return valuation.is_prepared and not data_files.lacking(valuation.files)


async def fetch_coach_files(browser: Browser, names: Iterable[str]) -> None:
    """Fetch the coach's files. One that fails to come is reported when it is needed."""
    for name in data_files.lacking(names):
        with suppress(OSError):
            data_files.provide(name, await browser.assets.fetch(f"tables/{name}"))


async def fetch_value_tables(browser: Browser, rules: Rules) -> None:
    await fetch_coach_files(browser, valuation_for(rules).files)


async def prepare_estimate(
    browser: Browser, rules: Rules, progress: Callable[[float], None] = lambda _share: None
) -> None:
    """Work out what the coach needs for a sheet without value tables, unless that was stored."""
    valuation, release = valuation_for(rules), browser.page.release()
    if valuation.is_prepared or restore_estimate(browser.local_storage, release, rules):
        return
    reported = -1.0
    async for share in in_slices(valuation.prepare(), SLICE_IN_PLAY):
        if share - reported >= 0.05:
            progress(reported := share)
    keep_estimate(browser.local_storage, release, rules)


async def prepare_endgame(game: Game) -> None:
    """Work out the chances of winning, if this turn is played for them."""
    if endgame := endgame_of(game):
        async for _step in in_slices(endgame.prepare(), SLICE_IN_PLAY):
            pass


async def prepare_coach(browser: Browser, game: Game) -> None:
    """Get all that advice on this position needs."""
    await fetch_value_tables(browser, game.rules)
    await prepare_estimate(browser, game.rules)
    await prepare_endgame(game)


async def wait_for_coach(services: Services, rules: Rules) -> None:
    """Get ready for a sheet where the player is waiting, who is told how it goes."""
    if _knows_sheet(rules):
        return
    with reporting_delay(services.send):
        await fetch_value_tables(services.browser, rules)
    try:
        await prepare_estimate(
            services.browser, rules, lambda share: services.send(CoachPreparing(share))
        )
    finally:
        services.send(CoachPreparing(None))


async def review_game(
    browser: Browser, match: Match, progress: Callable[[int], None] | None = None
) -> Review:
    """The review of a game. If someone is waiting, `progress` is told how many moves are done."""
    await prepare_coach(browser, match.positions[0])
    done, moves = [], len(match.record.moves)
    to_come = [match.positions[index] for index in reviewed_moves(match.record)] + [match.game]
    async for step in in_slices(steps(match.record), SLICE if progress else SLICE_IN_PLAY):
        done.append(step)
        await prepare_endgame(to_come[len(done)])
        if progress and len(done) % (moves // 20 + 1) == 0:
            progress(len(done))
    return Review(tuple(done))
