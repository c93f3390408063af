"""Working a game out from its seats' steps, as far as they are there and legal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from yams.errors import IllegalMove
from yams.moves import Leave
from yams.record import Record
from yams.scorecard import Scorecard
from yams.together.chain import first_link_of, last_link_of
from yams.together.match import SharedMatch
from yams.together.steps import Deal, take_step, whole_turns


class Seat(NamedTuple):
    """What a seat's post brings to the game."""

    steps: str = ""
    links: tuple[str, ...] = ()  # Of its hash chain, as far as they are revealed.
    resigned: bool = False

    def continues(self, earlier: "Seat") -> bool:
        """Whether all that was played of `earlier` still stands."""
        is_longer = self.steps.startswith(earlier.steps) and len(self.links) >= len(earlier.links)
        return self == earlier or (is_longer and not earlier.resigned)


@dataclass(frozen=True)
class Replay:
    """A game so far: one match if it is played in turns, and otherwise one for each seat."""

    matches: tuple[SharedMatch, ...]
    left: Mapping[int, int]  # By seat: after how many of its steps the others go on without it.
    is_chained: bool  # Whether the hash chains deal, or else the record's seed.
    seats: tuple[Seat, ...]
    played: tuple[str, ...]  # Each seat's steps that the engine has taken.
    illegal: frozenset[int] = frozenset()  # The seats whose next step it has refused.
    last_link: tuple[int, str] | None = None  # The seat that ended the last turn, and its link.

    @classmethod
    def new(
        cls, record: Record, left: Mapping[int, int], *, in_turns: bool, is_chained: bool
    ) -> Self:
        match, count = replace(SharedMatch.of(record), in_turns=in_turns), len(record.players)
        matches = (match,) if in_turns else tuple(map(match.turned_to, range(count)))
        return cls(matches, left, is_chained, (Seat(),) * count, ("",) * count)

    @property
    def in_turns(self) -> bool:
        return self.matches[0].in_turns

    def match_of(self, seat: int) -> SharedMatch:
        return self.matches[0 if self.in_turns else seat]

    @property
    def scorecards(self) -> tuple[Scorecard, ...]:
        return tuple(map(self._scorecard, range(len(self.played))))

    @property
    def over(self) -> bool:
        return all(map(self.has_finished, range(len(self.played))))

    @property
    def served(self) -> int | None:
        """The seat with the served win that is first in the order of turns, of those so far."""
        seats = [match.game.served for match in self.matches if match.game.served is not None]
        return min(seats, key=lambda seat: len(self._scorecard(seat).points), default=None)

    def has_finished(self, seat: int) -> bool:
        """Whether a seat has no turn left. Those before a served win are still to be played."""
        scorecard, served = self._scorecard(seat), self.served
        if served is None or scorecard.finished:
            return scorecard.finished
        return len(scorecard.points) + (seat > served) >= len(self._scorecard(served).points)

    def _scorecard(self, seat: int) -> Scorecard:
        return self.match_of(seat).game.scorecards[seat]

    @property
    def rank(self) -> tuple[object, ...]:
        """Its sort key, where phones disagree on who has left: the game that got furthest wins."""
        boxes = sum(len(scorecard.points) for scorecard in self.scorecards)
        return self.over, boxes, len(self.left), sorted(self.left.items())

    def dealer(self, seat: int) -> int:
        """The seat whose link goes into the dice of this seat's turn, beside its own."""
        if not self.is_chained:
            return 0
        return self.last_link[0] if self.last_link else seat

    def continued(self, seats: Sequence[Seat]) -> Self:
        """Play on. Each of `seats` continues the one that this replay has."""
        replay = replace(self, seats=tuple(seats), illegal=frozenset())
        for index in range(len(self.matches)):
            while later := replay._after_a_step(index):
                replay = later
        return replay

    def _after_a_step(self, index: int) -> Self | None:
        """The replay after the next step of one of its matches, or None if there is none."""
        match = self.matches[index]
        seat = match.game.seat
        if match.game.over or not (self.in_turns or seat == index):
            return None
        steps, count = self.seats[seat].steps, len(self.played[seat])
        is_spent = count == len(steps) or seat in self.illegal
        if self.left.get(seat) == count or (is_spent and self.seats[seat].resigned):
            return self._with_match(index, match.play(Leave()))
        if is_spent:
            return None
        try:
            return self._taking(index, seat, steps[count])
        except IllegalMove:
            return replace(self, illegal=self.illegal | {seat})

    def _taking(self, index: int, seat: int, step: str) -> Self:
        match, last_link = self.matches[index], self.last_link
        turn, seed = match.game.turn.number, match.notes.seed or ""
        if self.is_chained:
            seed = f"{self._link(seat, first_link_of(turn))}:{last_link[1] if last_link else seed}"
            if whole_turns(step):
                last_link = seat, self._link(seat, last_link_of(turn))
        replay = self._with_match(index, take_step(match, step, Deal(seed, self.dealer(seat))))
        played = (*self.played[:seat], self.played[seat] + step, *self.played[seat + 1 :])
        return replace(replay, played=played, last_link=last_link)

    def _link(self, seat: int, number: int) -> str:
        if number >= len(self.seats[seat].links):
            raise IllegalMove("that move cannot be made now")
        return self.seats[seat].links[number]

    def _with_match(self, index: int, match: SharedMatch) -> Self:
        return replace(self, matches=(*self.matches[:index], match, *self.matches[index + 1 :]))
