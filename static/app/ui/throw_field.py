"""The field that asks for one of a turn's throws."""

from collections.abc import Callable

from app.core.action import Action
from app.core.view import Node
from app.ui.fields import radio_group, select
from app.ui.markup import h

SIDE_BY_SIDE = 7  # Saved throws can make more than fit in a row.


def throw_field(label: str, most: int, chosen: int, send: Callable[[int], Action]) -> Node:
    throws = {throw: str(throw) for throw in range(1, most + 1)}
    if most <= SIDE_BY_SIDE:
        return radio_group("throw", label, throws, chosen, send)
    return h("label.field.inline", label, select("throw", throws, chosen, send))
