"""The `Rules` type: a sheet and how it is played, as a value."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from hashlib import sha256
from itertools import combinations_with_replacement
from typing import Any, Self

from yams.rules.boxes import COUNTED, Box, Section
from yams.rules.columns import FREE, Access, Cell, Column
from yams.rules.frozen import Interned
from yams.rules.parts import box_data, column_data, without_defaults
from yams.rules.reading import FORMAT, read_sheet
from yams.rules.terms import Bonus, Joker, Middle
from yams.rules.ways import FACES

Choice = str | int | bool
Written = Mapping[Box, int]  # The points in one column.


@dataclass(frozen=True, eq=False, repr=False)
class Rules(Interned):
    """A sheet: its dice, boxes, columns and bonus. Equal rules are the same object.

    >>> pairs = {"name": "two_pairs", "ways": [{"alike": [2, 2], "counts": "matched"}]}
    >>> rules = Rules.from_dict({"name": "Pairs", "boxes": [pairs]})
    >>> rules.boxes[0].score((3, 3, 5, 5, 6)), Rules.from_dict(rules.to_dict()) == rules
    (16, True)
    """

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
    later_yams_bonus: int = 0
    min_players: int = 1
    max_players: int = 8
    options: Mapping[str, Choice] = field(default_factory=dict)  # The house rules in force.
    middle: Middle = Middle.TIMES_ONES
    joker: Joker = Joker.FORCED  # It applies only where a later Yams has a bonus.
    paid_in_upper: bool = False  # That bonus is paid only in the upper box of the five alike.
    saved_throws: bool = False  # The throws that a turn leaves unused are kept for later ones.

    def __repr__(self) -> str:
        return f"<Rules {self.name} {dict(self.options)}>"

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """The rules of a sheet in JSON's types. `BadSheet` says where one is wrong."""
        return cls(**read_sheet(data))

    def to_dict(self) -> dict[str, Any]:
        """The sheet in JSON's types. What has its default value is left out."""
        bonus, paid = self.bonus, without_defaults(paid=self.paid_in_upper and "upper")
        later_yams = {"points": self.later_yams_bonus, "joker": self.joker.value, **paid}
        return {"format": FORMAT, "name": self.name} | without_defaults(
            options=dict(self.options),
            dice=self.dice != COUNTED and self.dice,
            counted=self.counted != COUNTED and self.counted,
            throws=self.throws != 3 and self.throws,
            last_turn_throws=self.last_turn_throws != self.throws and self.last_turn_throws,
            saved_throws=self.saved_throws,
            bonus=bonus.points and {"points": bonus.points, "target": bonus.target},
            boxes=list(map(box_data, self.boxes)),
            middle=self.middle_boxes and self.middle.value,
            negative_middle=not self.negative_middle_counts and "zero",
            later_yams=self.later_yams_bonus and later_yams,
            columns=self.columns != (FREE,) and list(map(column_data, self.columns)),
            passes=self.passes,
            missed_nomination=self.missed_nomination_locks and "lock",
        )

    @cached_property
    def fingerprint(self) -> str:
        """A digest of how the game is played and scored. Its name and labels are left out."""
        text = json.dumps(self.unlabelled.to_dict(), sort_keys=True)
        return sha256(text.encode()).hexdigest()[:16]

    @property
    def unlabelled(self) -> Self:
        """These rules, without their name, their labels and their list of house rules."""
        boxes = tuple(replace(box, label="") for box in self.boxes)
        columns = tuple(replace(column, label="") for column in self.columns)
        return replace(self, name="", options={}, boxes=boxes, columns=columns)

    # The layout

    @property
    def counted(self) -> int:
        """How many of the dice count."""
        return self.boxes[0].counted

    @property
    def has_spare_dice(self) -> bool:
        return self.dice > self.counted

    @cached_property
    def most_throws(self) -> int:
        """The most throws that any turn can have, with all that could be saved before it."""
        saved = (self.throws - 1) * (len(self.cells) - 1) if self.saved_throws else 0
        return max(self.throws, self.last_turn_throws + saved)

    @property
    def all_thrown_matters(self) -> bool:
        """Whether any column asks if the last throw was of every die."""
        return any(it.access is Access.ALL_THROWN or it.or_all_thrown for it in self.columns)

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
            column: [[cells[box] for box in run] for run in column.order.runs(self.boxes)]
            for column, cells in self.grid.items()
        }

    @cached_property
    def stages(self) -> Sequence[tuple[Column, ...]]:
        """The columns that are in play together. Each stage is finished before the next begins."""
        stages = [
            tuple(column for column in self.columns if column.last is last)
            for last in (False, True)
        ]
        if self.passes:
            return [(column,) for stage in stages for column in stage]
        return list(filter(None, stages))

    @cached_property
    def sections(self) -> Mapping[Section, Sequence[Box]]:
        """The boxes of each section that this sheet has."""
        return {
            section: boxes
            for section in Section
            if (boxes := [box for box in self.boxes if box.section is section])
        }

    def column_with(self, access: Access) -> Column | None:
        """The first column with this access. Only one can be nominated, and one directed."""
        return self.accesses.get(access)

    @cached_property
    def accesses(self) -> Mapping[Access, Column]:
        """The accesses that this sheet has, each with its first column."""
        return {column.access: column for column in reversed(self.columns)}

    # The scoring that depends on more than a box and the dice

    @cached_property
    def yams_box(self) -> Box | None:
        """The box after which five alike are a later Yams, if those earn a bonus."""
        boxes = (box for box in self.boxes if box.is_five_alike and self.later_yams_bonus)
        return next(boxes, None)

    @cached_property
    def middle_boxes(self) -> tuple[Box, ...]:
        """The boxes of the middle term, if there is one: high, low, and any that multiplies it."""
        pair = sorted(self.sections.get(Section.MIDDLE, ()), key=lambda box: box.low_is_good)
        ones = [box for box in self.boxes if box.face == 1 and self.middle is Middle.TIMES_ONES]
        return (*pair, *ones) if len(pair) == 2 else ()

    def middle_term(self, written: Written) -> int | None:
        """What the middle boxes add to a column, or None while that is not known."""
        if not (boxes := self.middle_boxes):
            return None
        high, low, *ones = map(written.get, boxes)
        if self.middle is Middle.ORDERED:
            return None if high is None and low is None else (high or 0) + (low or 0)
        factor = ones[0] if ones else 1
        if high is None or low is None or factor is None:
            return None
        term = (high - low) * factor if high and low else 0
        return term if self.negative_middle_counts else max(term, 0)

    @cached_property
    def may_bar_points(self) -> bool:
        """Whether any cell can get 0 for dice that score in its box."""
        by_column = any(it.only_best or it.access is Access.ALL_THROWN for it in self.columns)
        return by_column or self.middle is Middle.ORDERED

    def allowed(self, points: int, box: Box, column: Column, written: Written) -> int:
        """What stands in a cell for dice that score `points` in its box: those, or 0."""
        if column.only_best and points != self.best_points(box):
            return 0
        if box.section is Section.MIDDLE and self.middle is Middle.ORDERED:
            high, low = (points if one is box else written.get(one) for one in self.middle_boxes)
            return 0 if high and low and high <= low else points
        return points

    def best_points(self, box: Box) -> int:
        """The most that a box can hold or, in the low box, the least."""
        return _best_points(box, min(self.most_throws, box.settled_throw))

    def prefers_low(self, box: Box) -> bool:
        """Whether fewer points in this box, short of 0, make a higher total."""
        return box.low_is_good and self.middle is not Middle.ORDERED


@cache
def _best_points(box: Box, throws: int) -> int:
    rolls = list(combinations_with_replacement(FACES, box.counted))
    scores = (box.score(roll, throw) for roll in rolls for throw in range(1, throws + 1))
    return min(scores) if box.low_is_good else max(scores)
