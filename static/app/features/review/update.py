"""The handlers of the review and of practice."""

from dataclasses import replace

from app.core.actions import OpenReview
from app.core.coaching import review_game
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.modes import Person, seat_at
from app.core.state import State
from app.core.stored import annotate
from app.features.review.actions import (
    GoToDecision,
    ListAllDecisions,
    PracticeStopped,
    PractiseAgain,
    Retry,
    ReviewProgressed,
    ReviewReady,
    ShowPlayer,
    SlideTo,
    StepBy,
    StopPractice,
)
from app.features.review.practice import Practice, decorate
from app.features.review.view import ReviewScreen
from yams.coach.review import Review
from yams.match import Match

feature = Feature(decorate=decorate)


@feature.on(OpenReview)
def open_review(state: State, action: OpenReview) -> State:
    """Open the review. It shows better moves and the dice that they would get, so Undo ends."""
    match = action.match
    if match.record.seed is not None and match.can_undo:
        state = annotate(state, match, final=True)
    return state.open(ReviewScreen(match))


@feature.task
def review_while_open(state: State) -> Effect | None:
    screen = state.screen(ReviewScreen)
    return review(screen.match) if screen and not screen.review else None


@effect
async def review(services: Services, match: Match) -> None:
    def progress(done: int) -> None:
        services.send(ReviewProgressed(done))

    services.send(ReviewReady(await review_game(services.browser, match.record, progress)))


@feature.on_screen(ReviewScreen, ReviewProgressed)
def show_progress(state: State, screen: ReviewScreen, action: ReviewProgressed) -> State:
    return state.show(replace(screen, done=action.done))


@feature.on_screen(ReviewScreen, ReviewReady)
def show_review(state: State, screen: ReviewScreen, action: ReviewReady) -> State:
    """Show the review, at the costliest decision of the first person at the table."""
    match, review = screen.match, action.review
    people = (seat for seat in review.seats if seat_at(match.record, seat) == Person())
    screen = _on_seat(replace(screen, review=review), next(people, 0))
    return state.show(screen).then(store_mistakes(match, review))


@effect
async def store_mistakes(services: Services, match: Match, review: Review) -> None:
    archive = await services.games.archive()
    await archive.keep_mistakes(match.record.id, review.mistakes)


@feature.on_screen(ReviewScreen, ShowPlayer)
def show_player(state: State, screen: ReviewScreen, action: ShowPlayer) -> State:
    return state.show(_on_seat(screen, action.seat))


def _on_seat(screen: ReviewScreen, seat: int) -> ReviewScreen:
    decisions = screen.review.decisions(seat) if screen.review else []
    return replace(screen, seat=seat, at=decisions[0].number if decisions else 0)


@feature.on_screen(ReviewScreen, StepBy)
def step_by(state: State, screen: ReviewScreen, action: StepBy) -> State:
    last = len(screen.match.record.moves) - 1
    return state.show(replace(screen, at=min(max(screen.at + action.moves, 0), last)))


@feature.on_screen(ReviewScreen, SlideTo)
def slide_to(state: State, screen: ReviewScreen, action: SlideTo) -> State:
    return state.show(replace(screen, at=action.number))


@feature.on_screen(ReviewScreen, GoToDecision)
def go_to_decision(state: State, screen: ReviewScreen, action: GoToDecision) -> State:
    return state.show(replace(screen, at=action.number)).then(scroll_to_stepper())


@effect
async def scroll_to_stepper(services: Services) -> None:
    """Bring the move shown into view. As a coroutine, it runs after the draw."""
    services.browser.display.scroll_dialog_to(".stepper")


@feature.on_screen(ReviewScreen, ListAllDecisions)
def list_all(state: State, screen: ReviewScreen, _action: ListAllDecisions) -> State:
    return state.show(replace(screen, lists_all=True))


@feature.on_screen(ReviewScreen, Retry)
def retry(state: State, screen: ReviewScreen, _action: Retry) -> State:
    practising = state.table.mode.is_practice
    interrupted = state.part(Practice).interrupted if practising else state.match
    return practise_again(state.close().put(Practice(screen, interrupted)), PractiseAgain())


@feature.on(PractiseAgain)
def practise_again(state: State, _action: PractiseAgain) -> State:
    practice = state.part(Practice)
    state = state.begin(practice.start, practice.mode)
    return replace(state, table=replace(state.table, practised=practice.review.match.record))


@feature.on(StopPractice)
def stop_practice(state: State, _action: StopPractice) -> State:
    return state.then(load_interrupted(state.part(Practice).interrupted))


@effect
async def load_interrupted(services: Services, match: Match) -> None:
    """Read the interrupted game again, since another tab may have moved it on."""
    services.send(PracticeStopped(await services.games.load(match.record.id) or match))


@feature.on(PracticeStopped)
def return_to_review(state: State, action: PracticeStopped) -> State:
    return state.begin(action.match).open(state.part(Practice).review)
