"""An example throw for any box. The points beside it are the engine's."""

from app.core.view import Node
from app.ui.markup import h
from app.ui.widgets import inline_dice
from yams.rules import Box, Dice
from yams.rules.ways import Shape


def example(box: Box) -> Node:
    dice = example_dice(box)
    return h("span.option", inline_dice(dice), " ", h("b", box.score(dice)))


def example_dice(box: Box) -> Dice:
    """Dice that make the box, and little more than that."""
    match box.shape:
        case Shape(alike=sizes) if sizes:
            groups = zip((5, 3, 6, 2, 4, 1), sizes, strict=False)
            made = [face for face, size in groups for _die in range(size)]
        case Shape(row=count) if count:
            made = [*range(1, count + 1)]
        case Shape(faces=faces) if faces:
            made = [*faces]
        case _ if box.face:
            made = [box.face] * 3
        case _:
            made = [1, 1, 2, 2, 3, 3] if box.low_is_good else [6, 6, 5, 5, 4, 4]
    others = [face for face in (1, 6, 2, 4, 3, 5) if face not in made]
    return (*made, *others)[: box.counted]
