"""A picture as a value, which the browser paints. Lengths are in pixels, and colours as in CSS."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Rectangle(NamedTuple):
    """A filled rectangle. With a radius of half its side, a square is a disc."""

    x: float
    y: float
    width: float
    height: float
    colour: str
    radius: float = 0


class Label(NamedTuple):
    """A line of text, with its middle at the height `y`. If it is too wide, it is cut short."""

    text: str
    x: float
    y: float
    width: float
    colour: str
    size: int
    weight: int = 500
    align: Literal["left", "center", "right"] = "left"


class Picture(NamedTuple):
    """Shapes, from the back to the front."""

    width: int
    height: int
    shapes: Sequence[Rectangle | Label]
