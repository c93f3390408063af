"""Tapping in the faces of dice."""

from collections.abc import Callable

from app.core.action import Action
from app.core.view import Node
from app.ui.markup import h
from app.ui.widgets import button, inline_dice, pips
from yams.rules import FACES, Dice


def entered_dice(faces: Dice, count: int) -> Node:
    """The dice so far, and a blank for each that is still to come."""
    blanks = [h("span.blank")] * (count - len(faces))
    return h("p.entered", inline_dice(faces) if faces else None, blanks, role="status")


def face_keys(add: Callable[[int], Action]) -> Node:
    keys = (
        button(add(face), pips(face), aria_label=face, aria_keyshortcuts=face, data_repeatable=True)
        for face in FACES
    )
    return h("div.keypad", keys)
