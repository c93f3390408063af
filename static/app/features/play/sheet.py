"""The sheet in play, and its cells. Folded or not, it is the same markup."""

from app.core.actions import CorrectScore, PickScore
from app.core.view import Node
from app.features.play.actions import PlayCell
from app.features.play.scene import Scene
from app.features.play.summary import summary
from app.text.i18n import _, cached
from app.text.names import box_name, cell_name
from app.text.narration import just_written
from app.ui.grid import Lane, grid
from app.ui.markup import h
from app.ui.widgets import icon, player_name
from yams.rules import Cell


def sheet(scene: Scene) -> Node:
    table, players = scene.table, scene.game.players
    owner = player_name(players[table.shown_seat], players) if len(players) > 1 else None
    return h(
        "section.sheet",
        summary(table.shown_sheet, owner, unfolded=scene.unfolded),
        h("div.ruled", _grid(scene), id="ruled"),
        data_sheet=True,
        data_open=scene.unfolded,
        data_visiting=table.is_visiting,
        data_one_lane=_lane_in_play(scene) is not None,
        aria_label=_("Score sheet"),
    )


def _lane_in_play(scene: Scene) -> Lane | None:
    """The one column that is being filled on the sheet shown, unless several are."""
    rules, shown = scene.game.rules, scene.table.shown_sheet
    if len(rules.columns) == 1:
        return Lane(scene.table.shown_seat, rules.columns[0])
    return Lane(0, shown.columns_in_play[0]) if rules.passes and not shown.finished else None


def _grid(scene: Scene) -> Node:
    """The sheet shown. One-column sheets stand side by side, as on paper."""
    table, game, turn = scene.table, scene.game, scene.game.turn
    shown, marked, enabled = table.shown_seat, scene.decorations.marks.cell, table.persons_turn
    seats = range(len(game.players)) if len(game.rules.columns) == 1 else [shown]
    on_pad = table.mode.has_real_dice
    written = just_written(table.match)
    last = written and (written.seat, written.cell)
    entries, cells = (turn.entries, turn.cells) if table.shows_sheet_in_play else ({}, ())

    def view(index: int, cell: Cell) -> Node:
        seat = seats[index]
        named = seat == shown  # Only one sheet's cells have `data-cell`.
        if (points := game.sheets[seat].points.get(cell)) is not None:
            pad_seat = seat if on_pad else None
            return _written(cell, points, pad_seat, named=named, last=last == (seat, cell))
        if named and (entry := entries.get(cell)):
            return _offered(
                cell,
                entry.points,
                nominates=cell in turn.nominations,
                nominated=cell is turn.nominated,
                marked=cell is marked,
                enabled=enabled,
            )
        if named and turn.awaits_roll and cell in cells:
            return _to_enter(cell) if on_pad and not turn.dice else _due(cell)
        return _blank(cell.name if named else None)

    sheets, names = [game.sheets[it] for it in seats], [game.players[it] for it in seats]
    return grid(sheets, names, view, in_play=_lane_in_play(scene))


@cached
def _written(cell: Cell, points: int, pad_seat: int | None, *, named: bool, last: bool) -> Node:
    attributes = {
        "data_cell": cell.name if named else None,
        "data_points": points,
        "data_last": last,
    }
    if pad_seat is None:
        return h("span.cell", points, **attributes)
    label = _("Correct {points} in {cell}", points=points, cell=cell_name(cell))
    node = h("button.cell", points, type="button", aria_label=label, **attributes)
    return node.on_click(CorrectScore(pad_seat, cell))


@cached
def _offered(
    cell: Cell, points: int, *, nominates: bool, nominated: bool, marked: bool, enabled: bool
) -> Node:
    if nominates:
        label = _("Nominate {box}, {points} so far", box=box_name(cell.box), points=points)
    else:
        label = _("Write {points} in {cell}", points=points, cell=cell_name(cell))
    return h(
        "button.cell",
        points,
        type="button",
        data_cell=cell.name,
        data_playable=enabled,
        data_offer="nomination" if nominates else "points" if points else "zero",
        data_nominated=nominated,
        data_marked=marked,
        aria_label=label,
        disabled=not enabled,
    ).on_click(PlayCell(cell))


@cached
def _due(cell: Cell) -> Node:
    """A cell that the next throw will open. It is a button already, which is quicker to change."""
    return h(
        "button.cell",
        "•",
        type="button",
        data_cell=cell.name,
        data_due=True,
        aria_label=_("open"),
        disabled=True,
    ).on_click(PlayCell(cell))


@cached
def _to_enter(cell: Cell) -> Node:
    """A cell of the score pad that a score can be written in."""
    return h(
        "button.cell",
        icon("plus"),
        type="button",
        data_cell=cell.name,
        data_due=True,
        data_playable=True,
        aria_label=_("Write a score in {cell}", cell=cell_name(cell)),
    ).on_click(PickScore(cell))


@cached
def _blank(name: str | None) -> Node:
    return h("span.cell", data_cell=name)
