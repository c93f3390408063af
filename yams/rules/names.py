"""The standard spelling of the names of boxes, columns and cells."""

import re
from unicodedata import normalize


def identifier(name: str) -> str:
    """A box's, a column's or a cell's name, whatever its letter case and spacing.

    >>> identifier(" Free / Two  Pairs"), identifier("3+2")
    ('free/two_pairs', '3_+_2')
    """
    parts = normalize("NFC", name.lower()).replace("+", " + ").split("/")
    return "/".join(re.sub(r"[\s_]+", "_", part).strip("_") for part in parts)
