"""The order of play: whose turn is next, and which cells that turn may end in.

The first player with the fewest turns is next. That goes round the table, and on the score pad
it comes back to whoever was passed over.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from yams.rules import Access, Box, Cell
from yams.rules.frozen import assembled
from yams.scorecard import Scorecard
from yams.turn import Turn


class TurnOrder(NamedTuple):
    """What the order of play depends on, beside the scorecards. In plain turns, it is empty."""

    absent: frozenset[int] = frozenset()
    skipped: tuple[int, ...] = ()  # A seat, once for each missed turn that it is not to catch up.
    calls: frozenset[tuple[int, Box]] = frozenset()  # Seats that wait for a directed turn.

    def next_seat(self, scorecards: Sequence[Scorecard]) -> int | None:
        """The seat to play, or None once every scorecard is finished."""
        if len(scorecards) == 1:
            return None if scorecards[0].finished else 0
        turns = self._turns_had(scorecards)
        return min(turns, key=turns.__getitem__, default=None)

    def begin_turn(self, scorecards: Sequence[Scorecard], seat: int) -> Turn:
        """The next turn of `seat`. That of a finished scorecard has no cells."""
        scorecard, rules = scorecards[seat], scorecards[seat].rules
        if scorecard.locked:
            return Turn(scorecard, ())
        directed = rules.column_with(Access.DIRECTION)
        nominated = directed and rules.column_with(Access.NOMINATION)
        if not directed or not nominated or directed not in scorecard.columns_in_play:
            return assembled(Turn, scorecard=scorecard, cells=scorecard.due)
        called = dict(self.calls).get(seat)
        if called and (cell := rules.grid[directed][called]) not in scorecard.points:
            return Turn(scorecard, (cell,), directed=cell)
        before = self.neighbour(scorecards, seat, step=-1)
        previous = None if before is None else scorecards[before]
        is_last_column = scorecard.columns_in_play == (directed,)
        if not previous or previous.locked or previous.is_full(nominated) or is_last_column:
            return Turn(scorecard, scorecard.due)
        return Turn(scorecard, scorecard.due_outside(directed))

    def after_turn(self, scorecards: Sequence[Scorecard], seat: int, written: Cell | None) -> Self:
        """The order once `seat`, from these scorecards, has ended its turn in `written`."""
        order = self
        if seat in self.skipped:
            turns, at = self._turns_had(scorecards), self.skipped.index(seat)
            if turns[seat] > min(turns.values()):  # A second turn in a round makes up for one.
                order = self._replace(skipped=self.skipped[:at] + self.skipped[at + 1 :])
        following = self.neighbour(scorecards, seat, step=1)
        if following is None or scorecards[following].finished:
            return order
        directs = written and written.column.access is Access.NOMINATION
        return order.calling(following, written.box if written and directs else None)

    def calling(self, seat: int, box: Box | None) -> Self:
        """The order with the next turn of `seat` directed to `box`, or to none."""
        if not box and not self.calls:
            return self
        others = frozenset(call for call in self.calls if call[0] != seat)
        return self._replace(calls=others | {(seat, box)} if box else others)

    def left_by(self, seat: int) -> Self:
        skipped = tuple(other for other in self.skipped if other != seat)
        return self.calling(seat, None)._replace(absent=self.absent | {seat}, skipped=skipped)

    def joined(self, scorecards: Sequence[Scorecard], seat: int, *, catches_up: bool) -> Self:
        """The order with `seat` in it: to catch up at once, or to wait for its place in a round."""
        order = self._replace(absent=self.absent - {seat})
        if catches_up:
            return order
        order = order._replace(skipped=order.skipped + (seat,) * boxes_behind(scorecards, seat))
        cuts_in = order.next_seat(scorecards) == seat
        return order._replace(skipped=(*order.skipped, seat)) if cuts_in else order

    def _turns_had(self, scorecards: Sequence[Scorecard]) -> dict[int, int]:
        """The turns played or skipped at each seat that has any left."""
        return {
            seat: len(scorecard.points) + self.skipped.count(seat)
            for seat, scorecard in enumerate(scorecards)
            if not scorecard.finished
        }

    def neighbour(self, scorecards: Sequence[Scorecard], seat: int, step: int) -> int | None:
        """The next seat that is taken, in one direction. Alone on a `solo` sheet, one's own."""
        count, directed = len(scorecards), scorecards[seat].rules.column_with(Access.DIRECTION)
        for distance in range(1, count):
            if (other := (seat + step * distance) % count) not in self.absent:
                return other
        return seat if directed and directed.solo else None


IN_TURNS = TurnOrder()


def boxes_behind(scorecards: Sequence[Scorecard], seat: int) -> int:
    """The boxes that `seat` lacks. In plain turns, the seats before it are one ahead at most."""
    if scorecards[seat].finished:
        return 0
    due = max(
        len(other.points) - (at < seat) for at, other in enumerate(scorecards) if not other.locked
    )
    return due - len(scorecards[seat].points)


def places_by(
    totals: Sequence[int], absent: Collection[int], served: int | None = None
) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share one. A served win leads; the absent trail."""
    ranks = [(seat == served, seat not in absent, total) for seat, total in enumerate(totals)]
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)
