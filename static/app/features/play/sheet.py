"""The sheet in play: its summary, the boxes offered while it is folded, and its cells."""

from app.core.actions import CorrectScore, Fold, PickScore
from app.core.view import Node
from app.features.play.actions import LookAt, PlayCell
from app.features.play.scene import Scene
from app.text.i18n import _, cached, ngettext
from app.text.names import box_name, cell_name, column_name
from app.text.narration import just_written
from app.text.numbers import signed
from app.ui.grid import bonus_state, grid, grid_cell
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, icon_button, pips, screen_reader_text
from yams.rules import Cell, Column, Dice
from yams.sheet import Sheet, Tally

PICKS = 3


def sheet(scene: Scene) -> Node:
    return h(
        "section.sheet",
        _summary(scene),
        h("div.picks", _picks(scene)),
        h("div.ruled", _grid(scene), id="ruled"),
        data_sheet=True,
        data_open=scene.table.unfolded,
        aria_label=_("Score sheet"),
    )


def _summary(scene: Scene) -> Node:
    game, shown = scene.game, scene.table.shown_sheet
    turns = len(game.rules.cells)
    turn = min(len(shown.points) + 1, turns)
    owner = game.players[scene.table.shown_seat] if len(game.players) > 1 else _("Total")
    fold = icon_button(
        Fold(),
        "unfold",
        _("Fold the sheet") if scene.table.unfolded else _("Unfold the sheet"),
        aria_expanded=scene.table.unfolded,
        aria_controls="ruled",
    )
    figures = h(
        "dl",
        _figure("turn", _("Turn"), turn, h("small", f" / {turns}")),
        _bonus_counter(shown),
        _figure("total", h("bdi", owner), h("span", shown.total, data_total=shown.total)),
    )
    return h("div.summary", figures, fold)


def _figure(kind: str, label: Content, *value: Content) -> Node:
    return h(f"div.{kind}", h("dt", label), h("dd", value))


def _bonus_counter(shown: Sheet) -> Node:
    """The bonus counter: points against par or, without a par, those needed in each column."""
    rules = shown.rules
    columns = (shown.columns_in_play if rules.passes else ()) or rules.columns
    return _counter(tuple((column, shown.tallies[column]) for column in columns))


@cached
def _counter(tallies: tuple[tuple[Column, Tally], ...]) -> Node:
    if len(tallies) > 1:
        chips = (
            h(
                "span.chip",
                icon(column.name),
                screen_reader_text(f" {column_name(column)}: "),
                bonus_state(it),
            )
            for column, it in tallies
        )
        return _figure("bonus.several", _("To the bonus"), chips)
    [(_column, tally)] = tallies
    if tally.bonus:
        return _figure("bonus.won", _("Bonus"), signed(tally.bonus), h("small", " ", _("won")))
    if tally.bonus_lost:
        return _figure("bonus", _("Bonus"), h("small", _("out of reach")))
    if tally.over_par is None:
        needed = ngettext("point needed", "points needed", tally.needed)
        return _figure("bonus", _("Bonus"), tally.needed, h("small", " ", needed))
    if tally.over_par == 0:
        return _figure("bonus", _("Bonus"), 0, h("small", " ", _("on par")))
    kind, word = ("ahead", _("ahead of par")) if tally.over_par > 0 else ("behind", _("behind par"))
    return _figure(f"bonus.{kind}", _("Bonus"), signed(tally.over_par), h("small", " ", word))


def _picks(scene: Scene) -> Content:
    game, turn = scene.game, scene.game.turn
    if not scene.table.shows_sheet_in_play:
        name = game.players[game.seat]
        back = _("Back to {name}", name=name)
        return None if game.over else button(LookAt(game.seat), back)
    if not turn.entries:
        return h("p", _("The best boxes for your throw show here."))
    best = turn.best_first[:PICKS]
    if (marked := scene.decorations.marks.cell) and marked in turn.entries and marked not in best:
        best[-1] = marked
    return [
        _pick(
            cell,
            turn.entries[cell].points,
            cell.box.best_five(turn.dice) if game.rules.has_spare_dice else (),
            nominates=cell in turn.nominations,
            marked=cell is marked,
            enabled=scene.table.persons_turn,
        )
        for cell in best
    ]


