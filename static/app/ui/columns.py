"""The picture of a column, chosen by how it is played."""

from app.core.view import Node
from app.ui.markup import h
from app.ui.widgets import icon
from yams.rules import Access, Column, Order

_ACCESS_ICONS = {
    Access.NOMINATION: "nominated",
    Access.DIRECTION: "directed",
    Access.FIRST_THROW: "hand",
    Access.ALL_THROWN: "dice",
}
_ORDER_ICONS = {
    Order.DOWN: "down",
    Order.UP: "up",
    Order.OUTWARD: "outward",
    Order.INWARD: "inward",
}


def column_icon(column: Column) -> Node:
    """With its multiplier, if it has one. That alone stands for a column of no other rule."""
    special = "last" if column.last else "best" if column.only_best else None
    name = _ACCESS_ICONS.get(column.access) or special or _ORDER_ICONS.get(column.order)
    if column.times > 1:
        return h("span.icon.times", icon(name) if name else None, f"×{column.times}")
    return icon(name or "free")
