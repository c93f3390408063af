"""The line of play that every phone follows, worked out from the same posts in the same way.

Each post says whom its seat has gone on without. When phones decide that at the same time, or out
of reach of one another, their posts disagree. Each opinion is then replayed, and the best is taken.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from yams.record import Record
from yams.together.chain import derived, revealed
from yams.together.messages import Post, Setup
from yams.together.replay import Replay, Seat


def seed_of(setup: Setup) -> str:
    """The game's seed. Every seat has had a part in it, unless one of them had version 1."""
    return (
        derived(":".join((setup.opening, *setup.ends)), "seed")[:16]
        if setup.ends
        else setup.opening
    )


@dataclass(frozen=True)
class Lines:
    """A game that has begun, replayed once for each opinion on who has left it."""

    record: Record  # Without moves.
    setup: Setup
    replays: tuple[Replay, ...] = ()

    @cached_property
    def best(self) -> Replay:
        return max(self.replays, key=lambda replay: replay.rank)

    @property
    def left(self) -> dict[str, int]:
        """Whom the best line goes on without, as a post says it."""
        return dict(sorted((self.setup.keys[seat], n) for seat, n in self.best.left.items()))

    @property
    def is_chained(self) -> bool:
        """Whether the hash chains deal. Played all at once, a turn has no turn before it."""
        return self.setup.in_turns and bool(self.setup.ends)

    def following(self, posts: Mapping[str, Post]) -> Self:
        """The lines of these posts, by their authors' keys."""
        seats = [self._seat(seat, posts.get(key)) for seat, key in enumerate(self.setup.keys)]
        for post in () if self.setup.ends else posts.values():
            for seat, key in enumerate(self.setup.keys):
                if (steps := post.carried.get(key, "")).startswith(seats[seat].steps):
                    seats[seat] = seats[seat]._replace(steps=steps)
        opinions: list[dict[int, int]] = []
        for left in (self._by_seat(post.left) for post in posts.values()):
            opinions += [] if left in opinions else [left]
        return replace(self, replays=tuple(self._replay(left, seats) for left in opinions))

    def in_turns(self) -> Replay:
        """The best line as one match, whatever its pace was."""
        best = self.best
        if best.in_turns:
            return best
        start = Replay.new(self.record, best.left, in_turns=True, is_chained=False)
        return start.continued(best.seats)

    def _replay(self, left: Mapping[int, int], seats: Sequence[Seat]) -> Replay:
        for known in self.replays:
            if known.left == left and all(map(Seat.continues, seats, known.seats)):
                return known.continued(seats)
        in_turns = self.setup.in_turns
        start = Replay.new(self.record, left, in_turns=in_turns, is_chained=self.is_chained)
        return start.continued(seats)

    def _seat(self, seat: int, post: Post | None) -> Seat:
        if not post:
            return Seat()
        has_link, turns = self.is_chained and post.link, len(self.record.rules.cells)
        links = revealed(post.link, self.setup.ends[seat], turns) if has_link else ()
        return Seat(post.steps, links, post.resigned)

    def _by_seat(self, left: Mapping[str, int]) -> dict[int, int]:
        return {seat: left[key] for seat, key in enumerate(self.setup.keys) if key in left}
