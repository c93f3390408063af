"""The chance of each total, as a bar chart in SVG. It brings its own background, for any theme."""

from collections.abc import Iterator, Mapping
from html import escape
from itertools import count
from math import ceil

WIDTH, HEIGHT = 640, 300
LEFT, RIGHT, TOP, BOTTOM = 52, 620, 58, 256  # The edges of the plot.
INK, FAINT, BARS, MARK = "#333", "#e2e2e2", "#3b7dbf", "#c2410c"


def chart(chances: Mapping[int, float], mean: float, title: str) -> str:
    """A bar for each of a run of totals, and a line at their mean.

    >>> chart({10: 0.25, 11: 0.5, 12: 0.25}, 11, "Two coins").count("<title>")
    3
    """
    first, bar = min(chances), (RIGHT - LEFT) / len(chances)
    step = _round_step(max(chances.values()) / 4)
    top = step * ceil(max(chances.values()) / step)

    def x(total: float) -> float:
        return LEFT + (total - first + 0.5) * bar

    def y(chance: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * chance / top

    def parts() -> Iterator[str]:
        yield f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>'
        yield _text(LEFT, 24, title, "start")
        for chance in (step * line for line in range(round(top / step) + 1)):
            yield f'<path d="M{LEFT} {y(chance):.1f}H{RIGHT}" stroke="{FAINT}"/>'
            yield _text(LEFT - 6, y(chance) + 4, f"{100 * chance:g}%", "end")
        tick = max(round(_round_step(len(chances) / 10)), 1)
        width = bar + 0.02  # So that rounding leaves no gap between two bars.
        for total, chance in chances.items():
            yield (
                f'<rect x="{x(total - 0.5):.2f}" y="{y(chance):.2f}" width="{width:.2f}" '
                f'height="{BOTTOM - y(chance):.2f}" fill="{BARS}" shape-rendering="crispEdges">'
                f"<title>{total}: {chance:.3%}</title></rect>"
            )
            if total % tick == 0:
                yield f'<path d="M{x(total):.1f} {BOTTOM}v4" stroke="{INK}"/>'
                yield _text(x(total), BOTTOM + 17, str(total))
        yield f'<path d="M{x(mean):.1f} {TOP - 6}V{BOTTOM}" stroke="{MARK}"/>'
        yield _text(x(mean), TOP - 11, "mean", colour=MARK)
        yield _text((LEFT + RIGHT) / 2, HEIGHT - 8, "final total")

    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="12" '
        f'role="img" aria-label="{escape(title)}">{"".join(parts())}</svg>'
    )


def _text(x: float, y: float, text: str, anchor: str = "middle", colour: str = INK) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {place} fill="{colour}">{escape(text)}</text>'


def _round_step(least: float) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that is at least this."""
    steps = (digit * 10.0**power for power in count(-9) for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)
