"""The handlers of the ladder."""

from collections.abc import Mapping
from dataclasses import replace

from app.core.action import Event
from app.core.actions import Begin
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.features.opponents.actions import OpenLadder, PlayOpponent
from app.features.opponents.view import Ladder, Progress
from app.shared.coaching import fetch_value_tables, prepare_estimate
from app.shared.opponents import next_opponent, opponent_name, record_against
from app.shared.solo import own_name
from app.shared.stored import read_games
from yams.coach import BadTable
from yams.coach.play.averages import estimated_averages, measured_averages
from yams.coach.play.levels import LEVELS
from yams.dice import new_seed
from yams.record import Record
from yams.rules import Rules

feature = Feature()


class ProgressRead(Event):
    """The stored games have been read, and show this progress."""

    progress: Progress


class AveragesEstimated(Event):
    """The levels should score about this much. It is empty if the coach's table did not come."""

    estimates: Mapping[str, float]


@feature.on(OpenLadder)
def open_ladder(state: State, action: OpenLadder) -> State:
    return state.open(Ladder(action.rules))


@feature.task
def read_while_open(state: State) -> Effect | None:
    screen = state.screen(Ladder)
    return read_progress(screen.rules) if screen else None


@effect
async def read_progress(services: Services, rules: Rules) -> None:
    games = await read_games(services)
    records = {level: record_against(games, level) for level in LEVELS}
    services.send(ProgressRead(Progress(records, next_opponent(games, rules))))


@feature.on_screen(Ladder, ProgressRead)
def show_progress(state: State, screen: Ladder, action: ProgressRead) -> State:
    return state.show(replace(screen, progress=action.progress))


@feature.task
def estimate_while_open(state: State) -> Effect | None:
    screen = state.screen(Ladder)
    return estimate(screen.rules) if screen and not measured_averages(screen.rules) else None


@effect
async def estimate(services: Services, rules: Rules) -> None:
    """Get the coach ready, as a game against the computer will need it to be, and ask it."""
    await fetch_value_tables(services.browser, rules)
    await prepare_estimate(services.browser, rules)
    try:
        services.send(AveragesEstimated(estimated_averages(rules)))
    except BadTable:
        services.send(AveragesEstimated({}))


@feature.on_screen(Ladder, AveragesEstimated)
def show_estimates(state: State, screen: Ladder, action: AveragesEstimated) -> State:
    return state.show(replace(screen, estimates=action.estimates))


@feature.on(PlayOpponent)
def play_opponent(state: State, action: PlayOpponent) -> State:
    rules, level = action.rules, action.level
    return state.then(begin_game(rules, level) if level else play_next_opponent(rules))


@effect
async def play_next_opponent(services: Services, rules: Rules) -> None:
    services.send(PlayOpponent(rules, next_opponent(await read_games(services), rules)))


@effect
def begin_game(services: Services, rules: Rules, level: str) -> None:
    person, computer = own_name(services.settings.current), opponent_name(level)
    names = person, f"{computer} 2" if person.casefold() == computer.casefold() else computer
    record = Record(rules, names, seed=new_seed(), levels=(None, level))
    services.send(Begin(services.games.new(record)))
