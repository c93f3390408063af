"""Boxes, columns and rule sets, as values. See docs/sheets.md."""

from yams.rules.boxes import COUNTED, FACES, Box, Dice, Section
from yams.rules.columns import Access, Cell, Column
from yams.rules.games import GAMES, OPTIONS, is_built_in, rules_for
from yams.rules.options import Option
from yams.rules.ruleset import Rules
from yams.rules.terms import Bonus, Middle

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
    "Middle",
    "Option",
    "Rules",
    "Section",
    "is_built_in",
    "rules_for",
]
