"""A course: a game's principles, the move that they give, and what each is worth."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from yams.coach.course.measured import MEASURED
from yams.coach.course.principle import Principle
from yams.errors import IllegalMove
from yams.game import Game
from yams.moves import Score
from yams.rules import GAMES, Cell, Rules
from yams.turn import Turn


class Decision(NamedTuple):
    """The student's move, and the principle that gave it."""

    move: str
    principle: Principle


@dataclass(frozen=True, eq=False)
class Course:
    """The principles of a built-in game. The first of its `steps` that has a move decides.

    If none has, the steps that count choose a cell together.
    """

    name: str
    read: Callable[[Game], Any]  # What the rules are given: the situation of the player to move.
    steps: tuple[Principle, ...]

    @property
    def rules(self) -> Rules:
        return GAMES[self.name]

    @cached_property
    def principles(self) -> tuple[Principle, ...]:
        """The principles, those worth most first."""
        return tuple(sorted(self.steps, key=self.worth, reverse=True))

    def step(self, principle: Principle) -> int:
        """A principle's place among the steps, from 1. Of two that apply, the lower goes first."""
        return self.steps.index(principle) + 1

    def worth(self, principle: Principle) -> float:
        """The points a game that the student loses without this principle."""
        return float(self.measured["worth"].get(principle.name, 0))

    @property
    def average(self) -> float:
        """The student's average total."""
        return float(self.measured["average"])

    @property
    def measured(self) -> dict[str, Any]:
        """The stored figures. A course that is still being written has none."""
        return MEASURED.get(self.name, {"average": 0, "worth": {}})

    def without(self, principle: Principle) -> Self:
        """This course, less one step."""
        return replace(self, steps=tuple(step for step in self.steps if step != principle))

    def decide(self, game: Game) -> Decision:
        """The student's move in a game on this course's sheet, with its dice thrown."""
        if game.over:
            raise IllegalMove("the game is over")
        if game.turn.awaits_roll:
            raise IllegalMove("the dice must be thrown first")
        decision = self.first_to_apply(game)
        assert decision, "a course's last steps leave no position open"
        return decision

    def first_to_apply(self, game: Game) -> Decision | None:
        """The decision of the first step that has a move, or else of the counts, if any applies."""
        situation = self.read(game)
        for principle in self.steps:
            if move := principle.move(situation):
                return Decision(str(move), principle)
        counts = {step: count for step in self.steps if (count := step.count(situation))}
        return _by_counts(game.turn, counts) if counts else None


def _by_counts(turn: Turn, counts: Mapping[Principle, Mapping[Cell, int]]) -> Decision:
    """Write in the first cell that counts most.

    The principle is the last without which another cell would be chosen, or else the first.
    """

    def best(left_out: Principle | None) -> Cell:
        added = [count for step, count in counts.items() if step is not left_out]
        return max(
            turn.entries,
            key=lambda cell: turn.entries[cell].points + sum(it.get(cell, 0) for it in added),
        )

    cell, (first, *later) = best(None), counts
    decisive = (step for step in reversed(later) if best(step) is not cell)
    return Decision(str(Score(cell.name)), next(decisive, first))
