"""Practice: what it remembers, and the banner that it puts on the table."""

from app.core.modes import Mode
from app.core.state import State
from app.core.value import Value
from app.core.view import Decorations
from app.features.review.actions import PractiseAgain, StopPractice
from app.features.review.view import ReviewScreen
from app.text.i18n import _
from app.ui.markup import h
from app.ui.widgets import button, note
from yams.match import Match


class Practice(Value):
    """The review that a practice came from, and the game that was on the table before it."""

    review: ReviewScreen
    interrupted: Match

    @property
    def mode(self) -> Mode:
        return Mode.of(self.review.match.record.seed).for_practice

    @property
    def start(self) -> Match:
        """The position shown in the review. Whoever made that move, a person makes it now."""
        position = self.review.match.rewound(self.review.at)
        seats = enumerate(position.record.levels)
        levels = tuple(None if seat == position.game.seat else level for seat, level in seats)
        # With the game's id, an export of the practice would be imported as that game.
        return position.noting(id="", levels=levels, held=frozenset(), rival=None, more_rivals=())


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not state.table.mode.is_practice:
        return decorations
    card = note(
        h("b", _("Practice")),
        button(PractiseAgain(), _("Again"), kind="quiet"),
        button(StopPractice(), _("Back to the review"), kind="quiet"),
        kind="offer.banner",
    )
    return decorations._replace(banner=card)
