"""The task that reviews finished games, and the handler that keeps a habit found in them."""

import asyncio
from contextlib import suppress

from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.core.table import Table
from app.shared.habits import HabitFound
from app.shared.results import Reviewed, awaits_review
from app.shared.reviews import review_games

PAUSE = 2  # Seconds in which the table has not changed.

feature = Feature()


@feature.task
def review_while_idle(state: State) -> Effect | None:
    """Review games at the end of one, or out of sight, until a tap changes the table."""
    is_idle = (state.game.over or state.hidden) and not state.screens
    if not is_idle or awaits_review(state):
        return None
    return review_after_a_pause(state.table, state.part(Reviewed))


@effect
async def review_after_a_pause(services: Services, _table: Table, known: Reviewed) -> None:
    await asyncio.sleep(PAUSE)
    with suppress(OSError):
        listing = await (await services.games.archive()).listing()
        async for _is_done in review_games(services, listing.games, known):
            pass


@feature.on(HabitFound)
def keep_habit(state: State, action: HabitFound) -> State:
    return state.put(action)
