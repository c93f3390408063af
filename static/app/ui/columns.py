"""The signs of a column, chosen by how it is played."""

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
    """A sign for each of the column's rules, and its multiplier. With none, it is the free one."""
    names = [
        _ACCESS_ICONS.get(column.access),
        _ACCESS_ICONS[Access.ALL_THROWN] if column.or_all_thrown else None,
        "last" if column.last else None,
        "best" if column.only_best else None,
        _ORDER_ICONS.get(column.order),
    ]
    signs = [icon(name) for name in names if name]
    times = f"×{column.times}" if column.times > 1 else None
    if times or len(signs) > 1:
        return h("span.icon.signs", signs, times)
    return signs[0] if signs else icon("free")
