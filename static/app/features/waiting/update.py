"""The handlers that fill in what is waiting, and show it to a player who is back on a later day."""

from dataclasses import replace
from datetime import date

from app.core.action import Event
from app.core.effects import Effect, Services, effect, send
from app.core.feature import Feature
from app.core.state import State
from app.core.value import Value
from app.features.waiting.reading import WaitingRead, read_waiting
from app.features.waiting.view import Waiting, decorate, rows
from app.shared.daily import wait_for_another_day
from yams.rules import Rules

feature = Feature(decorate=decorate)


class RowsShown(Event):
    """The list has had rows with these keys, in this order."""

    order: tuple[str, ...]


class Sighting(Value):
    """The day on which a game that is not under way came into sight, and how far it was."""

    game: tuple[str, int, int] | None = None  # Its id, and how many moves and undos it had.
    day: date = date.max


class CameIntoSight(Event):
    """The page is shown again, or a game has been opened or ended."""

    sighting: Sighting


@feature.task
def read_while_in_sight(state: State) -> Effect | None:
    """Read on each return to the list, since a screen or another tab may have changed it."""
    in_sight = state.table.welcome and not state.screens and not state.hidden
    return read_each_day(state.game.rules) if in_sight else None


@effect
async def read_each_day(services: Services, rules: Rules) -> None:
    device = services.browser.device
    while True:
        today = device.today()
        services.send(WaitingRead(await read_waiting(services, rules, today)))
        await wait_for_another_day(device, today)


@feature.on(WaitingRead)
def keep_what_was_found(state: State, action: WaitingRead) -> State:
    return state.put(replace(state.part(Waiting), found=action.found))


@feature.task
def note_the_order(state: State) -> Effect | None:
    return send(RowsShown(tuple(rows(state)))) if state.table.welcome else None


@feature.on(RowsShown)
def keep_order(state: State, action: RowsShown) -> State:
    return state.put(replace(state.part(Waiting), order=action.order))


@feature.task
def note_the_day(state: State) -> Effect | None:
    if state.hidden or not state.table.can_welcome:
        return None
    record = state.match.record
    return read_day((record.id, len(record.moves), len(record.edits)))


@effect
def read_day(services: Services, game: tuple[str, int, int]) -> None:
    services.send(CameIntoSight(Sighting(game, services.browser.device.today())))


@feature.on(CameIntoSight)
def welcome_on_a_later_day(state: State, action: CameIntoSight) -> State:
    """An installed app is seldom launched anew: it comes back from the background."""
    before, now = state.part(Sighting), action.sighting
    if before.game == now.game and before.day < now.day:
        state = replace(state, table=replace(state.table, welcome=True)).put(Waiting())
    return state.put(now)
