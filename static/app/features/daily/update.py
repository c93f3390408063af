"""The Daily screen's handlers."""

from app.core.actions import Begin, MatchChanged, OpenChallenge
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.solo import own_name
from app.core.state import State
from app.core.stored import read_games
from app.core.view import MenuEntry
from app.features.daily.actions import (
    AttemptsLoaded,
    ChallengeWithDaily,
    DailyEnded,
    OpenDaily,
    PlayDaily,
)
from app.features.daily.view import Daily
from app.text.i18n import _
from yams.history.daily import RULES, attempts, daily_seed, day_of
from yams.record import Record

feature = Feature(menu=[MenuEntry(OpenDaily(), "daily", lambda: _("Daily Yams"))])


@feature.on(OpenDaily)
def open_daily(state: State, _action: OpenDaily) -> State:
    return state.open(Daily())


@feature.task
def load_while_open(state: State) -> Effect | None:
    """Read again on a return to the page, which may be on another day."""
    return load_attempts() if state.screen(Daily) and not state.hidden else None


@effect
async def load_attempts(services: Services) -> None:
    games, today = await read_games(services), services.browser.device.today()
    seed = daily_seed(today)
    stored = any(game.seed == seed and not game.seen for game in games)
    services.send(AttemptsLoaded(today, attempts(games), services.games.has_seen(seed), stored))


@feature.on(AttemptsLoaded)
def show_attempts(state: State, action: AttemptsLoaded) -> State:
    return state.show(Daily(action))


@feature.on(PlayDaily)
def play(state: State, _action: PlayDaily) -> State:
    return state.then(begin_daily(own_name(state.settings)))


@effect
async def begin_daily(services: Services, player: str) -> None:
    offer = Record(RULES, (player,), seed=daily_seed(services.browser.device.today()))
    match = await services.games.resume_or_begin(offer)
    if not match.record.moves:  # It may have been opened, and left, too early to count.
        match = services.games.new(offer.with_rivals(*match.record.rivals))
    services.send(Begin(match))


@feature.on(MatchChanged)
def date_the_end(state: State, action: MatchChanged) -> State:
    match = state.match
    return (
        state.then(read_date()) if action.has_ended(match) and day_of(match.record.seed) else state
    )


@effect
def read_date(services: Services) -> None:
    services.send(DailyEnded(services.browser.device.today()))


@feature.on(DailyEnded)
def keep_date(state: State, action: DailyEnded) -> State:
    finished = state.match.record.finished or str(action.today)
    return state.amend(state.match.noting(finished=finished))


@feature.on(ChallengeWithDaily)
def challenge(state: State, action: ChallengeWithDaily) -> State:
    return state.then(open_challenge(action.game_id))


@effect
async def open_challenge(services: Services, game_id: str) -> None:
    if match := await (await services.games.archive()).match(game_id):
        services.send(OpenChallenge(match))
