"""The handlers that read a finished game's standing, and share its result."""

import asyncio
from contextlib import suppress

from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.features.result.actions import (
    ConfirmCopy,
    CopyRefused,
    CopyResult,
    ShareResult,
    StandingRead,
)
from app.features.result.standing import Standing, standing_of, standing_on_table
from app.features.result.view import Confirmation, TextToCopy, decorate, has_result
from app.features.result.words import shared_text
from app.shared.daily import picture
from app.shared.sharing import copy, share
from app.shared.stored import credited_to_owner
from app.storage.database import RECORDS
from yams.match import Match

PAINT = 0.1  # Seconds left for the last move to be painted, before the stored games are read.
CONFIRMATION = 3  # Seconds for which the button says "Copied".

feature = Feature(decorate=decorate)


@feature.task
def read_while_in_sight(state: State) -> Effect | None:
    """Read the standing on each return to the table: the games or the date may have changed."""
    in_sight = has_result(state) and not state.screens and not state.hidden
    return read_standing(state.match) if in_sight else None


@effect
async def read_standing(services: Services, match: Match) -> None:
    await asyncio.sleep(PAINT)
    browser, standing = services.browser, Standing()
    with suppress(OSError):
        games, is_whole = await (await services.games.archive()).listing()
        # A newer release's game is left out too, and could be the best.
        if is_whole and {game.id for game in games} >= {*await browser.database.keys(RECORDS)}:
            games = credited_to_owner(games, services.settings.current)
            standing = standing_of(match, games, browser.device.today())
    services.send(StandingRead(standing))


@feature.on(StandingRead)
def keep_standing(state: State, action: StandingRead) -> State:
    return state.put(action.standing)


@feature.on(ShareResult)
def share_result(state: State, _action: ShareResult) -> State:
    return state.then(share(*_text_and_link(state), otherwise=CopyResult()))


@feature.on(CopyResult)
def copy_result(state: State, _action: CopyResult) -> State:
    if not has_result(state):  # The table changed while the share sheet was failing.
        return state
    text = "\n".join(filter(None, _text_and_link(state)))
    return state.then(copy(text, copied=ConfirmCopy(shown=True), refused=CopyRefused(text)))


@feature.on(ConfirmCopy)
def confirm_copy(state: State, action: ConfirmCopy) -> State:
    return state.put(Confirmation(action.shown))


@feature.task
def confirm_briefly(state: State) -> Effect | None:
    return end_confirmation() if state.part(Confirmation).shown else None


@effect
async def end_confirmation(services: Services) -> None:
    await asyncio.sleep(CONFIRMATION)
    services.send(ConfirmCopy(shown=False))


@feature.on(CopyRefused)
def show_text(state: State, action: CopyRefused) -> State:
    return state.open(TextToCopy(action.text))


def _text_and_link(state: State) -> tuple[str, str]:
    link = state.device.address if state.device.is_public else ""
    return shared_text(state.match, standing_on_table(state), picture(state)), link
