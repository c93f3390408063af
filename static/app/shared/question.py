"""A question, as lessons and puzzles ask it: a position to answer by holding dice or tapping a box.

`features/question` handles the taps and judges the answer, on whichever screen is on top.
"""

from dataclasses import dataclass
from typing import Self

from app.core.action import Action
from app.core.state import Screen, State
from app.core.value import Value
from app.core.view import Dialog, Node
from app.text.i18n import _, interpolate, pgettext
from app.text.names import box_name, cell_name, game_name
from app.text.throws import describe_throws_left
from app.ui.dialog import dialog
from app.ui.grid import Lane, grid
from app.ui.markup import Content, h
from app.ui.moves import gain, move_label, turn_and_throw
from app.ui.widgets import button, icon, pips
from yams import Game
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.review import Step
from yams.match import places_of
from yams.moves import Keep, Nominate, Score, parse_move
from yams.rules import Cell
from yams.turn import Reroll


class HoldInQuestion(Action):
    """Hold the die at this place, or let it go."""

    place: int


class Answer(Action):
    """Answer with this move."""

    move: str

    @property
    def data_arg(self) -> str:
        return "reroll" if self.move.startswith("keep") else self.move


class Verdict(Value):
    """What the coach makes of an answer and, if it is wrong, why another move is better."""

    step: Step
    right: bool
    why: Explanation | None


class Question(Value):
    """A position for one player, and how far its answer has come."""

    game: Game
    held: frozenset[int] = frozenset()
    answer: str = ""
    verdict: Verdict | None = None
    marked: str = ""  # The move that is shown as the one to play. Then no answer is taken.

    @classmethod
    def shown(cls, game: Game, move: str) -> Self:
        """A position that is not asked, but shown with its move."""
        return cls(game, marked=move)


# `Value` finds the fields only of the class that is made, so this base needs to list its own.
@dataclass(init=False, eq=False, repr=False)
class QuestionScreen(Screen):  # type: ignore[misc]
    """A screen that may have a question on it."""

    question: Question | None


def question_dialog(
    screen: QuestionScreen, state: State, title: str, words: Content, onwards: Content
) -> Dialog:
    """The sheet, the dice and `words`. In the foot, `onwards` takes Reroll's place at the end."""
    if not (question := screen.question):
        return dialog(screen, state, title, words, onwards, size="page")
    body = h("div.question", _sheet(question), _dice(question), h("div.question-words", words))
    foot = onwards if question.marked else _reroll(question)
    return dialog(screen, state, title, body, foot, size="page")


def task_words(game: Game) -> Node:
    """What the player is asked to do, and when in the game."""
    turn = game.turn
    if turn.reroll is Reroll.ALLOWED:
        task = _("Hold dice and reroll, or write a box.")
    else:
        task = _("Nominate a box") if turn.nominations else _("Choose a box")
    when = f"{game_name(game.rules)} · {turn_and_throw(turn)}"
    return h("p", h("b", task), " ", h("small.occasion", when))


def verdict_words(verdict: Verdict) -> str:
    return pgettext("puzzle", "Right") if verdict.right else _("There is a better move")


def verdict_heading(verdict: Verdict, *aside: Content) -> Node:
    words = icon("check") if verdict.right else None, " ", verdict_words(verdict)
    return h("div.verdict-line", h("h3.verdict", words, data_right=verdict.right), " ", aside)


def better_move(verdict: Verdict) -> Node | None:
    """The move to play in place of a wrong answer, and what it gains."""
    step = verdict.step
    if verdict.right or not step.better:
        return None
    better = interpolate(_("Better: [[move]]"), move=move_label(step.before, step.better))
    return h("p.option", h("span", better), " ", h("span", gain(step)))


def _sheet(question: Question) -> Node:
    game, turn = question.game, question.game.turn
    scorecard, is_open = turn.scorecard, not question.marked

    def view(_index: int, cell: Cell) -> Node:
        if cell in scorecard.points:
            return h("span.cell", scorecard.points[cell], data_points=scorecard.points[cell])
        if cell not in turn.entries:
            return h("span.cell")
        points, write = turn.entries[cell].points, str(Score(cell.name))
        if nominates := cell in turn.nominations:
            move = str(Nominate(cell.box.name))
            label = _("Nominate {box}, {points} so far", box=box_name(cell.box), points=points)
        else:
            move, label = write, _("Write {points} in {cell}", points=points, cell=cell_name(cell))
        is_marked = question.marked in (move, write)
        return h(
            "button.cell",
            points,
            type="button",
            aria_label=label,
            data_offer="nomination" if nominates else "points" if points else "zero",
            data_marked=is_marked,
            data_missed=not (is_open or is_marked) and question.answer == move,
            disabled=not is_open,
        ).on_click(Answer(move))

    columns = scorecard.columns_in_play
    lane = Lane(0, columns[0]) if game.rules.passes else None
    table = grid([scorecard], [_("You")], view, in_play=lane, wide_lanes=bool(lane))
    return h("div.question-sheet", table, data_one_lane=bool(lane))


def _dice(question: Question) -> Node:
    turn = question.game.turn
    move = parse_move(question.marked) if question.marked else None
    marked = places_of(move.dice, turn.dice, question.held) if isinstance(move, Keep) else ()
    dice = (
        h(
            "button",
            pips(face),
            type="button",
            aria_label=_("Die {number} shows {face}", number=place + 1, face=face),
            aria_pressed=place in question.held,
            aria_keyshortcuts=place + 1,
            data_marked=place in marked,
            disabled=bool(move) or turn.reroll is not Reroll.ALLOWED,
        ).on_click(HoldInQuestion(place))
        for place, face in enumerate(turn.dice)
    )
    return h("div.question-dice", dice)


def _reroll(question: Question) -> Node | None:
    turn = question.game.turn
    if turn.reroll is not Reroll.ALLOWED:
        return None
    keep = Keep(tuple(turn.dice[place] for place in sorted(question.held)))
    return button(
        Answer(str(keep)),
        _("Reroll"),
        " ",
        h("small", describe_throws_left(turn)),
        kind="primary",
        disabled=len(question.held) == len(turn.dice),
    )
