"""How often a player has kept each principle, game by game."""

from collections.abc import Iterable, Sequence

from app.core.view import Node
from app.features.course.actions import OpenLesson
from app.text.i18n import _, ngettext
from app.text.principles import principle_title
from app.ui.charts import legend
from app.ui.markup import Content, h
from app.ui.widgets import icon
from yams.coach.course import Course, Principle
from yams.coach.teach.tallies import Tally, stored_tallies
from yams.history.statistics import RECENT
from yams.history.summary import Summary

FIRST_FEW = 3  # Principles shown until all are asked for.


def principles(course: Course, own: Sequence[tuple[Summary, int]]) -> Content:
    """The section on principles, the costliest first, for these games and seats."""
    stored = ((stored_tallies(game), seat) for game, seat in own[-2 * RECENT :])
    if not (games := [seats[seat] for seats, seat in stored if seats]):
        return None
    series = {it: [game.get(it.name, Tally()) for game in games] for it in course.principles}
    ranked = sorted(series, key=lambda it: -sum(tally.cost for tally in series[it][-RECENT:]))
    rows = [_row(principle, series[principle]) for principle in ranked]
    span = ngettext(
        "Your last game. What cost you most comes first.",
        "Your last {count} games, a bar for each. What cost you most comes first.",
        min(len(games), RECENT),
    )
    others = h(
        "details", h("summary", _("The other principles")), h("div.entries", rows[FIRST_FEW:])
    )
    return [
        h("h3", _("Principles")),
        h("p.small-print", span),
        legend({"kept": _("Kept"), "missed": _("Missed")}),
        h("div.entries", rows[:FIRST_FEW]),
        others,
    ]


def _row(principle: Principle, games: Sequence[Tally]) -> Node:
    latest, earlier = games[-RECENT:], games[:-RECENT]
    kept, times = _kept(latest)
    counts = _("Kept {kept} of {times}", kept=kept, times=times) if times else _("Has not come up")
    kept, times = _kept(earlier)
    before = [" · ", _("before, {kept} of {times}", kept=kept, times=times)] if times else None
    words = h("span.words", principle_title(principle), " ", h("small", counts, before))
    row = h("button.entry.principle", words, _chart(latest), icon("next"), type="button")
    return row.on_click(OpenLesson(principle.name))


def _kept(games: Sequence[Tally]) -> tuple[int, int]:
    """How often a principle was kept, and how often it gave the right move."""
    return sum(it.kept for it in games), sum(it.kept + it.missed for it in games)


def _chart(games: Sequence[Tally]) -> Node:
    """A bar for each game, the latest on the right: kept above a line, and missed below it."""
    most = max(1, *(max(it.kept, it.missed) for it in games))

    def bars(heights: Iterable[int]) -> str:
        places = enumerate(heights, start=RECENT - len(games))
        return "".join(f"M{at}.5 0v{height / most:.2f}" for at, height in places)

    return h(
        "svg.tallies",
        h("path.rules", d=f"M0 0H{RECENT}"),
        h("path.kept", d=bars(-it.kept for it in games)),
        h("path.missed", d=bars(it.missed for it in games)),
        viewBox=f"0 -1 {RECENT} 2",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
