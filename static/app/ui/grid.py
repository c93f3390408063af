"""Scorecards as an HTML table: one under any rules, or several side by side."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from app.core.action import Action
from app.core.view import Child, Node
from app.text.i18n import _, cached, isolated, ngettext
from app.text.names import box_name, column_name, section_name, short_box_name
from app.text.numbers import signed
from app.ui.columns import column_icon
from app.ui.markup import Content, h
from app.ui.widgets import icon, pips, player_name, screen_reader_text
from yams.rules import Box, Cell, Column, Rules, Section
from yams.scorecard import Scorecard, Tally

CellView = Callable[[int, Cell], Node]  # What a cell shows, given the index of its scorecard.
BoxAction = Callable[[str], Action]
Asides = tuple[bool, ...]  # For each lane, whether another one is in play.

# Shared by all rows and cells, which are too many to make with `h` at each move.
_ROW = {"role": "row"}
_CELL = {False: {"role": "cell"}, True: {"role": "cell", "data-aside": ""}}


class Lane(NamedTuple):
    """A column of the HTML table: one column of the scorecard at this index."""

    scorecard: int
    column: Column


def grid(
    scorecards: Sequence[Scorecard],
    names: Sequence[str],
    cell_view: CellView | None = None,
    *,
    in_play: Lane | None = None,
    on_box: BoxAction | None = None,
    arrow_keys: bool = False,
    wide_lanes: bool = False,
) -> Node:
    """The scorecards, each under its name. A tap on a box's name sends `on_box` of that name.

    Where `arrow_keys` move about the grid, Tab stops only at the first box's name.
    The lanes beside the one `in_play` have `data-aside`, and are left out where room is short.
    What a bonus still needs is given in one or two lanes, and in more if they are `wide_lanes`.
    The roles are spelt out because some browsers forget that a table laid out as a grid is one.
    """
    rules = scorecards[0].rules
    lanes = tuple(
        Lane(index, column) for index in range(len(scorecards)) for column in rules.columns
    )
    asides = tuple(in_play not in (None, lane) for lane in lanes)
    tallies = tuple(scorecards[index].tallies[column] for index, column in lanes)
    view = cell_view or (lambda index, cell: h("span.cell", scorecards[index].points.get(cell)))
    by_scorecard = len(rules.columns) == 1  # Then a lane's total includes the later Yams.
    is_narrow = len(rules.columns) > 4 or len(lanes) > 6

    def rows(section: Section, boxes: Iterable[Box]) -> Iterator[Node]:
        for box in boxes:
            cells = [view(index, rules.grid[column][box]) for index, column in lanes]
            short, skipped = is_narrow or not by_scorecard, arrow_keys and box is not rules.boxes[0]
            yield _row(box_head(box, on_box, short=short, skipped=skipped), cells, asides)
        if box is rules.sections[section][-1]:
            sums = tuple(getattr(tally, section) for tally in tallies)
            yield _sums(section_name(section), sums, asides)
            if section is Section.UPPER and rules.bonus.points:
                yield _bonuses(tallies, asides, has_room=wide_lanes or len(lanes) <= 2)

    totals = (
        (it.total for it in scorecards)
        if by_scorecard
        else map(scorecards[0].column_total, rules.columns)
    )
    extras = tuple(scorecard.extra for scorecard in scorecards)
    times = rules.columns[0].times if by_scorecard else 1  # Otherwise it is in the columns' heads.
    foot = [
        _sum_row(_("Multiplier"), [f"×{times}"] * len(lanes), asides) if times > 1 else None,
        _sums(_("Later Yams"), extras, asides) if rules.later_yams_bonus else None,
        _sums(_("Total"), tuple(totals), asides),
    ]
    groups = groupby(rules.boxes, lambda box: box.section)
    return h(
        "table.grid",
        caption(names),
        _head(lanes, tuple(names), in_play),
        [h(f"tbody.{it}", rows(it, boxes), role="rowgroup") for it, boxes in groups],
        h("tfoot", foot, role="rowgroup"),
        role="table",
        data_lanes=len(lanes),
        data_columns=column_count(rules),
        data_narrow=is_narrow,
        data_middle=bool(rules.middle_boxes),
    )


def caption(names: Sequence[str]) -> Node:
    return h("caption.unseen", _("Score sheet of {names}", names=", ".join(map(isolated, names))))


def figure(points: int | None) -> str | None:
    """A sum, which may be negative, or not known yet."""
    return None if points is None else str(points).replace("-", "−")


def column_count(rules: Rules) -> str:
    """How many columns a sheet has, as the stylesheets tell them apart."""
    count = len(rules.columns)
    return "one" if count == 1 else "few" if count <= 4 else "many"


def _row(head: Node, cells: Iterable[Child], asides: Asides) -> Node:
    lanes = [Node("td", _CELL[aside], (it,)) for it, aside in zip(cells, asides, strict=True)]
    return Node("tr", _ROW, (head, *lanes))


@cached
def _head(lanes: tuple[Lane, ...], names: tuple[str, ...], in_play: Lane | None) -> Node:
    """The names of the lanes. The second row is a copy, for when the panel is in two halves."""

    def th(*content: Content, **attributes: object) -> Node:
        return h("th", content, scope="col", role="columnheader", **attributes)

    def lane_head(lane: Lane) -> Node:
        if len(lanes) == 1:
            return th(screen_reader_text(_("Points")))
        name = names[lane.scorecard] if len(names) > 1 else column_name(lane.column)
        return th(
            player_name(name, names)
            if len(names) > 1
            else [column_icon(lane.column), h("span", name)],
            title=name,
            aria_current="step" if lane == in_play else None,
            data_aside=in_play not in (None, lane),
        )

    heads = [th(screen_reader_text(_("Box"))), *map(lane_head, lanes)]
    return h("thead", h("tr", heads, role="row"), h("tr", heads, aria_hidden=True), role="rowgroup")


@cached
def box_head(box: Box, on_box: BoxAction | None, *, short: bool, skipped: bool) -> Node:
    name = box_name(box)
    label = [pips(box.face) if box.face else None, h("span", name)]
    if short and (shown := short_box_name(box)) != name:
        label = [h("span", shown, aria_hidden=True), screen_reader_text(name)]
    if on_box:
        head = h(
            "button.box",
            label,
            type="button",
            aria_haspopup="dialog",
            tabindex=-1 if skipped else None,
        ).on_click(on_box(box.name))
    else:
        head = h("span.box", label)
    return h("th", head, scope="row", role="rowheader")


def _sum_row(label: str, cells: Iterable[Child], asides: Asides) -> Node:
    row = _row(h("th", label, scope="row", role="rowheader"), cells, asides)
    return h("tr.sum", row.children, role="row")


@cached
def _sums(label: str, sums: tuple[int | None, ...], asides: Asides) -> Node:
    return _sum_row(label, map(figure, sums), asides)


@cached
def _bonuses(tallies: tuple[Tally, ...], asides: Asides, *, has_room: bool) -> Node:
    return _sum_row(_("Bonus"), (bonus_state(it, has_room=has_room) for it in tallies), asides)


def bonus_state(tally: Tally, *, has_room: bool) -> Node | None:
    """A bonus won or lost. The points still needed are given only where words have room."""
    if tally.bonus:
        return h("span.won", signed(tally.bonus))
    if tally.bonus_lost:
        return h("span", icon("close"), screen_reader_text(_("out of reach")))
    needs = ngettext("{count} to go", "{count} to go", tally.needed)
    return h("span.needs", needs) if has_room else None
