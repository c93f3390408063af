"""The finished game on the table, and its review, which is made once for all who need it."""

from app.core.state import State
from app.core.value import Value
from yams.coach.teach.review import Review
from yams.match import Match
from yams.record import Record


class Reviewed(Value):
    """The game last gone over on the table. It has no review without dice, or if that failed."""

    record: Record | None = None
    review: Review | None = None

    def is_of(self, match: Match) -> bool:
        return self.record is not None and is_same_play(self.record, match.record)

    def review_of(self, match: Match) -> Review | None:
        return self.review if self.is_of(match) else None

    def has_failed(self, match: Match) -> bool:
        return self.is_of(match) and not self.review and match.record.has_dice


def is_same_play(one: Record, other: Record) -> bool:
    """Whether two records differ at most in their marks."""
    return (one.rules, one.players, one.moves) == (other.rules, other.players, other.moves)


def has_result(state: State) -> bool:
    """Whether the table shows the result of a game that counts."""
    return state.game.over and not (state.table.mode.is_practice or state.table.welcome)


def awaits_review(state: State) -> bool:
    """Whether the table's result has yet to be gone over."""
    is_due = has_result(state) and state.table.is_whole_game
    return is_due and not state.part(Reviewed).is_of(state.match)
