"""An example throw for each box. The points beside it are the engine's."""

from app.core.view import Node
from app.ui.markup import h
from app.ui.widgets import inline_dice
from yams.rules import Box, Dice


def example(box: Box) -> Node:
    dice = _example_dice(box)
    return h("span.option", inline_dice(dice), " ", h("b", box.score(dice)))


def _example_dice(box: Box) -> Dice:
    if box.face:
        return (box.face,) * 3 + (box.face % 6 + 1, (box.face + 2) % 6 + 1)
    if box.low_is_good:
        return 1, 1, 2, 2, 3
    candidates = [(4, 5, 5, 6, 6), (5, 5, 5, 2, 1), (3, 3, 3, 6, 6), (4, 4, 4, 4, 2)]
    candidates += [(1, 2, 3, 4, 6), (2, 3, 4, 5, 6), (6, 6, 6, 6, 6)]
    return next(dice for dice in candidates if box.needs(dice))
