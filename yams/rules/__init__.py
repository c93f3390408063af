"""Boxes, columns and rule sets, as data."""

from yams.rules.boxes import COUNTED, FACES, Box, Dice, Section
from yams.rules.columns import Access, Cell, Column
from yams.rules.games import GAMES, OPTIONS, rules_for
from yams.rules.options import Option
from yams.rules.ruleset import Bonus, Rules

__all__ = [
    "COUNTED",
    "FACES",
    "GAMES",
    "OPTIONS",
    "Access",
    "Bonus",
    "Box",
    "Cell",
    "Column",
    "Dice",
    "Option",
    "Rules",
    "Section",
    "rules_for",
]
