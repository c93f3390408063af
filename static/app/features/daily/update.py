"""The Daily screen's handlers."""

from app.core.actions import Begin, OpenChallenge
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.solo import own_name
from app.core.state import State
from app.core.view import MenuEntry
from app.features.daily.actions import AttemptsLoaded, ChallengeWithDaily, OpenDaily, PlayDaily
from app.features.daily.view import Daily
from app.text.i18n import _
from yams.history.daily import RULES, attempts, daily_seed
from yams.record import Record

feature = Feature(menu=[MenuEntry(OpenDaily(), "daily", lambda: _("Daily Yams"))])


@feature.on(OpenDaily)
def open_daily(state: State, _action: OpenDaily) -> State:
    return state.open(Daily())


@feature.task
def load_while_open(state: State) -> Effect | None:
    return load_attempts() if state.screen(Daily) else None


@effect
async def load_attempts(services: Services) -> None:
    games = await (await services.games.archive()).summaries()
    services.send(AttemptsLoaded(services.browser.device.today(), attempts(games)))


@feature.on(AttemptsLoaded)
def show_attempts(state: State, action: AttemptsLoaded) -> State:
    return state.show(Daily(action))


@feature.on(PlayDaily)
def play(state: State, _action: PlayDaily) -> State:
    return state.then(begin_daily(own_name(state.settings)))


@effect
async def begin_daily(services: Services, player: str) -> None:
    offer = Record(RULES, (player,), seed=daily_seed(services.browser.device.today()))
    services.send(Begin(await services.games.resume_or_begin(offer)))


@feature.on(ChallengeWithDaily)
def challenge(state: State, action: ChallengeWithDaily) -> State:
    return state.then(open_challenge(action.game_id))


@effect
async def open_challenge(services: Services, game_id: str) -> None:
    if match := await (await services.games.archive()).match(game_id):
        services.send(OpenChallenge(match))
