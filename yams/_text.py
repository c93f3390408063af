"""Plain text for a terminal."""

from collections.abc import Sequence
from unicodedata import category, east_asian_width


def printable(text: str) -> str:
    r"""Untrusted text, with its control characters escaped.

    >>> print(printable("Zoë\x1b[2J\n"))
    Zoë\x1b[2J\n
    """
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def width(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    return sum(1 + (east_asian_width(char) in "WF") for char in text if category(char) != "Mn")


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """Lay rows out as a text table: the first `left` columns aligned left, the others right.

    >>> table([["", "Ana"], ["ones", "3"]]).splitlines()
    ['      Ana', 'ones    3']
    """
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def line(row: Sequence[str]) -> str:
        gaps = [" " * (wide - width(text)) for wide, text in zip(widths, row, strict=True)]
        pairs = enumerate(zip(gaps, row, strict=True))
        cells = (text + gap if place < left else gap + text for place, (gap, text) in pairs)
        return "  ".join(cells).rstrip()

    return "\n".join(map(line, rows))
