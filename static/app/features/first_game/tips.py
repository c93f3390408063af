"""What the guide says and marks. It follows from the position alone, however that came about."""

from typing import NamedTuple

from app.core.view import Marks
from app.features.first_game.script import Throw, chosen_throw, turns
from app.text.i18n import _
from yams.match import Match, places_of
from yams.rules import Rules
from yams.turn import Reroll, Turn


class Tip(NamedTuple):
    """A sentence or two, and the parts of the table that they are about."""

    words: str
    pointing: str = ""  # As in `Decorations`.
    marks: Marks = Marks()
    folding: str = ""  # Other words, for a layout in which the panel folds.


def tip_for(match: Match, *, unfolded: bool) -> Tip | None:
    """None once the player has thrown in the first turn that is not guided."""
    turn = match.game.turn
    if turn.awaits_roll:
        return _before_turn(turn, unfolded=unfolded)
    if turn.number > len(turns()):
        return None
    chosen = chosen_throw(turn.number, turn.throw)
    is_as_chosen = chosen and sorted(chosen.dice) == sorted(turn.dice)
    return (chosen and is_as_chosen and _scripted(match, chosen)) or _general(turn)


def opening_words(rules: Rules) -> str:
    return _(
        "Fill {boxes} boxes, one a turn, for the most points. Roll the dice to begin.",
        boxes=len(rules.boxes),
    )


def _before_turn(turn: Turn, *, unfolded: bool) -> Tip | None:
    rules = turn.scorecard.rules
    if turn.number == 1:
        return Tip(opening_words(rules), "roll")
    if turn.number == 2:
        words = _(
            "Score {target} in the boxes 1 to 6, three of each, for a bonus of {points}. "
            "The counter shows if you are ahead.",
            target=rules.bonus.target,
            points=rules.bonus.points,
        )
        return Tip(words, "bonus roll")
    if turn.number == 3:
        words = _("Tap the name of a box to read its rule, or roll on.")
        if unfolded:
            back = _("Tap the name of a box for its rule. Swipe down to fold the sheet.")
            return Tip(words, "fold roll", folding=back)
        swipe = _("Swipe up, or tap the arrow, to see the whole sheet.")
        return Tip(words, "fold roll", folding=swipe)
    if turn.number == len(turns()):
        return Tip(_("Each box is filled only once. Roll on."), "roll")
    if turn.number == len(turns()) + 1:
        return Tip(_("Now play on alone, with random dice. Hint shows the best move."), "roll")
    return None


def _scripted(match: Match, chosen: Throw) -> Tip | None:
    """The script's tip, unless a box that this turn's tips speak of has been filled."""
    turn, cells, held = match.game.turn, match.game.rules.cells, match.held
    if any(cells[throw.box] not in turn.cells for throw in turns()[turn.number - 1]):
        return None
    if not chosen.hold:
        return Tip(chosen.words, marks=Marks(cell=cells[chosen.box]))
    wanted = places_of(chosen.hold, turn.dice, prefer=held)
    if held == wanted:
        return Tip(chosen.once_held, "roll")
    words = _("Tap a held die again to release it.") if held - wanted else chosen.words
    return Tip(words, marks=Marks(hold=wanted - held, release=held - wanted))


def _general(turn: Turn) -> Tip:
    if turn.reroll is Reroll.ALLOWED:
        return Tip(_("Hold the dice that you like and reroll, or tap a box to take its points."))
    return Tip(_("That was the last throw. Tap a box to fill it, even if it scores 0."))
