"""Sheets as values: boxes, columns, house rules, and the built-in games. See docs/sheets.md."""

from yams.rules.boxes import COUNTED, Box, Section
from yams.rules.columns import Access, Cell, Column, Order
from yams.rules.games import GAMES, OPTIONS, is_built_in, rules_for
from yams.rules.options import Option
from yams.rules.ruleset import Rules
from yams.rules.terms import Bonus, Joker, Middle
from yams.rules.ways import FACES, Dice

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
    "Joker",
    "Middle",
    "Option",
    "Order",
    "Rules",
    "Section",
    "is_built_in",
    "rules_for",
]
