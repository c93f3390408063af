"""The coach's note on the table, and the dice or the cell that it points at."""

from app.core.state import State
from app.core.view import Decorations, Marks, Node
from app.features.analysis.actions import Analyse
from app.features.coach.actions import HideRemark
from app.features.coach.remarks import Hint, Preparation, Remark
from app.features.play.actions import PlayMove
from app.text.i18n import _, interpolate
from app.text.numbers import number, odds
from app.ui.markup import h
from app.ui.moves import describe_aim, final_total, graded_move, move_label, occasion
from app.ui.widgets import button, inline_dice, note, progress
from yams import Game
from yams.coach import Advice
from yams.coach.teach.review import COSTS, Grade, Step
from yams.match import places_of
from yams.moves import Keep, Nominate, Score, parse_move


def decorate(state: State, decorations: Decorations) -> Decorations:
    if (share := state.part(Preparation).share) is not None:
        label = _("The coach is studying this sheet. It does so only once.")
        decorations = decorations.with_note(note(progress(label, round(100 * share), 100)))
    if not state.part(Remark).about:
        return decorations
    return decorations.with_note(remark_note(state))._replace(marks=marks(state))


def marks(state: State) -> Marks:
    """What the hint on show points at."""
    hint, turn, held = state.part(Remark).about, state.game.turn, state.match.held
    match move := parse_move(hint.best.move) if isinstance(hint, Hint) else None:
        case Keep(dice):
            hold = places_of(dice, turn.dice, prefer=held)
            return Marks(move, hold, release=held - hold)
        case Score(cell):
            return Marks(move, cell=state.game.rules.cells[cell])
        case Nominate(box):
            return Marks(move, cell=next(cell for cell in turn.nominations if cell.box.name == box))
    return Marks()


def remark_note(state: State) -> Node:
    about = state.part(Remark).about
    if isinstance(about, Step):
        graded = occasion(about.before.turn), " ", graded_move(about)
        return note(graded, dismiss=HideRemark(), kind="coach")
    assert about
    game, best, why = about.game, about.best, about.why
    released = sorted(game.turn.dice[place] for place in marks(state).release)
    release = interpolate(_("Release [[dice]]"), dice=inline_dice(released)) if released else None
    bonus = None if why.bonus is None else _("Bonus: {chance}", chance=odds(why.bonus))
    text = h(
        "div.note-text",
        h("p.option", h("b", move_label(game, best.move)), " ", h("b.release", release)),
        h("p.why", describe_aim(why.aim, game.rules)) if why.aim else None,
        h("p.option.why", h("span", _worth(best)), " ", h("span", bonus)),
        _next_best(game, best, about.next_best) if about.next_best else None,
    )
    buttons = h(
        "div.note-buttons",
        button(PlayMove(best.move), _("Do it"), kind="primary"),
        button(Analyse(game), _("All moves"), kind="quiet"),
    )
    return h("div.note.coach", text, buttons, data_hint=best.move)


def _next_best(game: Game, best: Advice, other: Advice) -> Node:
    move = interpolate(_("Next best: [[move]]"), move=move_label(game, other.move))
    return h("p.option", h("span", move), " ", h("span", _gives_up(best, other)))


def _worth(advice: Advice) -> str:
    if advice.win is not None:
        return _("Chance of winning: {chance}", chance=odds(advice.win))
    return final_total(advice.expected, exact=advice.exact)


def _gives_up(best: Advice, other: Advice) -> str:
    if best.win != other.win:
        return _("wins {chance}", chance=odds(other.win or 0))
    cost = best.expected - other.expected
    if cost < COSTS[Grade.GOOD]:
        return _("as good")
    return _("gives up {points}", points=number(cost, 1))
