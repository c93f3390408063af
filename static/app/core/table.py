"""The table: the game in play, and how it is being looked at."""

from typing import Self

from app.core.modes import Computer, Mode, Person, Seat, seat_to_play
from app.core.value import Value
from yams import Game
from yams.match import Match
from yams.record import Record
from yams.rules import Cell


class Table(Value):
    """A match, with whose scorecard is shown and what is being animated."""

    match: Match
    mode: Mode
    looking_at: int | None = None  # The seat whose scorecard was asked for.
    slides: bool = False  # Whether the panel has been folded or unfolded, which is animated.
    animated: bool = False  # Whether to animate the last move.
    tossed: frozenset[int] = frozenset()  # The places of the dice that the last throw moved.
    pointed: Cell | None = None  # The cell under the mouse or the focus.
    armed: Cell | None = None  # The cell whose zero was just touched. Any other action clears it.
    practised: Record | None = None  # In a practice, any game that it comes from.
    interrupted: Match | None = None  # In a practice, the game that was on the table before.
    screens_left: int | None = None  # In a practice, how many screens open again when it stops.
    welcome: bool = False  # Whether what is waiting is shown, in place of the dice or the result.
    is_first: bool = False  # Whether no dice have ever been thrown on this device.

    @classmethod
    def of(cls, match: Match, mode: Mode | None = None) -> Self:
        """The table as a game is opened: by default, in the mode that it was stored in."""
        return cls(match, mode or Mode.of(match.record.seed))

    def after(self, match: Match) -> Self:
        """The table once moves are made or taken back."""
        turn, later = match.game.turn, self._replace(match=match)
        onwards = len(match.positions) > len(self.match.positions)
        same_throw = bool(turn.dice) and turn.throw == self.game.turn.throw
        tossed = frozenset(range(len(turn.dice))) - match.held
        is_watching = not (self.persons_turn or later.persons_turn or match.game.over)
        return later._replace(
            looking_at=self.looking_at if is_watching else None,
            animated=onwards,
            tossed=self.tossed if same_throw else tossed if onwards else frozenset(),
            pointed=None,
            welcome=False,
            is_first=False,
            armed=self.armed if turn == self.game.turn else None,  # A friend may have moved.
        )

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def to_play(self) -> Seat | None:
        return seat_to_play(self.match)

    @property
    def persons_turn(self) -> bool:
        return isinstance(self.to_play, Person)

    @property
    def computers_turn(self) -> bool:
        return isinstance(self.to_play, Computer)

    @property
    def is_shared(self) -> bool:
        """Whether the game is under way on separate phones, or is about to be."""
        return self.match.is_shared

    @property
    def can_hint(self) -> bool:
        return self.persons_turn and not self.game.turn.awaits_roll and not self.is_shared

    @property
    def is_under_way(self) -> bool:
        return bool(self.match.record.moves or self.is_shared) and not self.game.over

    @property
    def is_between_games(self) -> bool:
        """Whether an offer would interrupt nothing."""
        return not self.is_under_way and not self.mode.is_practice

    @property
    def can_welcome(self) -> bool:
        """Whether the game is over, or is not begun and neither a computer nor a rival waits."""
        is_unhurried = self.game.over or (self.persons_turn and not self.match.record.rivals)
        return self.is_between_games and is_unhurried

    @property
    def is_whole_game(self) -> bool:
        """Whether the record can be replayed: not from a position alone, or on separate phones."""
        return not self.is_shared and (bool(self.practised) or not self.mode.is_practice)

    @property
    def shown_seat(self) -> int:
        """The seat whose scorecard is shown."""
        if self.looking_at is not None:
            return self.looking_at
        return self.game.places.index(1) if self.game.over else self.game.seat

    @property
    def is_visiting(self) -> bool:
        """Whether the scorecard shown is that of a player who is waiting for their turn."""
        return not self.game.over and self.shown_seat != self.game.seat

    def dice_order(self, *, sort: bool) -> list[int]:
        """The places of the dice, from left to right."""
        dice = self.game.turn.dice
        places = range(len(dice))
        return sorted(places, key=dice.__getitem__) if sort else list(places)
