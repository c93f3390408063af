"""Text for a terminal: escaping it, and laying it out in columns."""

import re
from collections.abc import Sequence
from unicodedata import category, east_asian_width

from yams.rules.text import is_printable

# A symbol that is followed by the emoji selector, a skin tone, or a joiner and another symbol.
_EMOJI = r".(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[^\w\s])+"


def printable(text: str) -> str:
    r"""Untrusted text, with its control characters escaped.

    >>> print(printable("Zoë\x1b[2J\n"))
    Zoë\x1b[2J\n
    """
    return "".join(char if is_printable(char) else ascii(char)[1:-1] for char in text)


def width(text: str) -> int:
    """How many columns of a terminal `text` takes. A joined emoji takes as many as one."""
    return sum(
        1 + (east_asian_width(char) in "WF")
        for char in re.sub(_EMOJI, "  ", text)
        if category(char) not in ("Mn", "Me", "Cf")
    )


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
