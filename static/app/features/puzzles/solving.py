"""The screen of one puzzle, and the result of the daily set."""

from app.core.actions import Close
from app.core.state import State
from app.core.view import Dialog, Node
from app.features.analysis.actions import Analyse
from app.features.course.actions import OpenLesson
from app.features.puzzles.actions import NextPuzzle, Recorded
from app.features.puzzles.loaded import Loaded, loading
from app.features.puzzles.marks import daily_marks, rating
from app.shared.citations import citation_link
from app.shared.puzzles import DAILY, RATED, Library, topic_name
from app.shared.question import (
    QuestionScreen,
    Verdict,
    better_move,
    question_dialog,
    task_words,
    verdict_heading,
)
from app.text.i18n import _, ngettext
from app.text.reasons import reason
from app.ui.markup import Content, h
from app.ui.widgets import button
from yams.coach.teach.puzzles import Puzzle


class PuzzleScreen(QuestionScreen):
    """A puzzle and then its answer or, when none is left, the end of its topic."""

    topic: str
    puzzle: Puzzle | None = None  # None until the library is read, or if none waits.
    recorded: Recorded | None = None

    def draw(self, state: State) -> Dialog:
        library, question, puzzle = state.part(Loaded).library, self.question, self.puzzle
        words: Content
        onwards: Content = None
        if not library:
            words = loading(state)
        elif not (question and puzzle):
            is_daily = self.topic == DAILY
            words = _daily_result(library) if is_daily else h("p", _("No more puzzles here today."))
            more = button(NextPuzzle(RATED), _("More puzzles")) if is_daily else None
            onwards = [more, _done()]
        elif question.verdict:
            words = _answer(question.verdict, puzzle, self.recorded)
            onwards = [button(Analyse(puzzle.game), _("All moves")), self._next(library)]
        else:
            standing = daily_marks(library) if self.topic == DAILY else rating(library.rating)
            words = h("div.puzzle-task", task_words(puzzle.game), standing)
        return question_dialog(self, state, topic_name(self.topic), words, onwards)

    def _next(self, library: Library) -> Node:
        if library.next_puzzle(self.topic):
            return button(NextPuzzle(self.topic), _("Next puzzle"), kind="primary")
        if self.topic == DAILY:
            return button(NextPuzzle(DAILY), _("Result"), kind="primary")
        return _done()


def _done() -> Node:
    return button(Close(PuzzleScreen), _("Done"), kind="primary")


def _answer(verdict: Verdict, puzzle: Puzzle, recorded: Recorded | None) -> Content:
    moved = citation = when = None
    if recorded:
        library, progress = recorded.library, recorded.library.progress[puzzle.id]
        citation = citation_link(recorded.citation, OpenLesson)
        if recorded.change is not None:
            moved = rating(library.rating, recorded.change)
        if verdict.right and not progress.is_learned:
            days = progress.days_left(library.today)
            when = ngettext("It comes back in {count} day.", "It comes back in {count} days.", days)
    return [
        verdict_heading(verdict, moved),
        better_move(verdict),
        h("p", reason(verdict.why)) if verdict.why else None,
        citation,
        h("p.small-print", when) if when else None,
    ]


def _daily_result(library: Library) -> Node:
    results = library.daily_results
    score = _("{right} of {count} right", right=results.count(True), count=len(results))
    tomorrow = (
        _("New puzzles tomorrow.") if all(results) else _("What you missed comes back tomorrow.")
    )
    moved = rating(library.rating, library.daily_change())
    return h("div.daily-result", daily_marks(library), h("h3", score), moved, h("p", tomorrow))
