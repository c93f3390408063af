"""Yams and Yamb: the rules, in pure Python.

>>> game = Game.new("yams", players=["Ana"]).play("roll 5 5 5 2 1")
>>> game.play("score three_of_a_kind").total(0)
18
"""

from importlib import import_module
from typing import TYPE_CHECKING

from yams.errors import BadRecord, BadSetup, BadSheet, IllegalMove, NewerFormat, Refusal
from yams.game import Game
from yams.match import Match
from yams.record import Record
from yams.rules import Rules

if TYPE_CHECKING:
    from yams.coach import Advice, BadTable, advise, expected_total, recommend
    from yams.coach.course import student
    from yams.coach.play.simulate import perfect_totals, simulate
    from yams.coach.teach.review import Review
    from yams.formats.files import load, read_file
    from yams.formats.position import BadPosition, Position

__all__ = [
    "Advice",
    "BadPosition",
    "BadRecord",
    "BadSetup",
    "BadSheet",
    "BadTable",
    "Game",
    "IllegalMove",
    "Match",
    "NewerFormat",
    "Position",
    "Record",
    "Refusal",
    "Review",
    "Rules",
    "advise",
    "expected_total",
    "load",
    "perfect_totals",
    "read_file",
    "recommend",
    "simulate",
    "student",
]

# These are imported when first used, so that the page's first throw does not wait for them.
_LATER = {
    "yams.coach": ("Advice", "BadTable", "advise", "expected_total", "recommend"),
    "yams.coach.course": ("student",),
    "yams.coach.teach.review": ("Review",),
    "yams.coach.play.simulate": ("perfect_totals", "simulate"),
    "yams.formats.files": ("load", "read_file"),
    "yams.formats.position": ("BadPosition", "Position"),
}


def __getattr__(name: str) -> object:
    for module, names in _LATER.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'yams' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
