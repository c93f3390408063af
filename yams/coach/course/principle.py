"""A principle: a sentence or two for a person, and the same rule for the student."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from yams.moves import Move
from yams.rules import Cell

Rule = Callable[..., Move | None]
"""Given a course's reading of a game, and the figures by name: a move, or None if it has none."""

Count = Callable[..., Mapping[Cell, int]]
"""Given the same: what to add to the points of some cells, in choosing where to write."""


@dataclass(frozen=True)
class Principle:
    """A habit of good play. Its text and its rule take their numbers from the same `figures`."""

    name: str  # Unique over all courses, and stored in a player's progress.
    title: str
    text: str  # In English, with a {placeholder} for each figure.
    figures: Mapping[str, int] = field(compare=False)
    rule: Callable[..., Any] = field(compare=False, repr=False)
    counts: bool = False  # Whether the rule is a `Count`, which is added to the others.

    def __str__(self) -> str:
        return self.text.format_map(self.figures)

    def move(self, situation: Any) -> Move | None:
        """The move that this principle asks for, or None where it does not apply."""
        return None if self.counts else self.rule(situation, **self.figures)

    def count(self, situation: Any) -> Mapping[Cell, int]:
        """What this principle adds to each cell's points. It is empty where it does not apply."""
        return self.rule(situation, **self.figures) if self.counts else {}


def principle(title: str, text: str, /, **figures: int) -> Callable[[Rule], Principle]:
    """Make a principle of a rule. It takes the function's name.

    >>> from yams.moves import Keep
    >>> @principle("High dice", "Hold each die of {least} or more.", least=5)
    ... def high_dice(dice, least):
    ...     return Keep(tuple(die for die in dice if die >= least))
    >>> print(high_dice, high_dice.move((1, 2, 4, 5, 6)))
    Hold each die of 5 or more. keep 5 6
    """
    return lambda rule: Principle(rule.__name__, title, text, figures, rule)


def counting(title: str, text: str, /, **figures: int) -> Callable[[Count], Principle]:
    """Make a principle of a count, which has a share in choosing where to write."""
    return lambda count: Principle(count.__name__, title, text, figures, count, counts=True)
