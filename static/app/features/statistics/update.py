"""The handlers of the statistics screen."""

from dataclasses import replace

from app.core.coaching import review_game
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.solo import is_own_name
from app.core.state import State
from app.core.stored import credited_to_owner, read_games
from app.core.view import MenuEntry
from app.features.statistics.actions import (
    CareersLoaded,
    ChooseCareer,
    GamesReviewed,
    OpenStatistics,
    ReviewGames,
)
from app.features.statistics.view import Statistics
from app.text.i18n import _
from yams.history.statistics import careers, wins_between_people
from yams.history.summary import Summary

feature = Feature(menu=[MenuEntry(OpenStatistics(), "statistics", lambda: _("Statistics"))])


@feature.on(OpenStatistics)
def open_statistics(state: State, _action: OpenStatistics) -> State:
    return state.open(Statistics())


@feature.task
def work_while_open(state: State) -> Effect | None:
    screen = state.screen(Statistics)
    if screen and (screen.careers is None or screen.reviewing):
        return review_and_load(screen.reviewing)
    return None


@effect
async def review_and_load(services: Services, to_review: tuple[Summary, ...]) -> None:
    """Store what the mistakes of these games cost, and then read all the careers."""
    archive = await services.games.archive()
    try:
        for done, game in enumerate(to_review):
            services.send(GamesReviewed(done))
            if match := await archive.match(game.id):
                review = await review_game(services.browser, match.record)
                await archive.keep_mistakes(game.id, review.mistakes)
    finally:
        games = credited_to_owner(await read_games(services), services.settings.current)
        services.send(CareersLoaded(careers(games), wins_between_people(games)))


@feature.on_screen(Statistics, CareersLoaded)
def show_careers(state: State, screen: Statistics, action: CareersLoaded) -> State:
    own = (at for at, it in enumerate(action.careers) if is_own_name(state.settings, it.player))
    chosen = next(own, 0) if screen.careers is None else screen.chosen
    return state.show(Statistics(action.careers, chosen, wins=action.wins))


@feature.on_screen(Statistics, ChooseCareer)
def choose_career(state: State, screen: Statistics, action: ChooseCareer) -> State:
    return state.show(replace(screen, chosen=action.index))


@feature.on_screen(Statistics, ReviewGames)
def review_games(state: State, screen: Statistics, _action: ReviewGames) -> State:
    return state.show(replace(screen, reviewing=screen.unreviewed))


@feature.on_screen(Statistics, GamesReviewed)
def show_progress(state: State, screen: Statistics, action: GamesReviewed) -> State:
    return state.show(replace(screen, reviewed=action.done))
