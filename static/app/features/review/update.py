"""The handlers of the review."""

import asyncio
from dataclasses import replace

from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.modes import Person, seat_at
from app.core.state import State
from app.features.practice.actions import Practise
from app.features.review.actions import (
    Explained,
    GoToDecision,
    ListAllDecisions,
    OpenMistake,
    OpenReview,
    Retry,
    ReviewProgressed,
    ReviewReady,
    ShowPlayer,
    SlideTo,
    StepBy,
    ToMistake,
)
from app.features.review.view import ReviewScreen
from app.shared.coaching import SLICE, in_slices, prepare_endgame, review_game
from app.shared.results import Reviewed
from app.shared.rooms import own_seat
from app.shared.stored import annotate
from yams.coach.teach.citing import cite_step
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.review import Review, Step
from yams.match import Match

feature = Feature()


@feature.on(OpenReview)
def open_review(state: State, action: OpenReview) -> State:
    return _open(state, ReviewScreen(action.match))


@feature.on(OpenMistake)
def open_mistake(state: State, action: OpenMistake) -> State:
    return _open(state, ReviewScreen(action.match, asked_for=action.seat))


def _open(state: State, screen: ReviewScreen) -> State:
    """Open the review. It shows better moves and the dice that they would get, so Undo ends."""
    match = screen.match
    if match.record.seed is not None and match.can_undo:
        state = annotate(state, match, final=True)
    return state.open(screen)


@feature.task
def review_while_open(state: State) -> Effect | None:
    screen = state.screen(ReviewScreen)
    if not screen or screen.review:
        return None
    return review(screen.match, state.part(Reviewed).review_of(screen.match))


@effect
async def review(services: Services, match: Match, known: Review | None) -> None:
    def progress(done: int) -> None:
        services.send(ReviewProgressed(done))

    review = known or await review_game(services.browser, match, progress)
    chances = review.chances() if len(match.game.players) > 1 else ()
    services.send(ReviewReady(review, [row async for row in in_slices(chances, SLICE)]))


@feature.on_screen(ReviewScreen, ReviewProgressed)
def show_progress(state: State, screen: ReviewScreen, action: ReviewProgressed) -> State:
    return state.show(replace(screen, done=action.done))


@feature.on_screen(ReviewScreen, ReviewReady)
def show_review(state: State, screen: ReviewScreen, action: ReviewReady) -> State:
    """Show the review, at the costliest decision of this phone's player, or the first person."""
    match, review = screen.match, action.review
    people = (seat for seat in review.seats if seat_at(match.record, seat) == Person())
    screen = replace(screen, review=review, chances=action.chances)
    if screen.asked_for is not None:
        return state.show(_on_seat(screen, screen.asked_for)).then(scroll_to_stepper())
    return state.show(_on_seat(screen, own_seat(state, match) or next(people, 0)))


@feature.task
def explain_the_move_shown(state: State) -> Effect | None:
    screen = state.screen(ReviewScreen)
    step = screen.review.steps[screen.at] if screen and screen.review else None
    return explain(step) if step and step.grade else None


@effect
async def explain(services: Services, step: Step) -> None:
    await asyncio.sleep(0.05)  # The move is painted first, and a slider may only be passing.
    await prepare_endgame(step.before)
    services.send(Explained(step, Explanation.of(step), cite_step(step)))


@feature.on_screen(ReviewScreen, Explained)
def show_why(state: State, screen: ReviewScreen, action: Explained) -> State:
    return state.show(replace(screen, explained=action))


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


@feature.on_screen(ReviewScreen, ToMistake)
def to_mistake(state: State, screen: ReviewScreen, action: ToMistake) -> State:
    number = screen.mistake_after(action.direction)
    return state if number is None else state.send(GoToDecision(number))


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
    """Practise the position shown. Whoever made that move, a person makes it now."""
    position = screen.match.rewound(screen.at)
    seats = enumerate(position.record.levels)
    levels = tuple(None if seat == position.game.seat else level for seat, level in seats)
    # With the game's id, an export of the practice would be imported as that game.
    start = position.noting(id="", levels=levels, held=frozenset(), rivals=())
    return state.send(Practise(start, screen.match.record))
