"""The faces of the computer opponents: robots, each a few coloured paths in a square of 48."""

from collections.abc import Mapping, Sequence
from functools import cache

from app.core.view import Node
from app.ui.markup import h
from app.ui.widgets import icon

INK, WHITE, STEEL = "#1b2330", "#ffffff", "#c5cfdb"
RED, YELLOW, CYAN = "#f2553d", "#ffd23f", "#6ff3ff"
WIRE = "#8793a3"  # It shows on both the paper and the felt.


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


def _box(x: float, y: float, width: float, height: float, radius: float) -> str:
    arc, across, down = f"a{radius} {radius} 0 0 1", width - 2 * radius, height - 2 * radius
    return (
        f"M{x + radius} {y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}z"
    )


def _part(colour: str, *paths: str) -> Node:
    """Shapes with an outline."""
    return h("path", d="".join(paths), fill=colour)


def _spot(colour: str, *paths: str) -> Node:
    """Shapes without an outline."""
    return h("path", d="".join(paths), fill=colour, stroke="none")


def _line(path: str, colour: str = INK) -> Node:
    return h("path", d=path, fill="none", stroke=colour)


_DRAWINGS: Mapping[str, Sequence[Node]] = {
    "beginner": (  # Round and wide-eyed, with a bent aerial.
        _line("M24 14q-1-6 5-8", WIRE),
        _part(YELLOW, _disc(31, 5.5, 3.5)),
        _part(STEEL, _box(2, 24, 44, 10, 3)),
        _part("#8fe08a", _box(6, 13, 36, 32, 15)),
        _part(WHITE, _disc(17, 27, 6), _disc(32, 27, 4.5)),
        _spot(INK, _disc(18, 27.5, 2.6), _disc(31.5, 27.5, 2.1)),
        _line("M20 37.5q4.5 3 9-.5"),
    ),
    "stubborn": (  # A six-sided nut with one eye and a set jaw.
        _part(STEEL, _box(19, 2, 10, 10, 1), _box(15, 2, 18, 4, 2)),
        _part("#4fd6cb", "M13 10h22l11 18-11 18H13L2 28z"),
        _part(WHITE, _disc(24, 24, 8.5)),
        _spot(INK, _disc(24, 25.5, 3.8)),
        _part("#22a79e", "M16 21a8.5 8.5 0 0 1 16 0z"),
        _part(WHITE, _box(16, 36.5, 16, 5, 1)),
        _line("M21.3 37v4M26.7 37v4"),
    ),
    "reckless": (  # A rocket in goggles.
        _part(YELLOW, "M11 26 2 38v7l10-4zM37 26l9 12v7l-10-4z"),
        _part(RED, "M24 2c10 6 15 15 15 27q0 10-4 16H13q-4-6-4-16C9 17 14 8 24 2z"),
        _part(INK, _box(7, 18, 34, 11, 5.5)),
        _spot(YELLOW, "M12 20.5l10 3v3H14zM36 20.5l-10 3v3h8z"),
        _part(WHITE, "M15 33h18q-1 8-9 8t-9-8z"),
        _line("M21 33v7M27 33v7"),
        _spot(WHITE, _disc(24, 11.5, 2)),
    ),
    "orderly": (  # A domino on end.
        _part(RED, _box(5, 12, 38, 12, 3)),
        _part(WHITE, _box(10, 2, 28, 44, 6)),
        _line("M10 25h28"),
        _spot(INK, _disc(18, 15, 3.5), _disc(30, 15, 3.5)),
        _spot(WHITE, _disc(19, 14, 1.1), _disc(31, 14, 1.1)),
        _spot(INK, *(_disc(24 + 4.75 * at, 38 - 1.5 * at * at, 2) for at in range(-2, 3))),
    ),
    "casual": (  # A television that winks.
        _line("M16 4l8 8 8-8", WIRE),
        _part(YELLOW, _disc(15, 4.5, 2.5), _disc(33, 4.5, 2.5)),
        _part("#ff8fc2", _box(3, 12, 42, 33, 7)),
        _part(INK, _box(9, 18, 30, 21, 3)),
        _spot(CYAN, "M14 21h5v7h-5zM27 24h8v3h-8zM15 31h3v2h12v-2h3v3h-2v2H17v-2h-2z"),
    ),
    "thrifty": (  # A horseshoe magnet that holds a coin.
        _part("#ff9c3a", "M5 11h11v9h16v-9h11v17a19 18 0 0 1-38 0z"),
        _part(STEEL, "M5 3h11v8H5zM32 3h11v8H32z"),
        _part(YELLOW, _disc(24, 10, 5)),
        _part(WHITE, _box(11, 25, 10, 8, 2), _box(27, 25, 10, 8, 2)),
        _spot(INK, _disc(17, 28, 2.3), _disc(31, 28, 2.3)),
        _part(INK, _box(19, 38, 10, 2, 1)),
    ),
    "strong": (  # A helmet with a visor.
        _part(STEEL, "M2 9l8 8v17l-8-4zM46 9l-8 8v17l8-4z"),
        _part("#5b9bff", "M16 5h16l8 9v20l-9 11H17L8 34V14z"),
        _part(STEEL, "M21 3h6v10l-3 3-3-3z", "M17 34h14v11H17z"),
        _part(INK, "M12 19l12 3 12-3v8l-12 3-12-3z"),
        _line("M15 23.5l6 1.5M33 23.5 27 25", CYAN),
        _line("M22 38v4M26 38v4"),
    ),
    "perfect": (  # Calm, and crowned.
        _part(YELLOW, _box(2, 25, 44, 11, 4)),
        _part("#a98bff", _box(7, 14, 34, 32, 11)),
        _part(YELLOW, "M11 17 9 4l8 6 7-8 7 8 8-6-2 13z"),
        _part(INK, _box(12, 23, 24, 11, 5.5)),
        _line("M16 29.5q2.5-3.5 5 0M27 29.5q2.5-3.5 5 0", YELLOW),
        _line("M20 39q4 2.5 8 0"),
    ),
}


@cache
def face(level: str) -> Node:
    """A level's face, as large as the text around it. Screen readers skip it."""
    if level not in _DRAWINGS:  # A typed record may name any level.
        return icon("computer")
    return h(
        "svg.robot",
        _DRAWINGS[level],
        viewBox="0 0 48 48",
        width="1em",
        height="1em",
        stroke=INK,
        stroke_width=2,
        stroke_linejoin="round",
        stroke_linecap="round",
        aria_hidden=True,
        data_key=level,
    )
