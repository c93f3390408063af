"""A match on separate phones, as it is shown and played at one of them."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from yams.match import Match
from yams.moves import Move
from yams.turn import Turn


@dataclass(frozen=True)
class SharedMatch(Match):
    """A match of which only one seat is played here, and in which nothing is taken back.

    Unless it is played in turns, it has the moves of one seat alone, and its record cannot be
    replayed.
    """

    own_seat: int | None = None  # None until the game begins.
    in_turns: bool = True

    is_shared: ClassVar[bool] = True

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def is_own_turn(self) -> bool:
        return self.game.seat == self.own_seat and not self.game.over

    def play(self, move: str | Move) -> Self:
        match, seat = super().play(move), self.game.seat
        if self.in_turns or match.game.seat == seat or match.game.scorecards[seat].finished:
            return match
        return match.turned_to(seat)

    def turned_to(self, seat: int) -> Self:
        """The match with a new turn for this seat, whoever was to play."""
        scorecard = self.game.scorecards[seat]
        return self.with_game(replace(self.game, seat=seat, turn=Turn(scorecard, scorecard.due)))
