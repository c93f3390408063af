"""Text for a terminal."""

from collections.abc import Sequence
from unicodedata import category, east_asian_width


def printable(text: str) -> str:
    r"""Someone else's text, with anything that could steer a terminal spelled out.

    >>> print(printable("Zoë\x1b[2J\n"))
    Zoë\x1b[2J\n
    """
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def width(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    return sum(1 + (east_asian_width(char) in "WF") for char in text if category(char) != "Mn")


def table(rows: Sequence[Sequence[str]]) -> str:
    """Rows in columns: the first aligned left, the others right.

    >>> table([["", "Ana"], ["ones", "3"]]).splitlines()
    ['      Ana', 'ones    3']
    """
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def line(row: Sequence[str]) -> str:
        gaps = [" " * (wide - width(text)) for wide, text in zip(widths, row, strict=True)]
        cells = [gap + text for gap, text in zip(gaps, row, strict=True)]
        return "  ".join([row[0] + gaps[0], *cells[1:]]).rstrip()

    return "\n".join(map(line, rows))
