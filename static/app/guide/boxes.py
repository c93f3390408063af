"""What each box needs and is worth. The points beside the pictured dice are the engine's."""

from app.i18n import _
from app.markup import Content, h
from app.views.parts import pictured
from yams.rules import Box, Dice, boxes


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


def example(box: Box) -> Content:
    dice = _example_dice(box)
    return h("span.option", pictured(dice), " ", h("b", box.score(dice)))


def _example_dice(box: Box) -> Dice:
    if box.face:
        return (box.face,) * 3 + (box.face % 6 + 1, (box.face + 2) % 6 + 1)
    if box.low_is_good:
        return 1, 1, 2, 2, 3
    candidates = [(4, 5, 5, 6, 6), (5, 5, 5, 2, 1), (3, 3, 3, 6, 6), (4, 4, 4, 4, 2)]
    candidates += [(1, 2, 3, 4, 6), (2, 3, 4, 5, 6), (6, 6, 6, 6, 6)]
    return next(dice for dice in candidates if box.needs(dice))
