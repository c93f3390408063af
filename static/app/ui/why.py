"""Why a move was better than the one played: a sentence, and the figures of both."""

from collections.abc import Callable

from app.core.view import Node
from app.text.i18n import _
from app.text.names import cell_name
from app.text.numbers import number, odds
from app.ui.markup import h
from app.ui.moves import describe_aim
from yams.coach._why import Cause, Figures, Why


def explanation(why: Why) -> Node:
    aim, better = why.better.aim, why.better
    rows = [
        _row(why, _("Points this turn"), lambda it: number(it.this_turn, 1)),
        _row(
            why, _("Chance of the bonus"), lambda it: None if it.bonus is None else odds(it.bonus)
        ),
        _row(why, _("Final total"), lambda it: number(it.advice.expected, 1)),
        better.advice.win is not None
        and _row(why, _("Chance of winning"), lambda it: odds(it.advice.win or 0, 1)),
    ]
    head = h("tr", (h("th", it, scope="col") for it in (_("On average"), _("Played"), _("Better"))))
    return h(
        "div.explanation",
        h("p", _cause(why), " ", describe_aim(aim, why.step.before.rules) if aim else None),
        h("table.figures", h("thead", head), h("tbody", (row for row in rows if row))),
    )


def _row(why: Why, label: str, figure: Callable[[Figures], str | None]) -> Node | None:
    figures = [figure(why.played), figure(why.better)]
    cells = (h("td", it) for it in figures)
    return h("tr", h("th", label, scope="row"), cells) if all(figures) else None


def _cause(why: Why) -> str:
    match why.cause:
        case Cause.WIN:
            return _("The game is nearly over, and the better move wins it more often.")
        case Cause.BONUS:
            played, better = (odds(it.bonus or 0) for it in (why.played, why.better))
            return _(
                "The better move lifts the chance of the bonus from {played} to {better}.",
                played=played,
                better=better,
            )
        case Cause.THIS_TURN:
            points = number(why.gain_now, 1)
            return _(
                "The better move scores {points} more in this turn, on average.", points=points
            )
    points = number(why.gain_later, 1)
    if why.saved:
        return _(
            "The better move saves {cell} for later, and the turns to come score {points} more.",
            cell=cell_name(why.saved),
            points=points,
        )
    return _("The better move leaves boxes that score {points} more later.", points=points)
