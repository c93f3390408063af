"""Why a move was better than the one played, in a sentence or two."""

from app.text.i18n import _
from app.text.names import cell_name, column_name
from app.text.numbers import number, odds
from yams.coach.play.winning import served_wins
from yams.coach.teach.explanation import Advantage, Difference, Explanation
from yams.coach.teach.gains import Part, PartKind
from yams.coach.teach.prospects import ROUNDING
from yams.rules import Cell


def reason(why: Explanation) -> str:
    cause, difference = why.cause, why.difference
    if why.better.advice.move in map(str, served_wins(why.step.before)):
        return _("The better move wins the game at once.")
    if why.step.is_graded_by_win:
        return _("The game is nearly over, and the better move wins it more often.")
    if not cause:
        return _("The two moves are almost equally good.")
    sentences = [] if difference and cause.kind is PartKind.BOX else [_cause(why, cause)]
    if difference:
        sentences.append(_difference_text(difference, is_settled=len(why.better.endings) == 1))
    if difference and difference.par and cause.kind is not PartKind.BONUS:
        sentences.append(
            _left_open(difference.par, why.step.before.rules.best_points(difference.cell.box))
        )
    return " ".join(sentences)


def _left_open(par: float, most: int) -> str:
    if round(par) >= most:
        return _("Left open, that box can take a bad throw later.")
    return _("Left open, that box is worth about {points}.", points=number(par))


def _cause(why: Explanation, part: Part) -> str:
    if isinstance(part.where, Cell):
        return _("Much of the gain is in {cell}.", cell=cell_name(part.where))
    if not part.where:
        return _throws_text(why)
    if part.kind is PartKind.LATER_YAMS:
        return _("Much of the gain is the bonus for a later Yams.")
    column = column_name(part.where) if why.step.before.rules.columns[1:] else None
    if part.kind is PartKind.MIDDLE:
        if column:
            return _("Much of the gain is in the middle section ({column}).", column=column)
        return _("Much of the gain is in the middle section.")
    chances = _chances(why.played.bonus or 0, why.better.bonus or 0)
    if chances["played"] != chances["better"]:
        return _(
            "Much of the gain is the bonus, whose chance goes from {played} to {better}.", **chances
        )
    if column:
        return _("Much of the gain is a better chance of the bonus ({column}).", column=column)
    return _("Much of the gain is a better chance of the bonus.")


def _throws_text(why: Explanation) -> str:
    if why.better.saved < why.played.saved + 0.1:
        return _("The better move leaves boxes that make more of your saved throws.")
    return _(
        "The better move saves more throws for later: {better} on average, not {played}.",
        better=number(why.better.saved, 1),
        played=number(why.played.saved, 1),
    )


def _difference_text(difference: Difference, *, is_settled: bool) -> str:
    """What the better move does with a cell. It `is_settled` if no throw can change its score."""
    was, now, cell = difference.played, difference.better, cell_name(difference.cell)
    points = {"cell": cell, "played": number(was.points, 1), "better": number(now.points, 1)}
    match difference.advantage:
        case Advantage.SAVES:
            return _("The better move saves {cell} for later.", cell=cell)
        case Advantage.WRITES_LESS_OFTEN:
            return _(
                "The better move uses up {cell} less often: {better} of the time, not {played}.",
                cell=cell,
                **_chances(was.written, now.written),
            )
        case Advantage.SCORES_MORE_OFTEN:
            return _(
                "The better move scores in {cell} more often: {better} of the time, not {played}.",
                cell=cell,
                **_chances(was.scored, now.scored),
            )
        case Advantage.TAKES if is_settled:
            sure = number(now.points)
            return _("The better move makes sure of {points} in {cell}.", points=sure, cell=cell)
        case Advantage.TAKES:
            return _("The better move plays for {cell}, and averages {better} there.", **points)
        case Advantage.SCORES_BETTER if min(was.scored, now.scored) > 1 - ROUNDING:
            return _("The better move averages {better} in {cell}, not {played}.", **points)
    return _("When it scores in {cell}, the better move averages {better}, not {played}.", **points)


def _chances(played: float, better: float) -> dict[str, str]:
    return {"played": odds(played), "better": odds(better)}
