"""The format of a save: a game's record as JSON, with a few more keys. See docs/formats.md."""

import json
from typing import NamedTuple

from yams.record import Fields, Record


class Save(NamedTuple):
    """One game as the store has it."""

    text: str
    record: Record
    over: bool
    revision: int  # How often it has been written.
    saved: int  # When, in milliseconds since 1970.

    @classmethod
    def read(cls, text: str) -> "Save":
        """Parse a save. Any damage raises a ValueError."""
        try:
            fields = Fields(data := json.loads(text))
        except RecursionError:
            raise ValueError("nested too deeply") from None
        revision, saved = fields.one("revision", int, 0), fields.one("saved", int, 0)
        return cls(text, Record.from_data(data), fields.one("over", bool, False), revision, saved)


class Outline(NamedTuple):
    """What a save says of its game, without a move being read."""

    record: Record  # Without its moves, rivals and edits.
    begun: bool
    over: bool
    saved: int
    turn: int  # 0, with no totals, in a save of the first release.
    totals: tuple[int, ...]

    @classmethod
    def read(cls, text: str, game_id: str) -> "Outline":
        fields = Fields(data := json.loads(text))
        bare = {"id": game_id, "moves": []} | dict.fromkeys(["rival", "more_rivals", "edits"])
        return cls(
            Record.from_data(data | bare),
            begun=bool(fields.one("moves", list, [])),
            over=fields.one("over", bool, False),
            saved=fields.one("saved", int, 0),
            turn=fields.one("turn", int, 0),
            totals=fields.many("totals", int),
        )
