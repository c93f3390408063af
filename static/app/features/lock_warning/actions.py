"""Asking for the lock warning, and the two answers to it."""

from app.core.action import Action
from yams.rules import Cell


class NominateInstead(Action, data_action="nominate"):
    """Nominate this cell, and do not reroll yet."""

    cell: Cell


class Lock(Action):
    """Reroll without a nomination, and so lock the scorecard."""


class WarnOfLock(Action):
    """Ask before a reroll that would lock the scorecard."""
