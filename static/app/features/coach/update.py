"""The coach's handlers. A game in which it has spoken, or might have, is marked as helped."""

import asyncio

from app.core.actions import MatchChanged
from app.core.effects import Effect, Services, Work, announce, effect, scroll_to_cell
from app.core.feature import Feature
from app.core.modes import Computer, seat_to_play
from app.core.state import UNTIL_NEXT_MOVE, State
from app.features.coach.actions import CoachFailed, HideRemark, HintReady, MoveGraded, ToggleHint
from app.features.coach.remarks import Hint, Preparation, Remark
from app.features.coach.view import decorate, marks, remark_note
from app.shared.coaching import (
    CoachPreparing,
    fetch_value_tables,
    is_coach_ready,
    prepare_coach,
    prepare_endgame,
    prepare_estimate,
    wait_for_coach,
)
from app.storage.settings import TRAINING
from app.text.citations import describe_citation
from app.text.errors import explain
from app.text.i18n import _
from app.ui.markup import text_of
from yams import Game
from yams.coach import BadTable, recommend
from yams.coach.teach.citing import Citation, cite_ranking, cite_step
from yams.coach.teach.motive import motive_of
from yams.coach.teach.review import COSTS, Grade, Step, judge
from yams.match import Revise
from yams.record import Record
from yams.rules import Rules

feature = Feature(decorate=decorate)


@feature.on(ToggleHint)
def toggle_hint(state: State, _action: ToggleHint) -> State:
    if isinstance(state.part(Remark).about, Hint):
        return state.put(Remark())
    return state.then(find_hint(state.game)) if state.table.can_hint else state


@effect
def find_hint(services: Services, game: Game) -> Work | None:
    """Work out a hint: before the next draw, unless the coach must get ready first."""

    def send_hint() -> None:
        try:
            ranking = recommend(game)
            why = motive_of(game, ranking)
        except BadTable as error:
            services.send(CoachFailed(explain(error), UNTIL_NEXT_MOVE))
        else:
            services.send(HintReady(Hint(game, ranking[0], why), cite_ranking(game, ranking)))

    async def wait_first() -> None:
        await wait_for_coach(services, game.rules)
        await prepare_endgame(game)
        send_hint()

    if not is_coach_ready(game):
        return wait_first()
    send_hint()
    return None


@feature.on(HintReady)
def show_hint(state: State, action: HintReady) -> State:
    hint = action.hint
    return _remark_on(state, hint, action.citation) if hint.game is state.game else state


@feature.task
def show_the_marked_cell(state: State) -> Effect | None:
    cell = marks(state).cell
    return scroll_to_cell(cell) if cell else None


@feature.on(HideRemark)
def hide_remark(state: State, _action: HideRemark) -> State:
    return state.put(Remark())


@feature.on(MatchChanged)
def clear_remark_and_grade(state: State, action: MatchChanged) -> State:
    before, record = action.before, state.match.record
    if before is None:
        return state.put(Remark())
    made = record.moves[len(before.record.moves) :] if record.continues(before.record) else ()
    if state.game is before.game or (made and isinstance(seat_to_play(before), Computer)):
        return state
    state = state.put(Remark())
    if before.is_shared:
        return state
    training = state.settings[TRAINING] or state.table.mode.is_graded
    if training and made and not before.game.turn.awaits_roll:
        return state.then(grade_move(before.game, made[0], record))
    return state


@feature.task
def fetch_tables_once_play_begins(state: State) -> Effect | None:
    return prefetch_value_tables(state.game.rules) if state.match.record.moves else None


@effect
async def prefetch_value_tables(services: Services, rules: Rules) -> None:
    await fetch_value_tables(services.browser, rules)


@feature.task
def prepare_for_the_sheet_in_play(state: State) -> Effect | None:
    """On the score pad and on separate phones, the coach gets ready only when it is asked."""
    is_idle = state.table.mode.has_real_dice or state.table.is_shared
    return None if is_idle else prepare_in_background(state.game.rules)


@effect
async def prepare_in_background(services: Services, rules: Rules) -> None:
    await prepare_estimate(services.browser, rules)


@feature.on(CoachPreparing)
def show_preparation(state: State, action: CoachPreparing) -> State:
    return state.put(Preparation(action.share))


@effect
async def grade_move(services: Services, game: Game, move: str, record: Record) -> None:
    await asyncio.sleep(0.02)  # The move is painted first.
    await prepare_coach(services.browser, game)
    try:
        step = judge(game, move)
        services.send(MoveGraded(step, cite_step(step), record))
    except BadTable as error:
        services.send(CoachFailed(explain(error), topic="coach"))


@feature.on(MoveGraded)
def show_grade(state: State, action: MoveGraded) -> State:
    """Show the grade of every decision in practice, and of the costly ones in training."""
    step, record = action.step, state.match.record
    if record.id != action.record.id:
        return state
    worth_saying = step.severity >= COSTS[Grade.MISTAKE] or state.table.mode.is_graded
    if step.grade and worth_saying and record.continues(action.record):
        return _remark_on(state, step, action.citation)
    return state if record.helped else _mark_as_helped(state)


@feature.on(CoachFailed)
def report_failure(state: State, action: CoachFailed) -> State:
    return state.note(action.reason, _("The game goes on without the coach."), topic=action.topic)


def _remark_on(state: State, about: Hint | Step, citation: Citation | None) -> State:
    state = _mark_as_helped(state).put(Remark(about, citation))
    words = text_of(remark_note(state))
    return state.then(announce(f"{words} {describe_citation(citation)}" if citation else words))


def _mark_as_helped(state: State) -> State:
    return state.amend(Revise({"helped": True}))
