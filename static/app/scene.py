"""Everything that the table is drawn from."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from app.markup import Node
from yams import Game
from yams.match import Match
from yams.rules import Cell, Dice
from yams.sheet import Sheet
from yams.turn import Reroll

TIPS = frozenset({"hold", "swipe"})


class Marks(NamedTuple):
    """What the coach points at: dice to hold, by their places, or a cell."""

    dice: frozenset[int] = frozenset()
    cell: Cell | None = None


@dataclass(frozen=True)
class Scene:
    """A match, and how it is being looked at."""

    match: Match
    looking_at: int | None = None  # A seat whose sheet was asked for.
    unfolded: bool = False
    sort_dice: bool = False
    tips: frozenset[str] = TIPS  # What is still to be learnt.
    live: bool = False  # The last move was made on this page, so it is shown happening.
    tossed: frozenset[int] = frozenset()  # The places of the dice that it threw.
    pointed: Cell | None = None  # The cell under the mouse or the focus.
    marks: Marks = Marks()  # noqa: RUF009 (immutable)
    notes: tuple[Node, ...] = ()
    ending: tuple[Node, ...] = ()
    controls: tuple[Node, ...] = ()  # What stands in for the Roll and Hint buttons.

    def after(self, match: Match) -> Self:
        """The scene once moves are made or taken back. The sheet folds for each new throw."""
        turn, onwards = match.game.turn, len(match.positions) > len(self.match.positions)
        same_throw = bool(turn.dice) and turn.throw == self.game.turn.throw
        tossed = frozenset(range(len(turn.dice))) - match.held
        watching = bool(self.match.level and match.level)  # The computer's moves disturb no view.
        return replace(
            self,
            match=match,
            looking_at=self.looking_at if watching else None,
            unfolded=must_choose(match) or (self.unfolded and (same_throw or watching)),
            live=onwards,
            tossed=self.tossed if same_throw else tossed if onwards else frozenset(),
            pointed=None,
        )

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def seat(self) -> int:
        """Whose sheet is shown."""
        if self.looking_at is not None:
            return self.looking_at
        return self.game.places.index(1) if self.game.over else self.game.seat

    @property
    def sheet(self) -> Sheet:
        return self.game.sheets[self.seat]

    @property
    def is_pad(self) -> bool:
        return self.match.record.seed is None

    @property
    def persons_turn(self) -> bool:
        return not self.game.over and self.match.level is None

    @property
    def can_hint(self) -> bool:
        return self.persons_turn and not self.game.turn.awaits_roll

    @property
    def in_play(self) -> bool:
        """Whether the sheet shown is the one that the dice are for."""
        return not self.game.over and self.seat == self.game.seat

    @cached_property
    def order(self) -> list[int]:
        """The places of the dice, from left to right."""
        dice = self.game.turn.dice
        places = range(len(dice))
        return sorted(places, key=dice.__getitem__) if self.sort_dice else list(places)

    @cached_property
    def aim(self) -> Cell | None:
        """The cell that the dice are being read for: the one pointed at, or the only one."""
        entries = self.game.turn.entries
        if self.pointed in entries:
            return self.pointed
        return next(iter(entries)) if len(entries) == 1 else None

    @property
    def counted(self) -> Dice:
        """The dice that count for the aim, or all of them."""
        dice = self.game.turn.dice
        return self.aim.box.best_five(dice) if self.aim else dice


def must_choose(match: Match) -> bool:
    """Whether a person can go no further without choosing a box."""
    turn = match.game.turn
    if match.game.over or turn.awaits_roll:
        return match.game.over or match.record.seed is None
    return match.level is None and turn.reroll is not Reroll.ALLOWED
