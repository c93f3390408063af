"""Names and other text: which is safe to store and to print, and which stands for no name."""

from unicodedata import category

# What a player who gave no name is called, in every language that games were ever stored in.
UNNAMED = frozenset({"Player", "Spieler", "Joueur", "Igrač", "Persona"})

_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)


def storable(text: str) -> str:
    """`text` with a question mark for any half of a surrogate pair, which UTF-8 cannot hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def is_printable(char: str) -> bool:
    """Whether a character is harmless: no control, line break, change of direction or surrogate.

    Unlike `str.isprintable`, this passes a no-break space, the joiners of emoji and of some
    scripts, and characters that are newer than this Python.
    """
    joins = char in _JOINERS or ord(char) in _FLAG_TAGS
    return joins or category(char) not in ("Cc", "Cf", "Cs", "Zl", "Zp")
