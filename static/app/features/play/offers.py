"""On a sheet whose cells are too narrow for a thumb: a big button for each box that is open."""

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.play.actions import ChooseColumn, OfferColumns
from app.text.i18n import _, pgettext
from app.text.names import box_name, column_name, short_box_name
from app.ui.columns import column_icon
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.widgets import button, icon, pips
from yams import Game
from yams.rules import Box, Cell

LEAST_COLUMNS = 7


def offers(game: Game, *, enabled: bool, on_pad: bool) -> Node | None:
    """The open boxes in a row, with the most points first."""
    if len(game.rules.columns) < LEAST_COLUMNS:
        return None
    cells = _open_cells(game) if enabled and (on_pad or not game.turn.awaits_roll) else {}
    best = {cell.box: cells[cell] for cell in sorted(cells, key=lambda cell: cells[cell] or 0)}
    boxes = sorted(
        (box for box in game.rules.boxes if box in best), key=lambda it: -(best[it] or 0)
    )
    buttons = (_offer(box, best[box]) for box in boxes)
    return h("div.offers", buttons, role="group", aria_label=_("Open boxes"))


def _offer(box: Box, points: int | None) -> Node:
    return h(
        "button.offer-tile",
        pips(box.face) if box.face else h("span", short_box_name(box)),
        icon("plus") if points is None else h("b", points),
        type="button",
        data_zero=points == 0,
        aria_haspopup="dialog",
        aria_label=box_name(box) if points is None else f"{box_name(box)}, {points}",
    ).on_click(OfferColumns(box.name))


class ColumnChooser(Screen):
    """The columns in which one box is open."""

    game: Game
    box: Box

    def draw(self, state: State) -> Dialog:
        def choice(cell: Cell, points: int | None) -> Node:
            nominates = cell in self.game.turn.nominations
            return button(
                ChooseColumn(cell),
                column_icon(cell.column),
                h("span", column_name(cell.column)),
                " ",
                h("small", pgettext("verb", "nominate")) if nominates else h("b", points),
            )

        cells = _open_cells(self.game)
        choices = (choice(cell, cells[cell]) for cell in cells if cell.box is self.box)
        return dialog(self, state, box_name(self.box), h("div.column-choices", choices))


def _open_cells(game: Game) -> dict[Cell, int | None]:
    """The points that each would get. On the score pad without dice, those are not known."""
    turn = game.turn
    if turn.dice or game.over:
        return {cell: entry.points for cell, entry in turn.entries.items()}
    return dict.fromkeys(turn.cells)
