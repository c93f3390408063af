"""Moves and their grades as a player reads them, for hints, the review, puzzles and lessons."""

from app.core.view import Node
from app.text.i18n import _, interpolate, ngettext, pgettext
from app.text.names import box_name, cell_name
from app.text.numbers import number, odds
from app.text.throws import ThrowsLeft, with_saved
from app.ui.markup import Content, h
from app.ui.widgets import inline_dice, screen_reader_text
from yams import Game
from yams.coach import valuation_for
from yams.coach.teach.prospects import Aim
from yams.coach.teach.review import Grade, Step
from yams.moves import Keep, Nominate, Score, parse_move
from yams.rules import Cell, Rules
from yams.turn import Turn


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
            return _write_label(game, game.rules.cells[name])
    return move


def _write_label(game: Game, cell: Cell) -> str:
    turn, name = game.turn, cell_name(cell)
    points = turn.entries[cell].points
    if game.is_served_win(cell, points, turn.throw):
        return _("Write {points} in {cell}, and win", points=points, cell=name)
    if saved := ThrowsLeft.of(turn).to_save:
        return ngettext(
            "Write {points} in {cell}, save {count} throw",
            "Write {points} in {cell}, save {count} throws",
            saved,
            points=points,
            cell=name,
        )
    return _("Write {points} in {cell}", points=points, cell=name)


def occasion(turn: Turn) -> Node:
    """The turn, the throw and its dice."""
    dice = inline_dice(sorted(turn.dice)) if turn.dice else None
    when = with_saved(turn_and_throw(turn), ThrowsLeft.of(turn).saved)
    return h("span.option.when", h("span", when), screen_reader_text(": "), dice)


def turn_and_throw(turn: Turn) -> str:
    return _("Turn {turn}, throw {throw}", turn=turn.number, throw=max(turn.throw, 1))


def graded_move(step: Step) -> Content:
    """A decision, its grade, and what would have been better."""
    game = step.before
    badge = step.grade and h("b.grade", _grade_name(step.grade), data_grade=step.grade.name.lower())
    better = step.better and interpolate(_("Better: [[move]]"), move=move_label(game, step.better))
    return [
        h("span.option", h("span", move_label(game, step.move)), " ", badge),
        " ",
        h("span.option", h("span", better), " ", h("span", gain(step))) if better else None,
    ]


def gain(step: Step) -> str:
    if step.win and step.is_graded_by_win:
        best, chance = odds(step.win.best, 1), odds(step.win.chance, 1)
        return _("wins {best} of games, not {chance}", best=best, chance=chance)
    cost = number(step.cost, 1)
    if valuation_for(step.before.rules).exact:
        return _("{points} points more", points=cost)
    return _("about {points} points more", points=cost)


def final_total(expected: float, *, exact: bool) -> str:
    """What a game will end on, on average."""
    total = number(expected, 1)
    if exact:
        return _("Average final total: {total}", total=total)
    return _("Estimated final total: {total}", total=total)


def describe_aim(aim: Aim, rules: Rules) -> str:
    values = {"box": cell_name(aim.cell), "chance": odds(aim.chance), "points": aim.points}
    if aim.points is None:
        return _("{chance} chance of making {box}.", **values)
    if rules.prefers_low(aim.cell.box):
        return _("{chance} chance of {points} points or fewer in {box}.", **values)
    return _("{chance} chance of {points} points or more in {box}.", **values)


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
