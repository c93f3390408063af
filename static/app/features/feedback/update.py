"""The handlers that give each move, and the end of a game, its cue."""

import asyncio

from app.core.actions import MatchChanged
from app.core.effects import Services, effect
from app.core.feature import Feature
from app.core.modes import Computer, Friend, seat_to_play
from app.core.state import State
from app.features.feedback.actions import MovedOutOfSight
from app.features.feedback.cues import ENDINGS, Cue, cue_for
from app.features.feedback.synthesis import RATE, samples
from app.features.result.actions import Ended
from app.storage.settings import HAPTICS, SOUND
from yams.match import Match

feature = Feature()


@feature.on(MatchChanged)
def give_feedback(state: State, action: MatchChanged) -> State:
    return _with_cue(state, action.before, state.match) if action.before else state


@feature.on(MovedOutOfSight)
def give_feedback_out_of_sight(state: State, action: MovedOutOfSight) -> State:
    return _with_cue(state, action.before, action.after)


@feature.on(Ended)
def give_feedback_on_the_end(state: State, action: Ended) -> State:
    cue, settings = ENDINGS[action.outcome], state.settings
    return state.then(play_cue(cue, sound=settings[SOUND], vibrate=settings[HAPTICS]))


def _with_cue(state: State, before: Match, after: Match) -> State:
    if not (cue := cue_for(before, after)):
        return state
    mover = seat_to_play(before)
    is_called = isinstance(mover, Friend) and state.table.persons_turn
    vibrate = state.settings[HAPTICS] and (is_called or not isinstance(mover, Computer | Friend))
    return state.then(play_cue(cue, sound=state.settings[SOUND], vibrate=vibrate))


@effect
async def play_cue(services: Services, cue: Cue, *, sound: bool, vibrate: bool) -> None:
    await asyncio.sleep(0.02)  # After the paint, yet soon enough for Safari to allow a sound.
    if sound:
        services.browser.device.play_sound(await samples(cue.sound), RATE)
    if vibrate:
        services.browser.device.vibrate(cue.vibration)
