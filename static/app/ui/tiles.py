"""One column of a sheet as large tiles, for the screen on which a position is set up."""

from collections.abc import Callable

from app.core.action import Action
from app.core.view import Node
from app.text.names import box_name
from app.ui.markup import Content, h
from yams.rules import Cell, Column, Rules, Section


def column_tiles(
    rules: Rules, column: Column, tile: Callable[[Cell], Node], fields: list[Node]
) -> Node:
    """The upper boxes and then `fields` on the left, and the others on the right."""
    cells = rules.grid[column].values()
    upper = [tile(cell) for cell in cells if cell.box.section is Section.UPPER]
    others = [tile(cell) for cell in cells if cell.box.section is not Section.UPPER]
    halves = [upper + fields, others]
    return h("div.column-tiles", (h("div", half) for half in halves if half))


def box_tile(cell: Cell, points: Content, action: Action, **attributes: object) -> Node:
    """A button with a box's name and points."""
    content = h("span", box_name(cell.box)), " ", h("b", points)
    return h("button.box-tile", content, type="button", **attributes).on_click(action)
