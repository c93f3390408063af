"""The handlers of practice."""

from dataclasses import replace

from app.core.effects import Services, effect
from app.core.feature import Feature
from app.core.modes import Mode
from app.core.state import Screen, State
from app.core.value import Value
from app.features.practice.actions import PracticeStopped, Practise, PractiseAgain, StopPractice
from app.features.practice.view import decorate
from yams.match import Match

feature = Feature(decorate=decorate)


class Practice(Value):
    """How a practice began, and what was open before it."""

    start: Practise
    screens: tuple[Screen, ...]


@feature.on(Practise)
def practise(state: State, action: Practise) -> State:
    return state.put(Practice(action, state.screens)).close().send(PractiseAgain())


@feature.on(PractiseAgain)
def practise_again(state: State, _action: PractiseAgain) -> State:
    practice = state.part(Practice)
    match, origin = practice.start.match, practice.start.origin
    interrupted = state.table.interrupted or state.match
    state = state.begin(match, practice.start.mode or Mode.of(match.record.seed).for_practice)
    table = replace(
        state.table, practised=origin, interrupted=interrupted, screens_left=len(practice.screens)
    )
    return replace(state, table=table)


@feature.on(StopPractice)
def stop_practice(state: State, _action: StopPractice) -> State:
    """Open the screens at once, which Back relies on. The game under them follows."""
    if not (interrupted := state.table.interrupted):
        return state
    table = replace(state.table, screens_left=None)
    state = replace(state, screens=state.part(Practice).screens, table=table)
    return state.then(load_interrupted(interrupted))


@effect
async def load_interrupted(services: Services, match: Match) -> None:
    """Read the interrupted game again, since another tab may have moved it on."""
    services.send(PracticeStopped(await services.games.load(match.record.id) or match))


@feature.on(PracticeStopped)
def go_back(state: State, action: PracticeStopped) -> State:
    return state.begin(action.match)
