"""The handlers of the statistics screen."""

from dataclasses import replace

from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.features.statistics.actions import (
    CareersLoaded,
    ChooseCareer,
    OpenStatistics,
)
from app.features.statistics.view import Statistics
from app.shared.family import results_with
from app.shared.reviews import review_games, unreviewed
from app.shared.stored import credited_to_owner, is_owner, read_games
from yams.history.standings import head_to_head
from yams.history.statistics import careers
from yams.history.summary import Summary

feature = Feature()


@feature.on(OpenStatistics)
def open_statistics(state: State, _action: OpenStatistics) -> State:
    return state.open(Statistics())


@feature.task
def load_while_open(state: State) -> Effect | None:
    return load_and_review() if state.screen(Statistics) else None


@effect
async def load_and_review(services: Services) -> None:
    """Show the careers at once, and again as the coach goes over the games that it has not seen."""

    def show(games: list[Summary], *, is_final: bool) -> None:
        games = credited_to_owner(games, services.settings.current)
        services.send(CareersLoaded(careers(games), wins, is_final))

    games = await read_games(services)
    wins = head_to_head(await results_with(services, games))
    show(games, is_final=not unreviewed(games))
    async for is_final in review_games(services, games):
        show(await read_games(services), is_final=is_final)


@feature.on_screen(Statistics, CareersLoaded)
def show_careers(state: State, screen: Statistics, action: CareersLoaded) -> State:
    own = (
        at for at, career in enumerate(action.careers) if is_owner(state.settings, career.player)
    )
    chosen = next(own, 0) if screen.careers is None else min(screen.chosen, len(action.careers) - 1)
    return state.show(Statistics(action.careers, chosen, action.wins, action.is_final))


@feature.on_screen(Statistics, ChooseCareer)
def choose_career(state: State, screen: Statistics, action: ChooseCareer) -> State:
    return state.show(replace(screen, chosen=action.index))
