"""The small pictures of how a player is doing: the daily set's marks, and the rating."""

from app.core.view import Node
from app.shared.puzzles import Library
from app.text.i18n import _, pgettext
from app.text.numbers import signed
from app.ui.markup import h
from app.ui.widgets import icon


def daily_marks(library: Library) -> Node:
    """A square for each of today's puzzles: ticked, crossed, or still numbered."""
    results = library.daily_results
    words = {True: _("solved"), False: _("missed"), None: pgettext("puzzle", "to do")}
    marks = (
        h("span", number)
        if right is None
        else h("span", icon("check" if right else "close"), data_result=str(right).lower())
        for number, right in enumerate(results, 1)
    )
    label = ", ".join(words[right] for right in results)
    return h("span.daily-marks", marks, role="img", aria_label=label)


def rating(points: int, change: int | None = None) -> Node:
    moved = None if change is None else h("b.change", signed(change), data_down=change < 0)
    return h("span.rating", h("small", _("Rating")), " ", h("b", points), " ", moved)
