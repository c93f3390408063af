"""The positions of the lessons, which `tools/lessons.py` finds."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from yams.coach.values import data_files
from yams.formats.position import Position
from yams.game import Game

FILE, FORMAT = "lessons.bin", 1


class Example(NamedTuple):
    """A position's line, its best move, and the points that another move gives up."""

    position: str
    best: str
    tempting: str
    cost: float

    @property
    def game(self) -> Game:
        return Position.parse(self.position).game()


class Lesson(NamedTuple):
    """The positions that one principle decides."""

    examples: tuple[Example, ...]  # It gives their best move. The simplest comes first.
    exception: Example | None  # It gives the tempting move.


def all_lessons() -> dict[str, Lesson]:
    """Each principle's lesson, by its name."""
    stored = json.loads(bytes(data_files.unpack(FILE, FORMAT, "")[1]))
    return {
        name: Lesson(tuple(Example(*it) for it in examples), exception and Example(*exception))
        for name, (examples, exception) in stored.items()
    }


def pack(lessons: Mapping[str, Lesson]) -> bytes:
    return data_files.pack(FILE, FORMAT, "", {}, json.dumps(lessons).encode())
