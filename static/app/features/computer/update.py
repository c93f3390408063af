"""The task that plays for the computer, and its handlers."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from app.core.action import Action
from app.core.actions import MatchChanged
from app.core.downloads import RETRY
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.modes import Computer
from app.core.state import State
from app.core.value import Value
from app.features.computer.actions import (
    ComputerMoved,
    LevelUnknown,
    Skip,
    ToggleFastPace,
    ValueTableMissing,
)
from app.features.computer.view import decorate
from app.shared.coaching import prepare_endgame, wait_for_coach
from app.storage.settings import PACE, Setting
from app.text.errors import explain
from app.text.i18n import _
from yams import Game
from yams.coach import BadTable
from yams.coach.play.levels import LEVELS
from yams.coach.play.opponent import choose, improvise
from yams.errors import BadSetup
from yams.match import Match, Step, ThrowDice
from yams.moves import Move

PAUSES = {"slow": 1.5, "normal": 0.85, "fast": 0.3}  # Seconds between two steps.
SKIP_PAUSE = 0.02  # Long enough for the tap on Skip to be painted.
USUAL_PACE = Setting("usual_pace", "normal", ("slow", "normal"))  # What Slower goes back to.

feature = Feature(decorate=decorate)


class Status(Value):
    """How the computer is playing at present."""

    skipping: bool = False  # Until a person is to play.
    improvising: bool = False  # For want of a level, until another game is opened.


@feature.task
def next_step(state: State) -> Effect | None:
    """Take the computer's next step, if it is to play and can be watched."""
    seat, status = state.table.to_play, state.part(Status)
    if not isinstance(seat, Computer) or state.screens or state.hidden:
        return None
    return take_step(state.match, seat, status)


@effect
async def take_step(services: Services, match: Match, computer: Computer, status: Status) -> None:
    pace = services.settings.current[PACE]  # As an argument, a change would restart the pause.
    await asyncio.sleep(SKIP_PAUSE if status.skipping else PAUSES[pace])
    if status.improvising:
        services.send(ComputerMoved(_steps(match, improvise, status)))
        return
    while True:  # It waits for its value table: worse play would still count as its level.
        await wait_for_coach(services, match.game.rules)
        if computer.level == LEVELS[-1]:
            await prepare_endgame(match.game)
        try:
            outcome: Action = ComputerMoved(
                _steps(match, lambda game: choose(game, computer.level), status)
            )
        except BadTable:
            services.send(ValueTableMissing())
            await asyncio.sleep(RETRY)
            continue
        except BadSetup as why:
            outcome = LevelUnknown(explain(why))
        services.send(outcome)
        return


def _steps(match: Match, decide: Callable[[Game], Move], status: Status) -> tuple[Step, ...]:
    """One throw, hold or box or, when skipping, all of them to the end of the turn."""
    game = match.game
    step = ThrowDice() if game.turn.awaits_roll else match.step_towards(decide(game))
    if status.skipping and (later := match.take(step)).game.turn.dice:
        return (step, *_steps(later, decide, status))
    return (step,)


@feature.on(ComputerMoved)
def play_steps(state: State, action: ComputerMoved) -> State:
    return state.play(*action.steps)


@feature.on(ValueTableMissing)
def say_why_it_waits(state: State, _action: ValueTableMissing) -> State:
    waiting = _("The computer is waiting for a part of Yams to download. Check the connection.")
    return state if waiting in state.notes.values() else state.note(waiting)


@feature.on(LevelUnknown)
def improvise_from_now_on(state: State, action: LevelUnknown) -> State:
    instead = _("The computer plays on without the coach, and less well.")
    status = replace(state.part(Status), improvising=True)
    return state.put(status).note(action.reason, instead, topic="coach")


@feature.on(MatchChanged)
def reset_status(state: State, action: MatchChanged) -> State:
    if not action.before:
        return state.put(Status())
    status = state.part(Status)
    is_skipped = status.skipping and not state.table.computers_turn
    return state.put(replace(status, skipping=False)) if is_skipped else state


@feature.on(Skip)
def skip(state: State, _action: Skip) -> State:
    return state.put(replace(state.part(Status), skipping=True))


@feature.on(ToggleFastPace)
def toggle_fast_pace(state: State, _action: ToggleFastPace) -> State:
    pace = state.settings[PACE]
    if pace == "fast":
        return state.set(PACE, state.settings[USUAL_PACE])
    return state.set(USUAL_PACE, pace).set(PACE, "fast")
