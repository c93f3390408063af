"""The parts of the standings screen: the table, the plot, head to head and the records."""

from calendar import monthrange
from collections.abc import Callable, Sequence
from datetime import date

from app.core.action import Action
from app.core.view import Node
from app.features.history.actions import LookUp
from app.features.notebook.actions import OpenPastGame
from app.features.standings.actions import ChoosePerson
from app.features.standings.report import Report
from app.features.standings.words import column_heads, columns, count_games, record_day
from app.text import numbers
from app.text.i18n import _, isolated
from app.text.records import holders, record_name
from app.ui.charts import bar, named_plot
from app.ui.fields import select
from app.ui.markup import h
from app.ui.widgets import icon, screen_reader_text
from yams.history.records import Best, Kind


def table(report: Report) -> Node:
    rows = (
        h(
            "tr",
            h("th", h("div", h("span.place", place), " ", h("bdi", line.name)), scope="row"),
            (h("td", figure) for figure in columns(line)),
            data_leads=place == 1,
        )
        for place, line in report.ranked()
    )
    heads = _head(h("td", count_games(len(report.games))), column_heads())
    return h("table.figures.league", heads, h("tbody", rows))


def plot_of_the_year(report: Report) -> Node | None:
    """How the wins have added up, over the months from the first game to the last."""
    if not report.wins or len(report.wins.days) < 2:
        return None
    days = list(map(date.fromisoformat, report.wins.days))
    year, months = days[0].year, range(days[0].month, days[-1].month + 1)
    across = [
        (day.month - months[0] + day.day / monthrange(year, day.month)[1]) / len(months)
        for day in days
    ]
    lines = {
        name: [(0.0, 0), *zip(across, wins, strict=True), (1.0, wins[-1])]
        for name, wins in report.wins.wins.items()
    }
    axis = [numbers.day(date(year, month, 1), "initial") for month in months]
    title = _("Wins through the year")
    ends = ", ".join(f"{isolated(name)} {wins[-1]}" for name, wins in report.wins.wins.items())
    return h("section", h("h3", title), named_plot(f"{title}. {ends}", lines, axis))


def head_to_head(report: Report, chosen: str) -> Node | None:
    """How often one person, by default the leader, scored more than each of the others."""
    met = {one for one, _other in report.scores}
    if not (names := [line.name for line in report.lines if line.name in met]):
        return None
    person = chosen if chosen in met else names[0]
    rows = (
        h(
            "tr",
            h("th", h("bdi", other), scope="row"),
            (h("td", count) for count in score),
            h("td.drawn", bar(score[0] + score[1] / 2, sum(score), sum(score) / 2)),
        )
        for other in names
        if (score := report.scores.get((person, other)))
    )
    picker = name_select("person", names, person, ChoosePerson, aria_label=_("Player"))
    heads = _head(h("th", _("Against"), scope="col"), [_("Won"), _("Tied"), _("Lost")], h("td"))
    title = h("div.titled", h("h3", _("Head to head")), picker)
    return h("section", title, h("table.figures", heads, h("tbody", rows)))


def records(report: Report) -> Node:
    rows = (h("li", _record(kind, best)) for kind, best in report.records.items())
    return h("section", h("h3", _("All-time records")), h("ul.records", rows))


def name_select(
    field: str, names: Sequence[str], chosen: str, send: Callable[[str], Action], **attributes: str
) -> Node:
    """A drop-down list of people. An empty name stands for nobody yet."""
    labels = {at: isolated(name) or _("Choose…") for at, name in enumerate(names)}
    return select(field, labels, names.index(chosen), lambda at: send(names[at]), **attributes)


def _record(kind: Kind, best: Best) -> Node:
    detail = h("small", " · ".join(filter(None, [holders(best), record_day(best)])))
    words = h("span.words", record_name(kind), screen_reader_text(", "), detail)
    action = OpenPastGame(best.game.id) if best.game.is_past else LookUp(best.game.id)
    content = h("b", best.value), " ", words, icon("next")
    return h("button.entry", content, type="button", data_record=kind).on_click(action)


def _head(corner: Node, heads: Sequence[str], last: Node | None = None) -> Node:
    return h("thead", h("tr", corner, (h("th", head, scope="col") for head in heads), last))
