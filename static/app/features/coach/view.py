"""The coach's note on the table, and the dice or the cell that it points at."""

from app.core.state import State
from app.core.view import Decorations, Marks, Node
from app.features.coach.actions import HideRemark
from app.features.coach.remarks import Hint, Preparation, Remark
from app.text.i18n import _, interpolate
from app.text.names import box_name
from app.text.numbers import number, percent
from app.ui.markup import h
from app.ui.moves import graded_move, move_label
from app.ui.widgets import icon_button, note, progress
from yams import Game
from yams.coach import Advice
from yams.coach.reasons import Aim
from yams.coach.review import COSTS, Grade, Step
from yams.match import places_of
from yams.moves import Keep, Nominate, Score, parse_move
from yams.rules import Rules


def decorate(state: State, decorations: Decorations) -> Decorations:
    if (share := state.part(Preparation).share) is not None:
        label = _("The coach is studying this sheet. It does so only once.")
        decorations = decorations.with_note(note(progress(label, round(100 * share), 100)))
    if not (about := state.part(Remark).about):
        return decorations
    return decorations.with_note(remark_note(about))._replace(marks=marks(state))


def marks(state: State) -> Marks:
    """What the hint on show points at."""
    hint, turn = state.part(Remark).about, state.game.turn
    match parse_move(hint.best.move) if isinstance(hint, Hint) else None:
        case Keep(dice):
            return Marks(dice=places_of(dice, turn.dice, prefer=state.match.held))
        case Score(cell):
            return Marks(cell=state.game.rules.cells[cell])
        case Nominate(box):
            return Marks(cell=next(cell for cell in turn.nominations if cell.box.name == box))
    return Marks()


def remark_note(about: Hint | Step) -> Node:
    if isinstance(about, Step):
        return note(graded_move(about), dismiss=HideRemark(), kind="coach")
    game, best, why = about.game, about.best, about.why
    sentences = [_aim(why.aim, game.rules)] if why.aim else []
    if why.bonus is not None:
        sentences.append(_("Chance of the bonus: {chance}.", chance=_odds(why.bonus)))
    text = h(
        "div.note-text",
        h("p.option", h("b", move_label(game, best.move)), " ", h("span", _worth(best))),
        h("p.why", " ".join(sentences)),
        _next_best(game, best, about.next_best) if about.next_best else None,
    )
    cross = icon_button(HideRemark(), "close", _("Dismiss"))
    return h("div.note.coach", text, cross, data_hint=best.move)


def _next_best(game: Game, best: Advice, other: Advice) -> Node:
    move = interpolate(_("Next best: [[move]]"), move=move_label(game, other.move))
    return h("p.option", h("span", move), " ", h("span", _gives_up(best, other)))


def _aim(aim: Aim, rules: Rules) -> str:
    values = {"box": box_name(aim.cell.box), "chance": _odds(aim.chance), "points": aim.points}
    if aim.points is None:
        return _("Plays for {box}: {chance} to make it.", **values)
    if rules.prefers_low(aim.cell.box):
        return _("Plays for {box}: {chance} for {points} or less.", **values)
    return _("Plays for {box}: {chance} for {points} or more.", **values)


def _odds(chance: float) -> str:
    """A chance as a percentage. Only what is certain reads as 0% or 100%."""
    if 1e-9 < chance < 0.005:
        return f"<{percent(0.01)}"
    return f">{percent(0.99)}" if 0.995 <= chance < 1 - 1e-9 else percent(chance)


def _worth(advice: Advice) -> str:
    if advice.win is not None:
        return _("wins {chance}", chance=_odds(advice.win))
    total = number(advice.expected, 1)
    return _("expect {total}", total=total) if advice.exact else _("estimate {total}", total=total)


def _gives_up(best: Advice, other: Advice) -> str:
    if best.win != other.win:
        return _worth(other)
    cost = best.expected - other.expected
    if cost < COSTS[Grade.GOOD]:
        return _("as good")
    return _("gives up {points}", points=number(cost, 1))
