"""Moves and their grades as a player reads them, for hints, the review and the guide."""

from app.text.i18n import _, interpolate, pgettext
from app.text.names import box_name, cell_name
from app.text.numbers import number
from app.ui.markup import Content, h
from app.ui.widgets import inline_dice
from yams import Game
from yams.coach import worth_for
from yams.coach.review import Grade, Step
from yams.moves import Keep, Nominate, Score, parse_move


def move_label(game: Game, move: str) -> Content:
    """A decision in the position `game`."""
    match parse_move(move):
        case Keep(()):
            return _("Reroll all the dice")
        case Keep(dice):
            return interpolate(_("Hold [[dice]]"), dice=inline_dice(dice))
        case Nominate(name):
            box = next(box for box in game.rules.boxes if box.name == name)
            return _("Nominate {box}", box=box_name(box))
        case Score(name):
            cell = game.rules.cells[name]
            points = game.turn.entries[cell].points
            return _("Write {points} in {cell}", points=points, cell=cell_name(cell))
    return move


def graded_move(step: Step) -> Content:
    """A decision, its grade, and what would have been better."""
    game, cost = step.before, number(step.cost, 1)
    badge = step.grade and h("b.grade", _grade_name(step.grade), data_grade=step.grade.name.lower())
    exact = worth_for(game.rules).exact
    price = (
        _("costs {points}", points=cost) if exact else _("costs {points} (estimate)", points=cost)
    )
    better = step.better and interpolate(_("Better: [[move]]"), move=move_label(game, step.better))
    return [
        h("span.option", h("span", move_label(game, step.move)), " ", badge),
        " ",
        h("span.option", h("span", better), " ", h("span", price)) if better else None,
    ]


def _grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: pgettext("grade", "Best"),
        Grade.GOOD: pgettext("grade", "Good"),
        Grade.INACCURACY: pgettext("grade", "Inaccuracy"),
        Grade.MISTAKE: pgettext("grade", "Mistake"),
        Grade.BLUNDER: pgettext("grade", "Blunder"),
        Grade.FOR_THE_WIN: pgettext("grade", "For the win"),
        Grade.LOCKED: pgettext("grade", "Locked"),
    }[grade]
