"""Charts. They stretch to any width, and every figure in them is also there as text."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, floor

from app.core.view import Node
from app.text.i18n import _, isolated
from app.ui.markup import Content, h
from yams.coach.values.distribution import Distribution
from yams.history.statistics import running_means

STEPS = (5, 10, 20, 25, 50, 100, 200, 250, 500, 1000)  # Between the lines of a scale.
LEAST_DOTS, MOST_DOTS = 3, 100
BARS, TAIL = 40, 0.004  # About how many bars a distribution gets, and the share left off each end.
NAME_LETTERS, NAME_HEIGHT = 10, 10  # Of a name beside a plot; the height is in percent of it.

Points = Sequence[tuple[float, float]]  # How far across, from 0 to 1, and the value there.


def fact(label: str, value: Content, detail: Content = None) -> Node:
    """One labelled figure, for a `dl.facts`."""
    return h("div", h("dt", label), h("dd", h("b", value), " ", h("small", detail)))


def plot(
    label: str,
    lines: Sequence[Points],
    dots: Points = (),
    *,
    mark: float | None = None,
    cursor: float | None = None,
    names: Sequence[str] = (),
    axis: Sequence[str] = (),
) -> Node:
    """Lines and dots, with a horizontal line at `mark` and a vertical one at `cursor`.

    The `names` stand at the ends of the lines, and the texts of the `axis` evenly below them.
    """
    values = [value for points in (*lines, dots) for _across, value in points]
    ticks = scale(values if mark is None else [*values, mark])
    low, high = ticks[0], ticks[-1]

    def y(value: float) -> str:
        return f"{100 * (high - value) / (high - low):.1f}"

    def places(points: Points) -> list[str]:
        return [f"{100 * across:.1f} {y(value)}" for across, value in points]

    drawing = h(
        "svg",
        h("path.rules", d="".join(f"M0 {y(tick)}H100" for tick in ticks)),
        None if mark is None else h("path.mark", d=f"M0 {y(mark)}H100"),
        None if cursor is None else h("path.cursor", d=f"M{100 * cursor:.1f} 0V100"),
        h("path.dots", d="".join(f"M{place}h.01" for place in places(dots))),
        (h(f"path.line.series-{n}", d="M" + "L".join(places(it))) for n, it in enumerate(lines)),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    labels = h("div.scale", (h("span", tick) for tick in reversed(ticks)))
    if not names:
        return h("div.plot", labels, drawing, role="img", aria_label=label)
    ends = _names_at({name: float(y(it[-1][1])) for name, it in zip(names, lines, strict=True)})
    below = h("div.axis", (h("span", text) for text in axis))
    return h("div.plot.named", labels, drawing, ends, below, role="img", aria_label=label)


def named_plot(label: str, lines: Mapping[str, Points], axis: Sequence[str]) -> Content:
    """Lines, the highest first, with a name at the end of each and a legend of their dashes."""
    keys = {f"line.series-{n}": name for n, name in enumerate(lines)}
    return plot(label, list(lines.values()), names=list(lines), axis=axis), legend(keys)


def _names_at(heights: Mapping[str, float]) -> Node:
    """The names of lines that end at these heights, from the top down, moved apart to be read."""
    places = list(accumulate(heights.values(), lambda above, own: max(own, above + NAME_HEIGHT)))
    texts = (
        h(
            "text",
            isolated(name if len(name) <= NAME_LETTERS else f"{name[: NAME_LETTERS - 1]}…"),
            y=f"{min(place, 100 - NAME_HEIGHT * (len(places) - 1 - n)):.1f}%",
        )
        for n, (name, place) in enumerate(zip(heights, places, strict=True))
    )
    return h("svg.names", texts)


def trend_chart(
    values: Sequence[float], label: str, mark: float | None = None, mark_label: str | None = None
) -> Content:
    """The latest games as dots in a row, and their running mean as a line, if there are enough."""

    def in_a_row(series: Sequence[float]) -> Points:
        return [((at + 0.5) / len(series), value) for at, value in enumerate(series)]

    if len(values := values[-MOST_DOTS:]) < LEAST_DOTS:
        return [None, None]
    return [
        plot(label, [in_a_row(running_means(values))], in_a_row(values), mark=mark),
        legend({"dots": _("Each game"), "line.series-0": _("Running average"), "mark": mark_label}),
    ]


def score_chart(totals: Distribution, score: int) -> Node:
    """Perfect play's totals as bars, with a line at the score. Those below it are filled."""
    low, high = min(totals.quantile(TAIL), score), max(totals.quantile(1 - TAIL), score)
    width = ceil((high - low + 1) / BARS)
    edges = range(low - (low - score) % width, high + width + 1, width)  # One is at the score.
    heights = [totals.below(edge + width) - totals.below(edge) for edge in edges[:-1]]
    tallest, beaten = max(heights), edges.index(score)
    bars = [f"M{at}.1 100v-{1 + 99 * it / tallest:.0f}h.8V100" for at, it in enumerate(heights)]
    drawing = h(
        "svg",
        h("path.beaten", d="".join(bars[:beaten])),
        h("path", d="".join(bars[beaten:])),
        h("path.score", d=f"M{beaten} 0V100"),
        viewBox=f"0 0 {len(bars)} 100",
        preserveAspectRatio="none",
    )
    anchor = "start" if beaten < 2 else "end" if beaten > len(bars) - 3 else "middle"
    figure = h("text", score, x=_share(beaten, len(bars)), y="80%", text_anchor=anchor)
    caption = _("Perfect play: about {total}", total=round(totals.mean))
    first = None if edges[0] == score else edges[0]
    ends = h("small", h("span", first), h("span.caption", caption), h("span", edges[-1]))
    label = _(
        "Half of perfectly played games end between {low} and {high}. This one made {score}.",
        low=totals.quantile(0.25),
        high=totals.quantile(0.75),
        score=score,
    )
    return h(
        "div.score-chart", h("svg.figure", figure), drawing, ends, role="img", aria_label=label
    )


def scale(values: Sequence[float]) -> range:
    """A few round numbers that span the values.

    >>> list(scale([163, 291.5])), list(scale([0]))
    ([150, 200, 250, 300], [0, 5])
    """
    least, most = min(values), max(values)
    step = next((step for step in STEPS if (most - least) / step <= 4), STEPS[-1])
    low = floor(least / step) * step
    return range(low, max(ceil(most / step) * step, low + step) + 1, step)


def bar(value: float, full: float, mark: float | None = None) -> Node:
    """A bar that is `full` at its whole width, crossed by a tick at `mark`."""
    at = None if mark is None else _share(mark, full)
    return h(
        "svg.bar",
        h("rect.value", y="25%", height="50%", width=_share(value, full), rx=2),
        h("line.mark", x1=at, x2=at, y2="100%") if at else None,
        aria_hidden=True,
    )


def legend(keys: Mapping[str, str | None]) -> Node:
    """What each kind of stroke stands for: the `dots`, a `line`, a `mark`, a `value`, a `tick`."""

    def key(kind: str, label: str) -> Node:
        shape = {"dots": "M13 6h.01", "tick": "M13 0v12"}.get(kind, "M4 6h18")
        return h("span", h("svg", h(f"path.{kind}", d=shape)), h("bdi", label))

    return h("p.legend", (key(kind, text) for kind, text in keys.items() if text), aria_hidden=True)


def _share(value: float, full: float) -> str:
    return f"{100 * value / (full or 1):.1f}%"
