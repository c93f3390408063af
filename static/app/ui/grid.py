"""Score sheets as an HTML table: one sheet under any rules, or several side by side."""

from collections.abc import Callable, Iterator, Sequence

from app.core.actions import ExplainBox
from app.core.view import Node
from app.text.i18n import _, cached, ngettext
from app.text.names import box_name, column_name, section_name
from app.text.numbers import signed
from app.ui.markup import Content, h
from app.ui.widgets import icon, pips, screen_reader_text
from yams.rules import Box, Cell, Column, Section
from yams.sheet import Sheet, Tally

CellView = Callable[[int, Cell], Node]  # What a cell shows, given the index of its sheet.


def grid(sheets: Sequence[Sheet], names: Sequence[str], cell_view: CellView | None = None) -> Node:
    """The sheets, each under its name. Without a `cell_view`, nothing in it can be tapped.

    The roles are spelt out because some browsers forget that a table laid out as a grid is one.
    """
    rules = sheets[0].rules
    # A lane is a column of the HTML table: one column of one sheet.
    lanes = [(index, column) for index in range(len(sheets)) for column in rules.columns]
    tallies = [sheets[index].tallies[column] for index, column in lanes]

    def read_only(index: int, cell: Cell) -> Node:
        return grid_cell(h("span.cell", sheets[index].points.get(cell)))

    def rows(section: Section) -> Iterator[Node]:
        for box in rules.sections[section]:
            cells = [
                (cell_view or read_only)(index, rules.grid[column][box]) for index, column in lanes
            ]
            yield h("tr", _box_head(box, explains=cell_view is not None), cells, role="row")
        yield _sums(section_name(section), tuple(getattr(tally, section) for tally in tallies))
        if section is Section.UPPER:
            yield _bonuses(tuple(tallies))

    if len(sheets) > 1:
        heads = [_head(h("bdi", names[index])) for index, _column in lanes]
        totals = tuple(sheet.total for sheet in sheets)
    else:
        current = sheets[0].columns_in_play if rules.passes and cell_view else ()
        heads = [_column_head(column, len(lanes), column in current) for column in rules.columns]
        totals = tuple(tally.total for tally in tallies) if len(lanes) > 1 else (sheets[0].total,)
    extras = tuple(sheet.extra for sheet in sheets)
    foot = [
        _sums(_("Later Yams"), extras) if rules.later_yams_bonus else None,
        _sums(_("Total"), totals),
    ]
    return h(
        "table.grid",
        h("caption.unseen", _("Score sheet of {names}", names=", ".join(names))),
        h(
            "thead",
            h("tr", _head(screen_reader_text(_("Box"))), heads, role="row"),
            role="rowgroup",
        ),
        [h(f"tbody.{section}", rows(section), role="rowgroup") for section in rules.sections],
        h("tfoot", foot, role="rowgroup"),
        role="table",
        data_lanes=len(lanes),
        data_columns=len(rules.columns),
    )


def grid_cell(content: Content, **attributes: object) -> Node:
    return h("td", content, role="cell", **attributes)


def _head(*content: Content, **attributes: object) -> Node:
    return h("th", content, scope="col", role="columnheader", **attributes)


@cached
def _column_head(column: Column, lanes: int, current: bool) -> Node:
    if lanes == 1:
        return _head(screen_reader_text(_("Points")))
    name = column_name(column)
    return _head(
        icon(column.name), h("span", name), title=name, aria_current="step" if current else None
    )


@cached
def _box_head(box: Box, *, explains: bool) -> Node:
    label = [pips(box.face) if box.face else None, h("span", box_name(box))]
    if explains:
        head = h(
            "button.box",
            label,
            type="button",
            aria_haspopup="dialog",
            tabindex=None if box.face == 1 else -1,  # The arrow keys reach the others.
        ).on_click(ExplainBox(box.name))
    else:
        head = h("span.box", label)
    return h("th", head, scope="row", role="rowheader")


@cached
def _sums(label: str, sums: tuple[int | None, ...]) -> Node:
    cells = (
        grid_cell(None if points is None else str(points).replace("-", "−")) for points in sums
    )
    return h("tr.sum", h("th", label, scope="row", role="rowheader"), cells, role="row")


@cached
def _bonuses(tallies: tuple[Tally, ...]) -> Node:
    cells = (grid_cell(bonus_state(tally), data_won=bool(tally.bonus)) for tally in tallies)
    return h("tr.sum", h("th", _("Bonus"), scope="row", role="rowheader"), cells, role="row")


def bonus_state(tally: Tally) -> Content:
    """How a column's bonus stands, in the least room: won, lost, or the points still needed."""
    if tally.bonus:
        return signed(tally.bonus)
    if tally.bonus_lost:
        return [icon("close"), screen_reader_text(_("out of reach"))]
    needs = ngettext("{count} to go", "{count} to go", tally.needed)
    return [
        h("span.needs", needs),
        h("span.needs-short", tally.needed, aria_hidden=True),
    ]
