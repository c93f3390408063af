"""Why to make the best move, in about a dozen words."""

from app.text.i18n import _
from app.text.names import box_name, cell_name
from app.text.numbers import number
from yams.coach.teach.motive import Kind, Motive
from yams.rules import Rules

LIKELY = 0.6


def describe_motive(why: Motive, rules: Rules) -> str:
    if not why.cell:
        return {
            Kind.WINS_AT_ONCE: _("That wins the game at once."),
            Kind.WINS: _("That gives you the best chance of winning."),
            Kind.HINDERS: _("That leaves the next player a harder turn."),
            Kind.EASES: _("That makes your next turn easier."),
            Kind.BEST: _("No other move does better with these dice."),
            Kind.NOTHING_TO_HOLD: _("None of them is worth holding."),
            Kind.ONLY_BOX: _("It is the only box that you can use."),
            Kind.EARNS_BONUS: _("That earns you the bonus."),
            Kind.EARNS_EXTRA: _("That earns the bonus for another Yams."),
            Kind.HELPS_BONUS: _("That is a good step towards the bonus."),
            Kind.CANNOT_BE_BETTERED: _("That box cannot score any better."),
            Kind.CHEAPEST_ZERO: _("Nothing scores, and a zero hurts least here."),
            Kind.BEATS_REROLL: _("A reroll is not worth it."),
            Kind.SAVES_THROWS: _("Stop here, and save your throws for later turns."),
            Kind.MOST_POINTS: _("No other box gives you more points."),
        }[why.kind]
    cell = cell_name(why.cell)
    match why.kind:
        case Kind.SAVES:
            return _("It scores less, but saves {cell} for later.", cell=cell)
        case Kind.TRIES_FOR_BONUS:
            return _("Go for {cell}, to get closer to the bonus.", cell=cell)
        case Kind.TRIES_FOR_POINTS if rules.prefers_low(why.cell.box):
            return _("Go for a low score in {cell}.", cell=cell)
        case Kind.TRIES_FOR_POINTS:
            return _("Go for a high score in {cell}.", cell=cell)
        case Kind.TRIES if why.made:
            return _(
                "You already have {box}, so try for {cell}.", box=box_name(why.made), cell=cell
            )
        case Kind.TRIES if why.chance >= LIKELY:
            return _("Try for {cell}: you will probably get it.", cell=cell)
    tries = number(1 / why.chance)
    return _("Try for {cell}: it works about 1 time in {tries}.", cell=cell, tries=tries)
