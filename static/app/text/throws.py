"""The throws that a turn has left, its own and the saved ones, in words."""

from typing import NamedTuple, Self

from app.text.i18n import _, ngettext
from yams.turn import Turn


class ThrowsLeft(NamedTuple):
    """What is left of a turn's throws."""

    own: int
    saved: int  # They are spent once the turn's own have gone.
    to_save: int  # How many more would be saved for a later turn, if a box were written now.

    @classmethod
    def of(cls, turn: Turn) -> Self:
        rules, own = turn.scorecard.rules, max(turn.own_throws - turn.throw, 0)
        can_save = rules.saved_throws and turn.dice and turn.number < len(rules.cells)
        return cls(own, turn.throws - turn.throw - own, own if can_save else 0)

    @property
    def spends_saved(self) -> bool:
        """Whether the next throw would be a saved one."""
        return bool(self.saved and not self.own)


def describe_next_throw(left: ThrowsLeft) -> str:
    """What stands on a Roll button, which has the saved throws beside it."""
    if left.spends_saved:
        return _("with a saved throw")
    return ngettext("{count} throw left", "{count} throws left", left.own)


def describe_throws_left(turn: Turn) -> str:
    left = ThrowsLeft.of(turn)
    if left.spends_saved:
        return ngettext("{count} saved throw left", "{count} saved throws left", left.saved)
    return with_saved(describe_next_throw(left), left.saved)


def with_saved(words: str, saved: int) -> str:
    """These words, followed by the number of any saved throws."""
    if not saved:
        return words
    return ngettext("{words}, {count} saved", "{words}, {count} saved", saved, words=words)
