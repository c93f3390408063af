"""Working a game out from its seats' steps, as far as they are there and legal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from yams.errors import IllegalMove
from yams.moves import Leave
from yams.record import Record
from yams.scorecard import Scorecard
from yams.together.match import SharedMatch
from yams.together.steps import take_step


class Replay(NamedTuple):
    """A game so far: one match if it is played in turns, and otherwise one for each seat."""

    matches: tuple[SharedMatch, ...]
    played: tuple[str, ...]  # Each seat's steps that the engine has taken.
    illegal: frozenset[int] = frozenset()  # The seats whose next step it has refused.

    @classmethod
    def new(cls, record: Record, *, in_turns: bool) -> Self:
        match = replace(SharedMatch.of(record), in_turns=in_turns)
        seats = range(len(record.players))
        return cls((match,) if in_turns else tuple(map(match.turned_to, seats)), ("",) * len(seats))

    @property
    def in_turns(self) -> bool:
        return self.matches[0].in_turns

    def match_of(self, seat: int) -> SharedMatch:
        return self.matches[0 if self.in_turns else seat]

    @property
    def scorecards(self) -> tuple[Scorecard, ...]:
        return tuple(self.match_of(seat).game.scorecards[seat] for seat in range(len(self.played)))

    def continued(self, steps: Sequence[str], left: Mapping[int, int]) -> "Replay":
        """Play on. Each of `steps` starts with those played; a seat leaves after `left` of them."""
        matches, played, illegal = list(self.matches), list(self.played), set()
        for index in range(len(matches)):
            match = matches[index]
            while not match.game.over and (self.in_turns or match.game.seat == index):
                seat = match.game.seat
                count = len(played[seat])
                if left.get(seat) == count:
                    match = match.play(Leave())
                    continue
                if count == len(steps[seat]):
                    break
                try:
                    match = take_step(match, steps[seat][count])
                except IllegalMove:
                    illegal.add(seat)
                    break
                played[seat] += steps[seat][count]
            matches[index] = match
        return Replay(tuple(matches), tuple(played), frozenset(illegal))
