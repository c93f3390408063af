"""The handlers of the Daily screen, and of the date."""

from dataclasses import replace
from datetime import date

from app.core.actions import Begin, MatchChanged
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.features.challenge.actions import OpenChallenge
from app.features.daily.actions import (
    AttemptsLoaded,
    ChallengeWithDaily,
    ComputersPlayed,
    DailyEnded,
    DateRead,
    OpenDaily,
    PlayDaily,
)
from app.features.daily.computers import play_every_level
from app.features.daily.table import Calendar, decorate
from app.features.daily.view import Daily
from app.features.waiting.actions import GoToDaily
from app.shared.daily import ComputerTotals, day_of_result, day_on_table, wait_for_another_day
from app.shared.solo import own_name
from app.shared.stored import read_games
from yams.history.daily import RULES, attempts, daily_seed, day_of
from yams.match import Match, Revise
from yams.record import Record

feature = Feature(decorate=decorate)


@feature.task
def follow_the_date(state: State) -> Effect | None:
    """The date is read anew for the screen and for each daily that comes to the table."""
    screen, day = bool(state.screen(Daily)), day_on_table(state.table)
    return watch_date(screen, day) if (screen or day) and not state.hidden else None


@effect
async def watch_date(services: Services, *_restarted_by: object) -> None:
    while True:
        services.send(DateRead(today := services.browser.device.today()))
        await wait_for_another_day(services.browser.device, today)


@feature.on(DateRead)
def keep_today(state: State, action: DateRead) -> State:
    is_new = action.today != state.part(Calendar).today
    return state.put(Calendar(action.today)) if is_new else state


@feature.on(OpenDaily)
def open_daily(state: State, _action: OpenDaily) -> State:
    return state.open(Daily())


@feature.task
def load_while_open(state: State) -> Effect | None:
    """Read the daily's attempts, and again on a return to the page, and on a new day."""
    today = state.part(Calendar).today
    return load_attempts(today) if today and state.screen(Daily) and not state.hidden else None


@effect
async def load_attempts(services: Services, today: date) -> None:
    games, seed = await read_games(services), daily_seed(today)
    stored = any(game.seed == seed and not game.seen for game in games)
    services.send(
        AttemptsLoaded(today, attempts(games), services.games.store.has_seen(seed), stored)
    )


@feature.on(AttemptsLoaded)
def show_attempts(state: State, action: AttemptsLoaded) -> State:
    return state.show(Daily(action))


@feature.task
def have_the_computers_play(state: State) -> Effect | None:
    """They play a day's dice only once the player has finished with them."""
    screen = state.screen(Daily)
    day = screen.finished_day if screen else day_of_result(state.table)
    return play_every_level(day) if day and day not in state.part(ComputerTotals).by_day else None


@feature.on(ComputersPlayed)
def keep_totals(state: State, action: ComputersPlayed) -> State:
    known = state.part(ComputerTotals).by_day
    return state.put(ComputerTotals({**known, action.day: action.totals}))


@feature.on(PlayDaily)
def play(state: State, action: PlayDaily) -> State:
    return state.then(begin_daily(own_name(state.settings), action.day))


@effect
async def begin_daily(services: Services, player: str, day: date | None) -> None:
    services.send(Begin(await _game_of(services, player, day)))


@feature.on(GoToDaily)
def go_to_daily(state: State, _action: GoToDaily) -> State:
    return state.then(begin_if_it_counts(own_name(state.settings)))


@effect
async def begin_if_it_counts(services: Services, player: str) -> None:
    match = await _game_of(services, player, None)
    services.send(OpenDaily() if match.record.seen else Begin(match))


async def _game_of(services: Services, player: str, day: date | None) -> Match:
    """The game under way on the dice of this day or of today, or else a new one."""
    offer = Record(RULES, (player,), seed=daily_seed(day or services.browser.device.today()))
    match = await services.games.resume_or_begin(offer)
    if not match.record.moves:  # It may have been opened, and left, too early to count.
        match = services.games.new(offer.with_rivals(*match.record.rivals))
    return match


@feature.on(MatchChanged)
def follow_the_game(state: State, action: MatchChanged) -> State:
    """Note whether a daily has been played on, and the date on which it ends."""
    if not day_of(state.match.record.seed):
        return state
    state = state.put(replace(state.part(Calendar), has_played_on=action.before is not None))
    return state.then(read_date()) if action.has_ended(state.match) else state


@effect
def read_date(services: Services) -> None:
    services.send(DailyEnded(services.browser.device.today()))


@feature.on(DailyEnded)
def keep_date(state: State, action: DailyEnded) -> State:
    finished = state.match.record.finished or str(action.today)
    return state.amend(Revise({"finished": finished}))


@feature.on(ChallengeWithDaily)
def challenge(state: State, action: ChallengeWithDaily) -> State:
    return state.then(open_challenge(action.game_id))


@effect
async def open_challenge(services: Services, game_id: str) -> None:
    if match := await (await services.games.archive()).match(game_id):
        services.send(OpenChallenge(match))
