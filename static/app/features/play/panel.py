"""The panel that shows the scorecards. Folded or not, it is the same markup."""

from typing import NamedTuple

from app.core.view import Node
from app.features.guide.actions import ExplainBox
from app.features.pad.actions import CorrectScore, PickScore
from app.features.play.actions import PlayCell, TouchZero
from app.features.play.offers import offers
from app.features.play.scene import Scene
from app.features.play.summary import summary
from app.text.i18n import _, cached, cached_once, isolated
from app.text.names import box_name, cell_name
from app.text.narration import Written, just_written
from app.ui.grid import Lane, grid
from app.ui.markup import h
from app.ui.pad_grid import pad_grid
from app.ui.widgets import icon, player_name
from yams import Game
from yams.moves import Score
from yams.rules import Cell, Rules, Section


class Shown(NamedTuple):
    """All that the panel is drawn from. The holds are not in it, so a hold draws no panel."""

    game: Game
    seat: int
    last: Written | None
    marked: Cell | None
    armed: Cell | None
    hint_writes: bool
    enabled: bool
    on_pad: bool
    unfolded: bool

    @property
    def lane_in_play(self) -> Lane | None:
        """The one column that is being filled on this scorecard, unless several are."""
        rules, scorecard = self.game.rules, self.game.scorecards[self.seat]
        if len(rules.columns) == 1:
            return Lane(self.seat, rules.columns[0])
        return (
            Lane(0, scorecard.columns_in_play[0])
            if rules.passes and not scorecard.finished
            else None
        )


@cached
def is_regular(rules: Rules) -> bool:
    """Whether a sheet can be shown in two halves or as tiles, as the usual ones can."""
    sections, most = [box.section for box in rules.boxes], 14 if rules.columns[1:] else 20
    in_order = sections == sorted(sections, key=list(Section).index)
    return in_order and sections.count(Section.UPPER) == 6 and 10 <= len(sections) <= most


def panel(scene: Scene) -> Node:
    table = scene.table
    shown = Shown(
        table.game,
        table.shown_seat,
        just_written(table.match),
        scene.decorations.marks.cell,
        table.armed,
        hint_writes=isinstance(scene.decorations.marks.move, Score),
        enabled=table.persons_turn,
        on_pad=table.mode.has_real_dice,
        unfolded=scene.unfolded,
    )
    return _panel(shown, visiting=table.is_visiting)


@cached_once
def _panel(shown: Shown, *, visiting: bool) -> Node:
    players = shown.game.players
    owner = player_name(players[shown.seat], players) if len(players) > 1 else None
    scorecard = shown.game.scorecards[shown.seat]
    return h(
        "section.sheet",
        None if shown.on_pad else summary(scorecard, owner, unfolded=shown.unfolded),
        h("div.ruled", _grid(shown), id="ruled"),
        offers(shown.game, enabled=shown.enabled and not visiting, on_pad=shown.on_pad),
        data_sheet=True,
        data_open=shown.unfolded,
        data_visiting=visiting,
        data_one_lane=shown.lane_in_play is not None and is_regular(shown.game.rules),
        aria_label=_("Score sheet"),
    )


def _grid(shown: Shown) -> Node:
    """One-column scorecards stand side by side, as on paper. On the score pad, all do."""
    game, turn = shown.game, shown.game.turn
    shows_all = shown.on_pad or len(game.rules.columns) == 1
    seats = range(len(game.players)) if shows_all else [shown.seat]
    open_cells = [game.turn_of(seat).cells for seat in seats] if shown.on_pad else None
    last = shown.last and (shown.last.seat, shown.last.cell)
    in_play = shown.seat == game.seat and not game.over
    entries, cells = (turn.entries, turn.cells) if in_play else ({}, ())

    def view(index: int, cell: Cell) -> Node:
        seat = seats[index]
        named = seat == shown.seat  # Only one scorecard's cells have `data-cell`.
        if (points := game.scorecards[seat].points.get(cell)) is not None:
            pad_seat = seat if shown.on_pad else None
            return _written(cell, points, pad_seat, named=named, last=last == (seat, cell))
        if open_cells and seat != game.seat and cell in open_cells[seat]:
            return _out_of_turn(cell, seat, game.players[seat])
        if named and (entry := entries.get(cell)):
            return _offered(
                cell,
                entry.points,
                nominates=cell in turn.nominations
                and not (shown.hint_writes and cell is shown.marked),
                nominated=cell is turn.nominated,
                marked=cell is shown.marked,
                armed=cell is shown.armed,
                is_early_zero=not entry.points and turn.throw < turn.throws,
                enabled=shown.enabled,
            )
        if named and turn.awaits_roll and cell in cells:
            return _to_enter(cell) if shown.on_pad and not turn.dice else _due(cell)
        return _blank(cell.name if named else None)

    if shown.on_pad:
        return pad_grid(game, view, shown_seat=shown.seat, on_box=ExplainBox)
    scorecards, names = [game.scorecards[it] for it in seats], [game.players[it] for it in seats]
    return grid(
        scorecards, names, view, in_play=shown.lane_in_play, on_box=ExplainBox, arrow_keys=True
    )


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
    cell: Cell,
    points: int,
    *,
    nominates: bool,
    nominated: bool,
    marked: bool,
    armed: bool,
    is_early_zero: bool,
    enabled: bool,
) -> Node:
    if nominates:
        label = _("Nominate {box}, {points} so far", box=box_name(cell.box), points=points)
    else:
        label = _("Write {points} in {cell}", points=points, cell=cell_name(cell))
    node = h(
        "button.cell",
        points,
        type="button",
        data_cell=cell.name,
        data_playable=enabled,
        data_offer="nomination" if nominates else "points" if points else "zero",
        data_nominated=nominated,
        data_marked=marked,
        data_armed=armed,
        aria_label=label,
        disabled=not enabled,
    ).on_click(PlayCell(cell, at_once=not nominates))
    return node.on_touch(TouchZero(cell)) if is_early_zero and not (nominates or armed) else node


@cached
def _due(cell: Cell) -> Node:
    """A cell that the next throw will open. It is a button already, which is quicker to change."""
    return h(
        "button.cell",
        "•",
        type="button",
        data_cell=cell.name,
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
        data_playable=True,
        aria_label=_("Write a score in {cell}", cell=cell_name(cell)),
    ).on_click(PickScore(cell))


@cached
def _out_of_turn(cell: Cell, seat: int, name: str) -> Node:
    """The same, of a player whose turn it is not."""
    label = _("Write a score in {cell}", cell=cell_name(cell))
    node = h("button.cell", type="button", aria_label=f"{isolated(name)}: {label}", tabindex=-1)
    return node.on_click(PickScore(cell, seat))


@cached
def _blank(name: str | None) -> Node:
    return h("span.cell", data_cell=name)
