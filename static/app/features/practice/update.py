"""The handlers of practice."""

from dataclasses import replace

from app.core.actions import Practise
from app.core.effects import Services, effect
from app.core.feature import Feature
from app.core.modes import Mode
from app.core.state import Screen, State
from app.core.value import Value
from app.features.practice.actions import PracticeStopped, PractiseAgain, StopPractice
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
    start = state.part(Practice).start
    state = state.begin(start.match, Mode.of(start.match.record.seed).for_practice)
    return replace(state, table=replace(state.table, practised=start.origin))


@feature.on(StopPractice)
def stop_practice(state: State, _action: StopPractice) -> State:
    return state.then(load_interrupted(state.part(Practice).interrupted))


@effect
async def load_interrupted(services: Services, match: Match) -> None:
    """Read the interrupted game again, since another tab may have moved it on."""
    services.send(PracticeStopped(await services.games.load(match.record.id) or match))


@feature.on(PracticeStopped)
def go_back(state: State, action: PracticeStopped) -> State:
    return replace(state.begin(action.match), screens=state.part(Practice).screens)
