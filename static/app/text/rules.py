"""The rule of each box and column, in a sentence."""

from app.text.i18n import _
from yams.rules import Box, Column, boxes


def box_rule(box: Box) -> str:
    if box.face:
        return _("The sum of the dice that show {face}.", face=box.face)
    return {
        boxes.THREE_OF_A_KIND: _("At least three alike: the sum of all five dice."),
        boxes.FOUR_OF_A_KIND: _("At least four alike: the sum of all five dice."),
        boxes.FULL_HOUSE: _("Three of one face and two of another: 25."),
        boxes.SMALL_STRAIGHT: _("Four faces in a row: 30."),
        boxes.LARGE_STRAIGHT: _("Five faces in a row: 40."),
        boxes.YAMS: _("Five alike: 50."),
        boxes.CHANCE: _("Any dice: the sum of all five."),
        boxes.MAXIMUM: _("The sum of five dice, as high as you can."),
        boxes.MINIMUM: _("The sum of five dice, as low as you can."),
        boxes.KENTA: _("Five faces in a row: 66, 56 or 46 after the first, second or third throw."),
        boxes.KENTA_35_45: _("Five faces in a row: 35 for 1 to 5, and 45 for 2 to 6."),
        boxes.TRILING: _("Three alike: those three + 20."),
        boxes.FULL: _("Three of one face and two of another: the five dice + 30."),
        boxes.KARE: _("Four alike: the five dice + 40."),
        boxes.KARE_FOUR_40: _("Four alike: those four + 40."),
        boxes.KARE_FOUR_50: _("Four alike: those four + 50."),
        boxes.YAMB: _("Five alike: the five dice + 50."),
    }[box]


def column_rule(column: Column) -> str:
    return {
        "down": _("From top to bottom, in order."),
        "free": _("In any order."),
        "up": _("From bottom to top, in order."),
        "nominated": _(
            "Name a box straight after the first throw. You must then write it, made or not."
        ),
        "hand": _("Any box, but only straight after the first throw."),
        "outward": _("From Max upwards and from Min downwards, each in order."),
        "inward": _("From both ends towards Max and Min, each in order."),
        "directed": _(
            "When the previous player writes a nominated box, you must play for the same one "
            "here. It opens freely once they can nominate no more. For two players or more."
        ),
    }[column.name]
