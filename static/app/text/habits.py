"""What a player keeps doing wrong, in a sentence."""

from app.text.i18n import _, pgettext
from app.text.names import box_name
from yams.coach.teach.habits import Habit
from yams.coach.teach.slips import Kind


def describe_habit(habit: Habit) -> str:
    slip = _slip(habit)
    if habit.games == 1:
        return _("In your last game, {slip}.", slip=slip)
    if habit.games == 2:
        return _("Two games running, {slip}.", slip=slip)
    return _("Three games running, {slip}.", slip=slip)


def _slip(habit: Habit) -> str:
    kind, subject = habit.slip
    faces, boxes = _faces(), {box.name: box for box in habit.course.rules.boxes}
    if subject in faces and kind is Kind.BROKE_PAIR:
        return _("you broke up a pair of {faces}", faces=faces[subject])
    if subject in faces and kind is Kind.BROKE_SET:
        return _("you broke up a set of {faces}", faces=faces[subject])
    in_box = _in_box(box_name(boxes[subject])) if subject in boxes else {}
    return in_box.get(kind) or _in_general()[kind]


def _faces() -> dict[str, str]:
    return {
        "1": pgettext("a pair of", "ones"),
        "2": pgettext("a pair of", "twos"),
        "3": pgettext("a pair of", "threes"),
        "4": pgettext("a pair of", "fours"),
        "5": pgettext("a pair of", "fives"),
        "6": pgettext("a pair of", "sixes"),
    }


def _in_box(box: str) -> dict[Kind, str]:
    return {
        Kind.STOPPED: _("you wrote in {box} when a reroll was better", box=box),
        Kind.REROLLED: _("you rerolled when writing in {box} was better", box=box),
        Kind.WRONG_COLUMN: _("you put {box} in the wrong column", box=box),
        Kind.STRUCK_OUT: _("you struck out {box} too soon", box=box),
        Kind.WRONG_BOX: _("you wrote in {box} when another box was better", box=box),
        Kind.DID_NOT_NOMINATE: _("you passed up a good moment to nominate {box}", box=box),
        Kind.NOMINATED: _("you nominated {box} at the wrong moment", box=box),
    }


def _in_general() -> dict[Kind, str]:
    return {
        Kind.BROKE_SET: _("you broke up three or more of a kind"),
        Kind.BROKE_PAIR: _("you broke up a pair"),
        Kind.BROKE_RUN: _("you broke up the start of a straight"),
        Kind.HELD_TOO_MANY: _("you held too many dice"),
        Kind.HELD_TOO_FEW: _("you held too few dice"),
        Kind.WRONG_DICE: _("you held the wrong dice"),
        Kind.STOPPED: _("you stopped when a reroll was better"),
        Kind.REROLLED: _("you rerolled when stopping was better"),
        Kind.WRONG_COLUMN: _("you chose the wrong column"),
        Kind.STRUCK_OUT: _("you struck out a box too soon"),
        Kind.WRONG_BOX: _("you chose the wrong box"),
        Kind.DID_NOT_NOMINATE: _("you passed up a good nomination"),
        Kind.NOMINATED: _("you made a poor nomination"),
        Kind.ANY: _("you missed this principle"),
    }
