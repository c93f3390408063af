"""The review's screen."""

from collections.abc import Sequence

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.analysis.actions import Analyse
from app.features.course.actions import OpenLesson
from app.features.review import sections
from app.features.review.actions import (
    Explained,
    GoToDecision,
    ListAllDecisions,
    Retry,
    ShowPlayer,
    SlideTo,
    StepBy,
    ToMistake,
)
from app.shared.citations import citation_link
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.fields import radio_group, slider
from app.ui.grid import grid
from app.ui.markup import Content, h
from app.ui.moves import final_total
from app.ui.why import explanation
from app.ui.widgets import button, icon_button, progress
from yams.coach.teach.review import COSTS, Grade, Review, Step
from yams.match import Match

FIRST_FEW = 5  # Decisions listed until all are asked for.


class ReviewScreen(Screen):
    """One game's review: its luck and skill, each move, and the costliest decisions."""

    match: Match
    asked_for: int | None = None  # The seat whose costliest mistake it was opened for.
    review: Review | None = None  # None while the coach is at work.
    done: int = 0  # How many moves it has gone over so far.
    seat: int = 0
    at: int = 0  # The number of the move shown.
    lists_all: bool = False
    chances: Sequence[Sequence[float]] = ()
    explained: Explained | None = None

    def draw(self, state: State) -> Dialog:
        if self.review:
            body = self._body(self.review)
        else:
            label, whole = _("The coach is going over the game…"), len(self.match.positions)
            body = None if state.problem else progress(label, self.done, whole)
        footer = self._mistake_buttons() if self.review else None
        return dialog(self, state, _("Review"), body, footer, size="page")

    @property
    def mistakes(self) -> list[int]:
        """The numbers of the chosen player's mistakes, in the order of the game."""
        steps = self.review.of_seat(self.seat) if self.review else []
        return [step.number for step in steps if step.severity >= COSTS[Grade.INACCURACY]]

    def mistake_after(self, direction: int) -> int | None:
        """The number of the chosen player's nearest mistake that way, going round at the ends."""
        numbers = self.mistakes
        ahead = [number for number in numbers if (number - self.at) * direction > 0]
        return next(iter((ahead or numbers)[::direction]), None)

    def _body(self, review: Review) -> Content:
        players = self.match.record.players
        seats = radio_group(
            "seat", _("Whose game"), dict(enumerate(players)), self.seat, ShowPlayer
        )
        several = len(players) > 1
        return [
            sections.comparison(review, players) if several else None,
            seats if several else None,
            sections.account(review, self.seat),
            self._stepper(review),
            sections.graph(review, players, self.at),
            sections.winning(self.chances, players, self.at) if several else None,
            self._decisions(review),
        ]

    def _mistake_buttons(self) -> Content:
        labels = {-1: _("Previous mistake"), 1: _("Next mistake")}
        return [
            button(
                ToMistake(direction),
                label,
                kind="primary" if direction > 0 else "",
                disabled=self.mistake_after(direction) is None,
                data_repeatable=True,
            )
            for direction, label in labels.items()
        ]

    def _which_mistake(self) -> Node | None:
        if self.at not in (numbers := self.mistakes):
            return None
        place = numbers.index(self.at) + 1
        return h("b.which", _("Mistake {number} of {count}", number=place, count=len(numbers)))

    def _stepper(self, review: Review) -> Node:
        step, last = review.steps[self.at], len(review.steps) - 1
        game, name = step.before, step.before.players[step.before.seat]
        expected_total = final_total(step.expected, exact=review.exact)
        who, which = h("bdi", name) if game.players[1:] else None, self._which_mistake()
        heading = h("span", who, " · " if who and which else None, which)
        return h(
            "div.stepper",
            h(
                "div.slider",
                icon_button(StepBy(-1), "previous", _("Previous move"), data_repeatable=True),
                slider("at", self.at, last, SlideTo, _("Move")),
                icon_button(StepBy(1), "next", _("Next move"), data_repeatable=True),
            ),
            h(
                "div.position",
                h("span.option.small-print", heading, " ", h("span", expected_total)),
                " ",
                sections.step_summary(step),
                self._reasons(step),
                role="status",
            ),
            h(
                "div.row",
                button(Retry(), _("Retry this position"), disabled=step.grade is None),
                button(Analyse(sections.position_shown(step)), _("Analyse")),
            ),
            h("details", h("summary", _("The sheet then")), grid([game.turn.scorecard], [name])),
        )

    def _reasons(self, step: Step) -> Content:
        if not (found := self.explained) or found.step is not step:
            return None
        why = explanation(found.why) if found.why else None
        return [citation_link(found.citation, OpenLesson), why]

    def _decisions(self, review: Review) -> Content:
        decisions = review.decisions(self.seat)
        listed = decisions if self.lists_all else decisions[:FIRST_FEW]
        rows = (
            h(
                "button.position",
                sections.step_summary(step),
                sections.missed_principle(step),
                type="button",
                aria_current=step.number == self.at,
            ).on_click(GoToDecision(step.number))
            for step in listed
        )
        show_all = button(ListAllDecisions(), _("Show all"), kind="quiet")
        return [
            h("h3", _("Decisions, the costliest first")),
            h("p.small-print", sections.accuracy(decisions)),
            h("div.decisions", rows),
            show_all if listed != decisions else None,
        ]
