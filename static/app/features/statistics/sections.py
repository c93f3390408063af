"""The sections of one player's statistics under one set of rules."""

from collections.abc import Iterable, Mapping
from itertools import chain

from app.core.view import Node
from app.shared.levels import is_measured, level_name
from app.shared.opponents import opponent_name
from app.text.i18n import _, interpolate, pgettext
from app.text.names import cell_name
from app.text.numbers import number, odds, percent
from app.ui.charts import bar, fact, legend, trend_chart
from app.ui.markup import Content, h
from app.ui.widgets import inline_dice
from yams.coach import valuation_for
from yams.coach.play.levels import AVERAGES, BONUS_RATES, BOX_AVERAGES, LEVELS
from yams.history.people import person_key
from yams.history.statistics import RECENT, Career, HeadToHead, chance_of_so_uneven
from yams.rules import FACES

UNUSUAL = 0.05


def _benchmark_label(career: Career) -> str | None:
    """The label of the top level's figures. There are none where they were not measured."""
    if not is_measured(career.rules):
        return None
    return _("Perfect play") if valuation_for(career.rules).exact else _("The coach (estimate)")


def totals(career: Career) -> Content:
    name, benchmark, best, trend = (
        career.rules.name,
        _benchmark_label(career),
        career.best,
        career.trend,
    )
    rate = BONUS_RATES.get(name) if benchmark else None
    top_rate = f"{benchmark}: {percent(rate)}" if rate else None
    mark = AVERAGES[name][LEVELS[-1]] if benchmark else None
    return [
        h("h3", _("Totals")),
        h(
            "dl.facts.totals",
            fact(_("Games"), number(len(career.games))),
            fact(_("Best"), number(best.total) if best else "–", _("without help")),
            fact(_("Average"), number(career.average, 1)),
            None if trend is None else lately(trend, RECENT),
            fact(_("Bonus won"), odds(career.bonus_rate), top_rate)
            if career.rules.bonus.points
            else None,
        ),
        trend_chart(career.totals, _("Totals"), mark, benchmark),
    ]


def lately(gain: float, games: int) -> Node:
    """Whether the latest games were better than as many before, which they beat by `gain`."""
    if not round(gain):
        return fact(_("Lately"), _("Steady"))
    return fact(
        _("Lately"),
        pgettext("lately", "Better") if gain > 0 else pgettext("lately", "Worse"),
        _("by {points} a game, in your last {count}", points=number(abs(gain)), count=games),
    )


def boxes(career: Career) -> Content:
    benchmark, mine = _benchmark_label(career), career.cell_averages
    averages = chain(*BOX_AVERAGES.get(career.rules.name, ()))
    top = dict(zip(mine, averages, strict=True)) if benchmark else {}
    full = max(1, *mine.values(), *top.values())
    rows = (
        (
            cell_name(cell),
            bar(mine[name], full, top.get(name)),
            number(mine[name], 1),
            *([number(top[name], 1)] if benchmark else []),
        )
        for name, cell in career.rules.cells.items()
    )
    heads = (_("Box"), None, _("Average"), *filter(None, [benchmark]))
    return h(
        "details",
        h("summary", _("What do you score in each box?")),
        legend({"value": _("Average"), "tick": benchmark}),
        _table(heads, rows),
    )


def against_the_computer(career: Career) -> Content:
    against = career.against
    rows = [
        (
            f"{opponent_name(level)} · {level_name(level, career.rules)}",
            bar(score.won, sum(score)),
            *map(number, score),
        )
        for level in LEVELS
        if (score := against.get(level))
    ]
    heads = _("Computer"), None, _("Won"), _("Tied"), _("Lost")
    return [h("h3", _("Against the computer")), _table(heads, rows)] if rows else None


def between_people(wins: Mapping[tuple[str, str], HeadToHead], player: str) -> Content:
    """The wins of each two people who have played together. This player's come first."""
    key = person_key(player)

    def order(name: str) -> tuple[bool, str]:
        return person_key(name) != key, name

    pairs = [
        (one, other, score) for (one, other), score in wins.items() if order(one) < order(other)
    ]
    pairs.sort(key=lambda pair: (person_key(pair[0]) != key, -sum(pair[2])))
    rows = [
        (
            interpolate(_("[[one]] against [[other]]"), one=h("bdi", one), other=h("bdi", other)),
            bar(score.won, sum(score)),
            *map(number, score),
        )
        for one, other, score in pairs
    ]
    heads = _("Players"), None, _("Won"), _("Tied"), _("Lost")
    return [h("h3", _("Between people, in all games")), _table(heads, rows)] if rows else None


def dice(career: Career) -> Content:
    counts = career.faces
    if not (thrown := sum(counts)):
        return None
    fair = thrown / len(FACES)
    rows = (
        (
            inline_dice([face]),
            bar(count, max(counts), fair),
            number(count),
            percent(count / thrown, 1),
        )
        for face, count in zip(FACES, counts, strict=True)
    )
    return h(
        "details",
        h("summary", _("Are the dice fair?")),
        h("p", _evenness(chance_of_so_uneven(counts))),
        legend({"value": _("Thrown"), "tick": _("Fair dice")}),
        _table((_("Face"), None, _("Thrown"), pgettext("fraction", "Share")), rows),
    )


def _evenness(chance: float) -> str:
    """In words, a result that fair dice match or pass in unevenness with this chance."""
    if chance >= UNUSUAL:
        return _("Nothing unusual here: fair dice are often this uneven.")
    return _(
        "Yours have been unusually uneven. Fair dice do that to {chance} of players.",
        chance=odds(max(chance, 1e-6)),  # It is never impossible.
    )


def _table(heads: Iterable[str | None], rows: Iterable[tuple[Content, ...]]) -> Node:
    """A table of figures. Its second column holds a bar, which only repeats them."""
    head = h("tr", (h("th", text, scope="col") if text else h("td") for text in heads))
    lines = (
        h(
            "tr",
            h("th", name, scope="row"),
            h("td.drawn", drawn),
            (h("td", figure) for figure in figures),
        )
        for name, drawn, *figures in rows
    )
    return h("table.figures", h("thead", head), h("tbody", lines))
