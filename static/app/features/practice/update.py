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
    """How a practice began, and what was open and on the table before it."""

    start: Practise
    screens: tuple[Screen, ...]
    interrupted: Match


@feature.on(Practise)
def practise(state: State, action: Practise) -> State:
    practising = state.table.mode.is_practice
    interrupted = state.part(Practice).interrupted if practising else state.match
    return state.put(Practice(action, state.screens, interrupted)).close().send(PractiseAgain())


@feature.on(PractiseAgain)
def practise_again(state: State, _action: PractiseAgain) -> State:
    practice = state.part(Practice)
    match, origin = practice.start.match, practice.start.origin
    state = state.begin(match, Mode.of(match.record.seed).for_practice)
    table = replace(state.table, practised=origin, screens_left=len(practice.screens))
    return replace(state, table=table)


@feature.on(StopPractice)
def stop_practice(state: State, _action: StopPractice) -> State:
    """Open the screens at once, which Back relies on. The game under them follows."""
    practice = state.part(Practice)
    state = replace(state, screens=practice.screens, table=replace(state.table, screens_left=0))
    return state.then(load_interrupted(practice.interrupted))


@effect
async def load_interrupted(services: Services, match: Match) -> None:
    """Read the interrupted game again, since another tab may have moved it on."""
    services.send(PracticeStopped(await services.games.load(match.record.id) or match))


@feature.on(PracticeStopped)
def go_back(state: State, action: PracticeStopped) -> State:
    return state.begin(action.match)
