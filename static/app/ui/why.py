"""Why a move was better than the one played: the reason, and on a tap the figures of both."""

from collections.abc import Callable

from app.core.view import Node
from app.text.i18n import _
from app.text.numbers import number, odds
from app.text.reasons import reason
from app.ui.markup import h
from yams.coach.teach.explanation import Explanation, Outcome


def explanation(why: Explanation) -> Node:
    rows = [
        _row(why, _("Points this turn"), lambda it: number(it.this_turn, 1)),
        _row(
            why, _("Chance of the bonus"), lambda it: None if it.bonus is None else odds(it.bonus)
        ),
        _row(why, _("Final total"), lambda it: number(it.advice.expected, 1)),
        why.better.advice.win is not None
        and _row(why, _("Chance of winning"), lambda it: odds(it.advice.win or 0, 1)),
    ]
    head = h("tr", (h("th", it, scope="col") for it in (_("On average"), _("Played"), _("Better"))))
    figures = h("table.figures", h("thead", head), h("tbody", (row for row in rows if row)))
    numbers = h("details", h("summary", _("The numbers")), figures)
    return h("div.explanation", h("p", reason(why)), numbers)


def _row(why: Explanation, label: str, figure: Callable[[Outcome], str | None]) -> Node | None:
    figures = [figure(why.played), figure(why.better)]
    cells = (h("td", it) for it in figures)
    return h("tr", h("th", label, scope="row"), cells) if all(figures) else None
