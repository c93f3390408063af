"""What is special about the dice on the table: a served hand, or a later Yams."""

from app.text.i18n import _, ngettext
from app.text.names import box_name
from yams import Game
from yams.rules import Box, Joker, Section
from yams.rules.ways import FIVE_ALIKE
from yams.turn import Turn


def pays_for_served(box: Box) -> bool:
    """Whether a box tells a first throw from the others, and no others apart."""
    return box.settled_throw == 2


def describe_special_hand(game: Game) -> str:
    """An empty text for ordinary dice."""
    turn = game.turn
    return "" if turn.awaits_roll else _served_win(game) or _later_yams(turn) or _served(turn)


def _served_win(game: Game) -> str:
    turn = game.turn
    for cell, entry in turn.entries.items():
        if game.is_served_win(cell, entry.points, turn.throw):
            return _("Served! Write {box} now, and win the game.", box=box_name(cell.box))
    return ""


def _served(turn: Turn) -> str:
    """The box that pays most for the dice being a first throw."""
    if turn.throw > 1:
        return ""
    boxes = (cell.box for cell, entry in turn.entries.items() if entry.points)
    more = {
        box: box.score(turn.dice, 1) - box.score(turn.dice, 2)
        for box in boxes
        if pays_for_served(box)
    }
    if not more or more[best := max(more, key=more.__getitem__)] <= 0:
        return ""
    return ngettext(
        "Served! {box} gives {count} point more on this throw.",
        "Served! {box} gives {count} points more on this throw.",
        more[best],
        box=box_name(best),
    )


def _later_yams(turn: Turn) -> str:
    rules = turn.scorecard.rules
    if not (rules.yams_box and FIVE_ALIKE.is_in(turn.dice)):
        return ""
    if rules.cells[rules.yams_box.name] not in turn.scorecard.points:
        return ""
    return " ".join(filter(None, [_extra(turn), _joker(turn)]))


def _joker(turn: Turn) -> str:
    scorecard, face = turn.scorecard, max(turn.dice, key=turn.dice.count)
    joker, cells = scorecard.rules.joker, scorecard.rules.cells.values()
    own = next((it for it in cells if it.box.face == face and it not in scorecard.points), None)
    if joker is Joker.FORCED and own and own in turn.entries:
        return _("Joker: only {box} takes it.", box=box_name(own.box))
    if joker is Joker.NONE or all(cell.box.section is not Section.LOWER for cell in turn.entries):
        return ""
    if joker is Joker.FREE and own:
        return _("No joker while {box} is open.", box=box_name(own.box))
    return _("Joker: any lower box gives its full points.")


def _extra(turn: Turn) -> str:
    paying = {cell: entry.extra for cell, entry in turn.entries.items() if entry.extra}
    if not paying:
        return ""
    cell, points = paying.popitem()
    if paying or len(turn.entries) == 1:
        return _("Another Yams: +{points}.", points=points)
    return _("Another Yams: +{points} in {box}.", box=box_name(cell.box), points=points)
