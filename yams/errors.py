"""The package's errors, whose messages can be shown to a player."""


class Refusal(ValueError):
    """The base error for a request that cannot be carried out. Nothing has been changed.

    The template and its values are kept apart so that the page can translate the message.

    >>> str(Refusal("{cell} is already written", cell="sixes"))
    'sixes is already written'
    """

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format_map(self.values)


class IllegalMove(Refusal):
    """A move that cannot be read, or that the rules do not allow in this position."""


class BadSetup(Refusal):
    """A game that cannot be played: unknown rules or options, or the wrong players for them."""


class BadSheet(BadSetup):
    """A description of a score sheet that cannot be read, or cannot be played."""


class BadRecord(Refusal):
    """A file, a save or a link that cannot be read."""


class NewerFormat(BadRecord):
    """A file, a save or a link that was written by a later release, and is not damaged."""


def quoted(value: object, limit: int = 40) -> str:
    r"""An untrusted value as text for a message: quoted, short, with no control characters.

    >>> print(quoted("roll\x1b[2J"))
    'roll\x1b[2J'
    """
    text = repr(value)
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
