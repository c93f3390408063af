"""Charts. They stretch to any width, and every figure in them is also there as text."""

from collections.abc import Sequence
from math import ceil, floor

from app.markup import Content, Node, h
from yams.history.statistics import running_means

STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000)  # Between the lines of a scale.


def tile(label: str, value: Content, detail: Content = None) -> Node:
    """One figure in a `dl.tiles`."""
    return h("div", h("dt", label), h("dd", h("b", value), " ", h("small", detail)))


def course(values: Sequence[float], label: str, mark: float | None = None) -> Node:
    """The values as dots in a row, their running mean as a line, and `mark` as a level."""
    ticks = scale([*values] if mark is None else [*values, mark])
    low, high = ticks[0], ticks[-1]

    def y(value: float) -> str:
        return f"{100 * (high - value) / (high - low):.1f}"

    def places(series: Sequence[float]) -> list[str]:
        return [f"{100 * (at + 0.5) / len(series):.1f} {y(it)}" for at, it in enumerate(series)]

    drawing = h(
        "svg",
        h("path.rules", d="".join(f"M0 {y(tick)}H100" for tick in ticks)),
        None if mark is None else h("path.mark", d=f"M0 {y(mark)}H100"),
        h("path.dots", d="".join(f"M{place}h.01" for place in places(values))),
        h("path.line", d="M" + "L".join(places(running_means(values)))),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    labels = h("div.scale", (h("span", tick) for tick in reversed(ticks)))
    return h("div.course", labels, drawing, role="img", aria_label=label)


def scale(values: Sequence[float]) -> range:
    """A few round numbers that span the values.

    >>> list(scale([163, 291.5])), list(scale([0]))
    ([150, 200, 250, 300], [0, 1])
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


def legend(**labels: str | None) -> Node:
    """What the `dots`, the `line`, the `value` and the `mark` stand for."""
    keys = (h(f"span.key-{kind}", label) for kind, label in labels.items() if label)
    return h("p.legend", keys, aria_hidden=True)


def _share(value: float, full: float) -> str:
    return f"{100 * value / (full or 1):.1f}%"
