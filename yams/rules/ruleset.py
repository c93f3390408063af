"""The `Rules` type, which describes a rule set as data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from yams.rules.boxes import COUNTED, Box, Section
from yams.rules.columns import Cell, Column

Choice = str | int | bool


@dataclass(frozen=True)
class Bonus:
    """The points that a column's upper section earns on reaching a target."""

    points: int
    target: int
    par: int | None = None  # How many dice in every upper box make exactly the target, if any.


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """A rule set: its dice, boxes, columns and bonus, with any house rules applied."""

    name: str
    dice: int
    boxes: tuple[Box, ...]
    columns: tuple[Column, ...]
    bonus: Bonus
    throws: int = 3
    last_turn_throws: int = 3
    passes: bool = False  # Each column is finished before the next begins.
    missed_nomination_locks: bool = False
    negative_middle_counts: bool = True
    later_yams_bonus: int = 0  # If not 0, a later Yams is also a forced joker.
    min_players: int = 1
    max_players: int = 6
    options: Mapping[str, Choice] = field(default_factory=dict)  # The house rules in force.

    def __repr__(self) -> str:
        return f"<Rules {self.name} {dict(self.options)}>"

    @property
    def has_spare_dice(self) -> bool:
        return self.dice > COUNTED

    @cached_property
    def grid(self) -> Mapping[Column, Mapping[Box, Cell]]:
        """The cells, by column and then by box."""

        def cell(column: Column, box: Box) -> Cell:
            name = f"{column.name}/{box.name}" if len(self.columns) > 1 else box.name
            return Cell(name, column, box)

        return {column: {box: cell(column, box) for box in self.boxes} for column in self.columns}

    @cached_property
    def cells(self) -> Mapping[str, Cell]:
        """The cells by name, column after column. A game has one turn for each."""
        return {cell.name: cell for column in self.grid.values() for cell in column.values()}

    @cached_property
    def runs(self) -> Mapping[Column, Sequence[Sequence[Cell]]]:
        """The orders in which each column's cells fall due."""
        return {
            column: [[cells[box] for box in run] for run in column.runs(self.boxes)]
            for column, cells in self.grid.items()
        }

    @cached_property
    def sections(self) -> Mapping[Section, Sequence[Box]]:
        """The boxes of each section that this sheet has."""
        return {
            section: boxes
            for section in Section
            if (boxes := [box for box in self.boxes if box.section is section])
        }
