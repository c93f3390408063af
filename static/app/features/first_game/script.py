"""The guided turns: the dice chosen for each throw, the move to make with them, and the words."""

from typing import NamedTuple, Self

from app.text.i18n import _, cached
from yams.match import Match, places_of
from yams.rules import Dice


class Throw(NamedTuple):
    """Chosen dice, and what to do with them."""

    dice: Dice
    words: str
    box: str  # The box to write or, with dice to hold, the one that they are held for.
    hold: Dice = ()
    once_held: str = ""  # The words when just those dice are held.


@cached
def turns() -> tuple[tuple[Throw, ...], ...]:
    """Each move is the one that the coach would make, after those before it."""
    reroll = _("Now reroll the other dice.")
    return (
        (
            Throw(
                (5, 2, 5, 1, 6),
                _("Dice that match score well. Tap both fives to hold them."),
                "fives",
                hold=(5, 5),
                once_held=_("Held dice stay as they are. Reroll the other three."),
            ),
            Throw(
                (5, 3, 5, 5, 1),
                _("Three fives! Hold all three."),
                "fives",
                hold=(5, 5, 5),
                once_held=_("A turn has up to three throws. Reroll for the last time."),
            ),
            Throw(
                (5, 5, 5, 5, 2),
                _("A turn ends by filling one box. Tap the marked one: four fives make 20."),
                "fives",
            ),
        ),
        (
            Throw(
                (3, 6, 2, 5, 4),
                _("2, 3, 4, 5, 6 is a large straight. No need to reroll: take the 40."),
                "large_straight",
            ),
        ),
        (
            Throw((1, 4, 4, 6, 2), _("Go for fours: hold both."), "fours", (4, 4), reroll),
            Throw(
                (6, 4, 4, 1, 2),
                _("Go for fours: hold both."),
                "fours",
                hold=(4, 4),
                once_held=_("No new four. Try once more."),
            ),
            Throw(
                (6, 4, 4, 5, 6),
                _("Save the fours box for three or more. Chance adds up any dice: take the 25."),
                "chance",
            ),
        ),
        (
            Throw((6, 3, 1, 6, 2), _("Go for sixes: hold both."), "sixes", (6, 6), reroll),
            Throw(
                (6, 4, 2, 6, 1),
                _("Go for sixes: hold both."),
                "sixes",
                hold=(6, 6),
                once_held=_("No new six. Try once more."),
            ),
            Throw(
                (6, 3, 5, 6, 2),
                _("A poor turn must fill a box too. The ones are worth least: write 0 there."),
                "ones",
            ),
        ),
    )


def chosen_throw(turn: int, throw: int) -> Throw | None:
    """The script's throw of a turn, both counted from 1."""
    throws = turns()[turn - 1] if turn <= len(turns()) else ()
    return throws[throw - 1] if throw <= len(throws) else None


class GuidedMatch(Match):
    """A match whose dice come as near to the chosen ones as the held dice allow.

    Where none are chosen, they come from its seed.
    """

    def roll(self, thrown: Dice | None = None) -> Self:
        turn = self.game.turn
        if chosen := chosen_throw(turn.number, turn.throw + 1):
            held = tuple(turn.dice[place] for place in self.held)
            taken = places_of(held, chosen.dice, prefer=self.held)
            missing = [face for place, face in enumerate(chosen.dice) if place not in taken]
            thrown = tuple(missing[: len(chosen.dice) - len(held)])
        return super().roll(thrown)