@cached
def _pick(
    cell: Cell, points: int, five: Dice, *, nominates: bool, marked: bool, enabled: bool
) -> Node:
    """A box on the folded sheet. Its label begins with its text, for voice control."""
    column = icon(cell.column.name) if cell.names_its_column else None
    plain = f"{box_name(cell.box)} {points}" + (f", {column_name(cell.column)}" if column else "")
    return h(
        "button.pick",
        h("span.name", column, box_name(cell.box)),
        " ",
        h("b", points),
        h("span.five", map(pips, five)) if five else None,
        type="button",
        data_pick=cell.name,
        data_offer=_offer_kind(points, nominates=nominates),
        data_marked=marked,
        aria_label=_offer_label(cell, points, nominates=True) if nominates else plain,
        disabled=not enabled,
    ).on_click(PlayCell(cell))


def _offer_kind(points: int, *, nominates: bool) -> str:
    return "nomination" if nominates else "points" if points else "zero"


def _offer_label(cell: Cell, points: int, *, nominates: bool) -> str:
    if nominates:
        return _("Nominate {box}, {points} so far", box=box_name(cell.box), points=points)
    return _("Write {points} in {cell}", points=points, cell=cell_name(cell))


def _grid(scene: Scene) -> Node:
    """The sheet shown. At the end, one-column sheets stand side by side, as on paper."""
    game, turn = scene.game, scene.game.turn
    together = game.over and len(game.rules.columns) == 1
    seats = range(len(game.players)) if together else [scene.table.shown_seat]
    on_pad = scene.table.mode.has_real_dice
    written = just_written(scene.table.match)
    entries, cells = (turn.entries, turn.cells) if scene.table.shows_sheet_in_play else ({}, ())

    def view(index: int, cell: Cell) -> Node:
        seat = seats[index]
        points = game.sheets[seat].points.get(cell)
        named = seat == scene.table.shown_seat  # Only one sheet's cells have `data-cell`.
        if points is not None:
            last = written is not None and (written.seat, written.cell) == (seat, cell)
            return _written(cell, points, seat if on_pad else None, named=named, last=last)
        if entry := entries.get(cell):
            return _offered(
                cell,
                entry.points,
                nominates=cell in turn.nominations,
                nominated=cell is turn.nominated,
                marked=cell is scene.decorations.marks.cell,
                enabled=scene.table.persons_turn,
            )
        due = cell in cells and turn.awaits_roll
        return _blank(cell, named=named, due=due, pad=due and on_pad and not turn.dice)

    return grid([game.sheets[seat] for seat in seats], [game.players[seat] for seat in seats], view)


@cached
def _written(cell: Cell, points: int, pad_seat: int | None, *, named: bool, last: bool) -> Node:
    attributes = {
        "data_cell": cell.name if named else None,
        "data_points": points,
        "data_last": last,
    }
    if pad_seat is None:
        return grid_cell(h("span.cell", points, **attributes))
    label = _("Correct {points} in {cell}", points=points, cell=cell_name(cell))
    node = h("button.cell", points, type="button", aria_label=label, **attributes)
    return grid_cell(node.on_click(CorrectScore(pad_seat, cell)))


@cached
def _offered(
    cell: Cell, points: int, *, nominates: bool, nominated: bool, marked: bool, enabled: bool
) -> Node:
    offer = h(
        "button.cell",
        points,
        type="button",
        data_cell=cell.name,
        data_playable=enabled,
        data_offer=_offer_kind(points, nominates=nominates),
        data_nominated=nominated,
        data_marked=marked,
        aria_label=_offer_label(cell, points, nominates=nominates),
        disabled=not enabled,
    ).on_click(PlayCell(cell))
    return grid_cell(offer)


@cached
def _blank(cell: Cell, *, named: bool, due: bool, pad: bool) -> Node:
    attributes = {"data_cell": cell.name if named else None, "data_due": due}
    if not pad:
        return grid_cell(
            h("span.cell", screen_reader_text(_("open")) if due else None, **attributes)
        )
    label = _("Write a score in {cell}", cell=cell_name(cell))
    node = h(
        "button.cell",
        icon("plus"),
        type="button",
        data_playable=True,
        aria_label=label,
        **attributes,
    )
    return grid_cell(node.on_click(PickScore(cell)))
