"""The coach's note on the table, and the dice or the cell that it points at."""

from app.core.state import State
from app.core.view import Decorations, Marks, Node
from app.features.analysis.actions import Analyse
from app.features.coach.actions import HideRemark
from app.features.coach.remarks import Hint, Preparation, Remark
from app.features.course.actions import OpenLesson
from app.features.play.actions import PlayMove
from app.shared.citations import citation_link
from app.text.i18n import _, interpolate
from app.text.motives import describe_motive
from app.ui.markup import Content, h
from app.ui.moves import graded_move, move_label, occasion
from app.ui.widgets import button, inline_dice, note, progress
from yams.coach import Advice
from yams.coach.teach.review import Step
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
    remark = state.part(Remark)
    about, principle = remark.about, citation_link(remark.citation, OpenLesson)
    if isinstance(about, Step):
        graded = occasion(about.before.turn), " ", graded_move(about)
        return note(graded, principle, dismiss=HideRemark(), kind="coach")
    assert about
    game, move = about.game, about.best.move
    released = sorted(game.turn.dice[place] for place in marks(state).release)
    release = interpolate(_("Release [[dice]]"), dice=inline_dice(released)) if released else None
    text = h(
        "div.note-text",
        h("p.option", h("b", move_label(game, move)), " ", h("b.release", release)),
        " ",
        h("p.why", describe_motive(about.why, game.rules), _caveat(about.best)),
        principle,
    )
    buttons = h(
        "div.note-buttons",
        button(PlayMove(move), _("Do it"), kind="primary"),
        button(Analyse(game), _("All moves"), kind="quiet"),
    )
    return h("div.note.coach", text, buttons, data_hint=move)


def _caveat(best: Advice) -> Content:
    if not best.win_exact:
        return [" ", h("small", _("(A best guess: there are too many endings to try them all.)"))]
    return None if best.exact else [" ", h("small", _("(estimate)"))]
