"""A lesson: the idea, a position that shows it, a few to play, and any exception."""

from dataclasses import replace
from typing import Self

from app.core.actions import Close
from app.core.state import State
from app.core.view import Dialog, Node
from app.features.course.actions import TurnPage
from app.features.course.progress import Progress
from app.features.course.view import crib_button, next_lesson_button
from app.shared.question import (
    Question,
    QuestionScreen,
    Verdict,
    better_move,
    question_dialog,
    task_words,
    verdict_heading,
)
from app.text.i18n import _, interpolate, pgettext
from app.text.names import game_name
from app.text.numbers import number
from app.text.principles import describe_step, describe_worth, principle_text, principle_title
from app.text.reasons import reason
from app.ui.markup import Content, h, text_of
from app.ui.moves import move_label, turn_and_throw
from app.ui.widgets import button, inline_dice
from yams import Game
from yams.coach import valuation_for
from yams.coach.course import Course, Principle
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.lessons import Example, Lesson

IDEA, SHOWN = 0, 1  # The first two pages. Those after them are played.


class LessonScreen(QuestionScreen):
    """One page of a lesson."""

    course: Course
    principle: Principle
    lesson: Lesson | None = None  # None until its file has come.
    page: int = IDEA
    why: Explanation | None = None  # The exception's reason, once it is answered.

    @property
    def positions(self) -> list[Example]:
        """That of each page after the idea."""
        return (
            list(filter(None, [*self.lesson.examples, self.lesson.exception]))
            if self.lesson
            else []
        )

    @property
    def exception(self) -> Example | None:
        """The lesson's exception, while it is on the page."""
        return self.lesson.exception if self.lesson and self.is_last_page else None

    @property
    def is_last_page(self) -> bool:
        return self.page == len(self.positions)

    @property
    def is_finished(self) -> bool:
        return self.is_last_page and bool(self.question and self.question.marked)

    def turned(self) -> Self:
        """The next page."""
        example, page = self.positions[self.page], self.page + 1
        game = example.game
        question = Question.shown(game, example.best) if page == SHOWN else Question(game)
        return replace(self, page=page, question=question)

    def draw(self, state: State) -> Dialog:
        words = self._position(self.question) if self.question else self._idea()
        return question_dialog(
            self, state, principle_title(self.principle), words, self._onwards(state)
        )

    def describe(self) -> str:
        """The position and the words beside it, for a screen reader."""
        if not (question := self.question):
            return ""
        return text_of(h("p", inline_dice(question.game.turn.dice), self._position(question)))

    def _idea(self) -> Node:
        course, principle = self.course, self.principle
        return h(
            "div.idea",
            h("p.small-print", game_name(course.rules)),
            h("p.principle", principle_text(principle)),
            h("p.worth", describe_worth(course, principle)),
            h("p.small-print", describe_step(course, principle)),
            crib_button(course),
        )

    def _position(self, question: Question) -> Content:
        game, example, verdict = question.game, self.positions[self.page - 1], question.verdict
        if self.exception:
            words = _exception(game, example, verdict, self.why)
        elif self.page == SHOWN:
            words = _shown(game, example)
        else:
            words = (
                [verdict_heading(verdict), better_move(verdict)] if verdict else task_words(game)
            )
        reminder = h("p.small-print", principle_text(self.principle))
        return [words, None if self.exception else reminder]

    def _onwards(self, state: State) -> Content:
        if not self.is_finished:
            label = {IDEA: _("Show me"), SHOWN: _("Let me try")}.get(
                self.page, pgettext("lesson", "Next")
            )
            count = h("small", f"{self.page} / {len(self.positions)}") if self.page else None
            return button(
                TurnPage(), label, " ", count, kind="primary", disabled=not self.positions
            )
        left = [it for it in state.part(Progress).unfinished(self.course) if it != self.principle]
        return [
            button(Close(LessonScreen), _("Done"), kind="" if left else "primary"),
            next_lesson_button(left[0]) if left else None,
        ]


def _shown(game: Game, example: Example) -> Content:
    tempting = interpolate(_("Tempting: [[move]]"), move=move_label(game, example.tempting))
    when = h("small.occasion", turn_and_throw(game.turn))
    return [
        h("p.option", h("b", move_label(game, example.best)), " ", when),
        h("p.option", h("span", tempting), " ", h("span", _describe_cost(game, example))),
    ]


def _exception(
    game: Game, example: Example, verdict: Verdict | None, why: Explanation | None
) -> Content:
    """Whatever the answer, the best move is set against the principle's: neither is wrong."""
    usual = interpolate(_("The principle says: [[move]]"), move=move_label(game, example.tempting))
    if not verdict:
        task = h("p", h("b", _("An exception: can you find a better move?")))
        return [task, h("p", usual), h("small.occasion", turn_and_throw(game.turn))]
    better = interpolate(_("Better: [[move]]"), move=move_label(game, example.best))
    return [
        verdict_heading(verdict) if verdict.right else h("h3", _("The exception")),
        h("p.option", h("span", usual), " ", h("span", _describe_cost(game, example))),
        h("p", h("b", better)),
        h("p.reason", reason(why)) if why else None,
    ]


def _describe_cost(game: Game, example: Example) -> str:
    if valuation_for(game.rules).exact:
        return _("costs {points}", points=number(example.cost, 1))
    return _("costs about {points}", points=number(example.cost))
