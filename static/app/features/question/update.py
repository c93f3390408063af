"""The handlers of the question on the top screen."""

from dataclasses import replace
from typing import Any

from app.core.effects import Effect, Services, announce, effect
from app.core.feature import Feature
from app.core.state import State
from app.features.question.actions import Judged
from app.shared.coaching import wait_for_coach
from app.shared.question import (
    Answer,
    HoldInQuestion,
    Question,
    QuestionScreen,
    Verdict,
    verdict_words,
)
from yams import Game
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.puzzles import is_right
from yams.coach.teach.review import judge
from yams.errors import Refusal

feature = Feature()


def _open_question(state: State) -> Question | None:
    screen = state.screens[-1] if state.screens else None
    question = screen.question if isinstance(screen, QuestionScreen) else None
    return question if question and not question.marked else None


def _change(state: State, **changes: Any) -> State:
    if not (question := _open_question(state)):
        return state
    return state.show(state.screens[-1]._replace(question=replace(question, **changes)))


@feature.on(HoldInQuestion)
def hold(state: State, action: HoldInQuestion) -> State:
    question = _open_question(state)
    return _change(state, held=question.held ^ {action.place}) if question else state


@feature.on(Answer)
def answer(state: State, action: Answer) -> State:
    return _change(state, answer=action.move)


@feature.task
def judge_the_answer(state: State) -> Effect | None:
    question = _open_question(state)
    return judge_answer(question.game, question.answer) if question and question.answer else None


@effect
async def judge_answer(services: Services, game: Game, move: str) -> None:
    try:
        await wait_for_coach(services, game.rules)
        step = judge(game, move)
    except Refusal:  # A value table did not come. The same answer may be given again.
        services.send(Judged(None))
        raise
    right = is_right(step)
    services.send(Judged(Verdict(step, right, None if right else Explanation.of(step))))


@feature.on(Judged)
def show_verdict(state: State, action: Judged) -> State:
    if not (verdict := action.verdict):
        return _change(state, answer="")
    step = verdict.step
    best = step.move if verdict.right else step.better
    return _change(state, verdict=verdict, marked=best).then(announce(verdict_words(verdict)))
