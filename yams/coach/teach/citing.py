"""Which principle a decision kept or missed, or which one the best move is an exception to."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from yams.coach.course import Decision, Principle, course_for
from yams.coach.play.advice import Advice, recommend
from yams.coach.teach.review import Step, judge
from yams.game import Game

CLEAR = 0.5  # Points, or percentage points of winning. A smaller loss makes no exception.


class Verdict(StrEnum):
    """How a principle stands to the right move: the better one, or else the one played."""

    KEPT = auto()  # It gives the right move, which was played or is being advised.
    MISSED = auto()  # It gives the right move, and another was played.
    EXCEPTION = auto()  # It gives a move that is clearly worse.


class Citation(NamedTuple):
    """The principle that decides a position for the student, and how it fares there."""

    principle: Principle
    verdict: Verdict


def cite(game: Game, played: str | None = None) -> Citation | None:
    """The principle behind the best move or, given the move played, behind the better one.

    None on a sheet with no course, where there is no choice, and where the principle's move is
    another that is about as good.

    >>> game = Game.new("yams").play("roll 1 2 6 6 6")
    >>> [str(cite(game, move).verdict) for move in ("keep 6 6 6", "score ones", None)]
    ['kept', 'missed', 'kept']
    """
    return cite_step(judge(game, played)) if played else cite_ranking(game, recommend(game))


def cite_ranking(game: Game, ranking: Sequence[Advice]) -> Citation | None:
    """`cite` for the first of the moves as `recommend` has ranked them."""
    if not ranking[1:] or not (decision := _decision(game)):
        return None
    if decision.move == ranking[0].move:
        return Citation(decision.principle, Verdict.KEPT)
    return _exception(decision, ranking[0].move, ranking)


def cite_step(step: Step) -> Citation | None:
    """`cite` for a reviewed move."""
    if citation := kept_or_missed(step):
        return citation
    decision = _decision(step.before) if step.grade else None
    return decision and _exception(decision, step.better or step.move, recommend(step.before))


def kept_or_missed(step: Step) -> Citation | None:
    """`cite_step` without the exceptions, for which the turn would have to be solved again."""
    decision = _decision(step.before) if step.grade else None
    if not decision or decision.move != (step.better or step.move):
        return None
    return Citation(decision.principle, Verdict.MISSED if step.better else Verdict.KEPT)


def _decision(game: Game) -> Decision | None:
    course = course_for(game.rules)
    return course.decide(game) if course else None


def _exception(decision: Decision, right: str, ranking: Sequence[Advice]) -> Citation | None:
    """An exception, if the right move is as likely to win and clearly gains points or chances."""
    by_move = {advice.move: advice for advice in ranking}
    usual, better = by_move[decision.move], by_move[right]
    chance = (better.win or 0) - (usual.win or 0)
    is_clear = chance >= 0 and max(better.expected - usual.expected, 100 * chance) >= CLEAR
    return Citation(decision.principle, Verdict.EXCEPTION) if is_clear else None
