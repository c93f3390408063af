"""The two answers to the warning."""

from app.core.action import Action
from yams.rules import Cell


class NominateInstead(Action, data_action="nominate"):
    """Nominate this cell, and do not reroll yet."""

    cell: Cell


class Lock(Action):
    """Reroll all the same."""


class WarnOfLock(Action):
    """Ask before a reroll that would lock the sheet."""
