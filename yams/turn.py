"""One player's turn: the throws, the nomination, and which cells are open when."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, filterfalse
from typing import Self

from yams.errors import IllegalMove, quoted
from yams.rules import FACES, Access, Box, Cell, Dice
from yams.rules.frozen import assembled, cached_property
from yams.rules.ways import FIVE_ALIKE
from yams.scorecard import Entry, Scorecard

_FIRST_THROW_ONLY = frozenset([Access.FIRST_THROW, Access.NOMINATION])


class Reroll(Enum):
    """Whether the dice may be thrown again now, and with what consequence."""

    ALLOWED = auto()
    LOCKS = auto()  # A nomination would be missed, and the scorecard locked for it.
    REFUSED = auto()  # No box would be left to write.
    SPENT = auto()  # No throw is left.


@dataclass(frozen=True)
class Turn:
    """A turn under way on a scorecard. Each step gives a new value, or raises `IllegalMove`."""

    scorecard: Scorecard
    cells: tuple[Cell, ...]  # The cells that this turn may end in, given the right throw.
    dice: Dice = ()
    throw: int = 0  # How many throws have been made.
    kept: Dice | None = None  # Set between a keep and its roll.
    nominated: Cell | None = None
    directed: Cell | None = None
    all_thrown: bool = True  # Whether the last throw was of every die.

    @property
    def number(self) -> int:
        """The number of this turn among its player's, from 1."""
        return len(self.scorecard.points) + 1

    @property
    def throws(self) -> int:
        """How many throws this turn has in all, with those that were saved."""
        return self.own_throws + self.scorecard.saved_throws

    @property
    def own_throws(self) -> int:
        """How many throws this turn has before it uses any that were saved."""
        rules = self.scorecard.rules
        return rules.last_turn_throws if self.number == len(rules.cells) else rules.throws

    def saved_after(self, throw: int) -> int:
        """How many saved throws the player has, if this turn ends after the given throw."""
        return self.throws - throw if self.scorecard.rules.saved_throws else 0

    @property
    def awaits_roll(self) -> bool:
        return not self.dice or self.kept is not None

    def open_after(self, throw: int, *, all_thrown: bool = False) -> tuple[Cell, ...]:
        """The cells that may be written after the given throw, of some dice or of all."""
        return tuple(self._open_among(self.cells, throw, all_thrown=all_thrown))

    def _open_among(
        self, cells: tuple[Cell, ...], throw: int, *, all_thrown: bool = False
    ) -> Iterable[Cell]:
        rules = self.scorecard.rules
        if throw == 1 or self.nominated or _FIRST_THROW_ONLY.isdisjoint(rules.accesses):
            return cells
        return (
            cell
            for cell in cells
            if cell.column.access not in _FIRST_THROW_ONLY
            or (all_thrown and cell.column.or_all_thrown)
        )

    @cached_property
    def entries(self) -> Mapping[Cell, Entry]:
        """What the current dice would write, in each cell where they may be written now."""
        if self.awaits_roll:
            return {}
        return self._entries_in(self.open_after(self.throw, all_thrown=self.all_thrown))

    def _entries_in(self, cells: tuple[Cell, ...]) -> Mapping[Cell, Entry]:
        return self.scorecard.entries(cells, self.dice, self.throw, all_thrown=self.all_thrown)

    @property
    def best_first(self) -> list[Cell]:
        """The cells of `entries`, most points first. Where low is good, the order is flipped."""
        entries, rules = self.entries, self.scorecard.rules

        def merit(cell: Cell) -> int:
            points = entries[cell].points
            is_flipped = points and cell.box.low_is_good and rules.prefers_low(cell.box)
            return rules.counted * (FACES[0] + FACES[-1]) - points if is_flipped else points

        return sorted(entries, key=merit, reverse=True)

    @cached_property
    def nominations(self) -> tuple[Cell, ...]:
        """The cells that may be nominated now."""
        if self.awaits_roll or self.throw > 1 or self.nominated:
            return ()
        column = self.scorecard.rules.column_with(Access.NOMINATION)
        return tuple(cell for cell in self.cells if cell.column is column) if column else ()

    @cached_property
    def reroll(self) -> Reroll:
        if self.throw == self.throws:
            return Reroll.SPENT
        if any(self._open_among(self.cells, self.throw + 1)):
            return Reroll.ALLOWED
        locks = self.nominations and self.scorecard.rules.missed_nomination_locks
        return Reroll.LOCKS if locks else Reroll.REFUSED

    @property
    def may_keep(self) -> bool:
        """Whether dice may be kept for a reroll now, without locking the scorecard."""
        return not self.awaits_roll and self.reroll is Reroll.ALLOWED

    @property
    def keeps(self) -> list[Dice]:
        """The different dice that may be kept so."""
        return list(keeps_from(tuple(sorted(self.dice)))) if self.may_keep else []

    def possible_entries(self, cell: Cell) -> list[Entry]:
        """Everything that some throw of this turn could write in `cell`, least first."""
        return sorted(self._possible(cell))

    def possible_throws(self, cell: Cell, entry: Entry) -> list[int]:
        """The throws of this turn after which some dice would write `entry` in `cell`."""
        return self._possible(cell).get(entry, [])

    def usual_throw(self, cell: Cell, entry: Entry) -> int:
        """The throw that a possible entry is taken to follow, if the score pad is not told."""
        return self.as_written(cell, entry)[1]

    def _possible(self, cell: Cell) -> dict[Entry, list[int]]:
        access = cell.column.access
        last = 1 if access is Access.FIRST_THROW else self.throws
        settled = min(last, max(cell.box.settled_throw, 1 + (access is Access.ALL_THROWN)))
        possible: dict[Entry, list[int]] = {}
        for throw in range(1, settled + 1):
            alike = range(throw, last + 1) if throw == settled else [throw]
            for entry in self._possible_after(cell, throw):
                possible.setdefault(entry, []).extend(alike)
        return possible

    def _possible_after(self, cell: Cell, throw: int) -> set[Entry]:
        scorecard, dice = self.scorecard, self.scorecard.rules.dice
        scores = _scores(cell.box, dice, min(throw, cell.box.settled_throw))
        entries = {scorecard.entry(cell, points) for points in scores}
        choices = self.cells if scorecard.rules.later_yams_bonus else (cell,)  # A joker's cells.
        for roll in five_alike_rolls(dice):
            entries.update(filter(None, [scorecard.entries(choices, roll, throw).get(cell)]))
        if cell.column.access is Access.ALL_THROWN and throw > 1:
            entries.add(Entry(0))
        return entries

    def roll(self, dice: Dice) -> Self:
        if not self.awaits_roll:
            self._check_throws_left()
            raise IllegalMove("say which dice to keep before throwing again")
        if len(dice) != self.scorecard.rules.dice:
            raise IllegalMove(
                "a roll lists all {count} dice, not {given}",
                count=self.scorecard.rules.dice,
                given=len(dice),
            )
        if self.kept and not _among(self.kept, dice):
            raise IllegalMove(
                "the roll must contain the kept dice, {dice}", dice=_as_text(self.kept)
            )
        return self._with_dice(dice, self.throw + 1, None, all_thrown=not self.kept)

    def keep(self, kept: Dice) -> Self:
        self._check_thrown()
        self._check_throws_left()
        if not _among(kept, self.dice):
            raise IllegalMove(
                "{kept} cannot be kept from {dice}", kept=_as_text(kept), dice=_as_text(self.dice)
            )
        if len(kept) == len(self.dice):
            raise IllegalMove("at least one die must be thrown")
        if self.reroll is Reroll.REFUSED:
            if self.nominations:
                raise IllegalMove("nominate a box first: a reroll would leave none to write")
            raise IllegalMove("a reroll would leave no box to write")
        return self._with_dice(self.dice, self.throw, kept, all_thrown=self.all_thrown)

    def _with_dice(self, dice: Dice, throw: int, kept: Dice | None, *, all_thrown: bool) -> Self:
        return assembled(
            type(self),
            scorecard=self.scorecard,
            cells=self.cells,
            dice=dice,
            throw=throw,
            kept=kept,
            nominated=self.nominated,
            directed=self.directed,
            all_thrown=all_thrown,
        )

    def nominate(self, cell: Cell) -> Self:
        self._check_thrown()
        self._check_due(cell)
        if self.nominated:
            raise IllegalMove("{cell} is already nominated", cell=cell)
        if self.throw > 1:
            raise IllegalMove("a box is nominated straight after the first throw")
        return replace(self, nominated=cell, cells=(cell,))

    def score(self, cell: Cell) -> Scorecard:
        """The scorecard with the current dice written in `cell`."""
        listed = self.__dict__.get("entries", {})  # A bot or a view has usually asked for them.
        entry = listed.get(cell) or self._checked_entry(cell)
        return self.scorecard.write(cell, entry, self.saved_after(self.throw))

    def _checked_entry(self, cell: Cell) -> Entry:
        self._check_thrown()
        self._check_due(cell)
        if not any(self._open_among((cell,), self.throw, all_thrown=self.all_thrown)):
            if cell.column.or_all_thrown:
                raise IllegalMove("{cell} needs a nomination, or a throw of every die", cell=cell)
            raise IllegalMove("{cell} is open only after the first throw", cell=cell)
        may_be_joker = self.scorecard.rules.later_yams_bonus
        entries = self.entries if may_be_joker else self._entries_in((cell,))
        if cell not in entries:
            raise IllegalMove(
                "these five alike are a joker and must go to {cells}",
                cells=", ".join(map(str, entries)),
            )
        return entries[cell]

    def as_written(self, cell: Cell, entry: Entry, throw: int | None = None) -> tuple[Entry, int]:
        """An entry on the score pad, checked, with the throw that it follows.

        Points that need a later Yams bring its bonus. An untold throw is the turn's last own one,
        or the nearest that gives these points.
        """
        if self.dice:
            raise IllegalMove("the dice have been thrown: score them instead of writing points")
        self._check_due(cell)
        if throw is not None and throw not in range(1, self.throws + 1):
            raise IllegalMove("this turn has no throw {throw}", throw=quoted(throw))
        possible, own = self._possible(cell), self.own_throws
        meant = sorted(it for it in possible if entry in (it, (it.points, 0)))
        for written in meant:
            if throw is None:
                return written, min(possible[written], key=lambda it: abs(it - own))
            if throw in possible[written]:
                return written, throw
        points = f"{entry.points} +{entry.extra}" if entry.extra else entry.points
        if meant:
            raise IllegalMove(
                "{cell} cannot hold {points} after throw {throw}",
                cell=cell,
                points=points,
                throw=throw,
            )
        raise IllegalMove("{cell} cannot hold {points}", cell=cell, points=points)

    def _check_thrown(self) -> None:
        if self.awaits_roll:
            raise IllegalMove("the dice must be thrown first")

    def _check_throws_left(self) -> None:
        if self.reroll is Reroll.SPENT:
            raise IllegalMove("no throw is left: a box must be written")

    def _check_due(self, cell: Cell) -> None:
        if cell in self.cells:
            return
        if cell in self.scorecard.points:
            raise IllegalMove("{cell} is already written", cell=cell)
        if self.nominated:
            raise IllegalMove("{cell} was nominated and must be written", cell=self.nominated)
        if self.directed:
            raise IllegalMove("this turn is directed to {cell}", cell=self.directed)
        if cell.column not in self.scorecard.columns_in_play:
            column = self.scorecard.columns_in_play[0]
            raise IllegalMove("the {column} column must be finished first", column=column)
        if cell not in self.scorecard.due:
            due = ", ".join(str(due) for due in self.scorecard.due if due.column is cell.column)
            raise IllegalMove("{cell} is out of order: next comes {due}", cell=cell, due=due)
        raise IllegalMove("{cell} opens only when the previous player nominates it", cell=cell)


@cache
def five_alike_rolls(dice: int) -> tuple[Dice, ...]:
    """The rolls of so many dice that can be a later Yams, whose entries depend on other boxes."""
    return tuple(filter(FIVE_ALIKE.is_in, combinations_with_replacement(FACES, dice)))


@lru_cache(maxsize=256)
def _scores(box: Box, dice: int, throw: int) -> frozenset[int]:
    """Every score that a box can get from a roll without five alike."""
    rolls = filterfalse(FIVE_ALIKE.is_in, combinations_with_replacement(FACES, dice))
    return frozenset(box.score(roll, throw) for roll in rolls)


@cache
def keeps_from(roll: Dice) -> Sequence[Dice]:
    """The different dice that can be kept from a sorted roll, with at least one left to throw."""
    return sorted({keep for size in range(len(roll)) for keep in combinations(roll, size)})


def _among(some: Dice, dice: Dice) -> bool:
    return all(some.count(face) <= dice.count(face) for face in some)


def _as_text(dice: Dice) -> str:
    return " ".join(map(str, dice))
