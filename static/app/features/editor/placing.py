"""Where on a sheet a new box belongs: where the built-in games have it."""

from app.features.editor.catalogue import game_with
from yams.rules import Box, Rules, Section


def usual_place(box: Box, rules: Rules) -> int:
    """The index for a new box. A lower one follows what it follows in the game that it is from."""
    place = _after(rules, [other for other in rules.boxes if _rank(other) < _rank(box)])
    if box.section is not Section.LOWER:
        return place
    if not (game := game_with(box, rules)):
        return len(rules.boxes)
    for above in reversed(game.boxes[: _after(game, _kin(box, game))]):
        if kin := _kin(above, rules):
            return _after(rules, kin)
    return place


def _rank(box: Box) -> int:
    """The order that every game keeps: the faces, the middle boxes, the pairs, and the rest."""
    if box.section is Section.LOWER:
        return 8 if set(box.shape.alike) == {2} else 9
    return box.face or 7


def _kin(box: Box, rules: Rules) -> list[Box]:
    """A sheet's lower box of this name or, without one, those for the same dice."""
    lower = rules.sections.get(Section.LOWER, ()) if box.section is Section.LOWER else ()
    named = [other for other in lower if other.name == box.name]
    return named or [other for other in lower if other.shape == box.shape]


def _after(rules: Rules, boxes: list[Box]) -> int:
    return max(map(rules.boxes.index, boxes), default=-1) + 1
