"""The handlers of the guided game. It is a practice, so nothing of it is saved."""

import json
from contextlib import suppress

from app.core.actions import Begin
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.modes import Mode
from app.core.state import State
from app.features.first_game.actions import (
    BEFORE_GUIDED,
    LearnToPlay,
    PlayForReal,
    ResumeGuidedGame,
)
from app.features.first_game.script import GuidedMatch
from app.features.first_game.tips import opening_words
from app.features.first_game.view import decorate, game_under_way
from app.features.play.actions import Rematch
from app.features.practice.actions import Practise
from app.shared.solo import own_name
from yams.dice import new_seed
from yams.record import Record

feature = Feature(decorate=decorate)


@feature.on(LearnToPlay)
def learn_to_play(state: State, _action: LearnToPlay) -> State:
    return state.then(begin_guided_game(own_name(state.settings)))


@effect
def begin_guided_game(services: Services, player: str) -> None:
    match = GuidedMatch.of(Record("yams", (player,), seed=new_seed()))
    services.send(Practise(match, mode=Mode.GUIDED))
    services.browser.display.announce(opening_words(match.game.rules))


@feature.task
def return_here_after_a_reload(state: State) -> Effect | None:
    table = state.table
    if table.mode is not Mode.GUIDED or not table.interrupted:
        return None
    return remember(table.interrupted.record.id, table.match.record)


@effect
def remember(services: Services, interrupted_id: str, record: Record) -> None:
    """Note the game in the tab's history. Once it has a throw, no later visit is a first one."""
    text = json.dumps(record.to_data())
    services.browser.page.remember_game(interrupted_id + BEFORE_GUIDED + text)
    if record.moves:
        with suppress(OSError):
            services.games.store.note_seen(record.seed)


@feature.on(ResumeGuidedGame)
def resume(state: State, action: ResumeGuidedGame) -> State:
    try:
        match = GuidedMatch.of(Record.from_data(json.loads(action.record)))
    except ValueError:
        return state
    return state.send(Practise(match, mode=Mode.GUIDED))


@feature.on(PlayForReal)
def play_for_real(state: State, _action: PlayForReal) -> State:
    match = game_under_way(state.table)
    return state.send(Begin(match) if match else Rematch())
