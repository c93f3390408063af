"""A game's sheets as plain text, and as HTML for a notebook."""

from collections.abc import Iterator, Sequence

from yams._text import printable, table
from yams.rules import Column, Section
from yams.sheet import Sheet
from yams.turn import Turn

OPEN = "."
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})

Rows = list[list[str]]


class Display:
    """The parts that both forms show: a title, tables, and lines on how the game stands."""

    def __init__(
        self, players: Sequence[str], sheets: Sequence[Sheet], seat: int, turn: Turn
    ) -> None:
        rules, names = turn.sheet.rules, list(map(printable, players))
        options = (f"{key}={value}" for key, value in rules.options.items())
        self._title = printable(", ".join([rules.name or "own sheet", *options]))
        seats = list(zip(names, sheets, strict=True))
        if len(rules.columns) == 1:
            self._tables = [_rows("", [(name, sheet, rules.columns[0]) for name, sheet in seats])]
        else:
            self._tables = [
                _rows(name, [(column.name, sheet, column) for column in rules.columns])
                for name, sheet in seats
            ]
        self._standing = list(_standing(seats, names[seat], turn))

    def text(self) -> str:
        return "\n\n".join([self._title, *map(table, self._tables), "\n".join(self._standing)])

    def html(self) -> str:
        def tag(name: str, text: str) -> str:
            return f"<{name}>{text.strip().translate(ESCAPES)}</{name}>"

        def row(cells: Sequence[str], kind: str = "td") -> str:
            rest = (tag(kind, "" if it == OPEN else it) for it in cells[1:])
            return f"<tr>{tag('th', cells[0])}{''.join(rest)}</tr>"

        tables = (
            f"<table>{row(head, 'th')}{''.join(map(row, rows))}</table>"
            for head, *rows in self._tables
        )
        return "".join([tag("b", self._title), *tables, *(tag("p", it) for it in self._standing)])


def _rows(corner: str, columns: list[tuple[str, Sheet, Column]]) -> Rows:
    lines = [dict(_lines(sheet, column)) for _, sheet, column in columns]
    rows = [
        [label, *(OPEN if line[label] is None else str(line[label]) for line in lines)]
        for label in lines[0]
    ]
    return [[corner, *(heading for heading, _, _ in columns)], *rows]


def _lines(sheet: Sheet, column: Column) -> Iterator[tuple[str, int | None]]:
    rules, tally = sheet.rules, sheet.tallies[column]
    for box, cell in rules.grid[column].items():
        yield box.name, sheet.points.get(cell)
        if box is rules.sections[box.section][-1]:
            yield f"  {box.section}", getattr(tally, box.section)
            if box.section is Section.UPPER and rules.bonus.points:
                yield "  bonus", tally.bonus
    if rules.later_yams_bonus:
        yield "  later yams", sheet.extra
    yield "  total", sheet.column_total(column) + sheet.extra


def _standing(seats: Sequence[tuple[str, Sheet]], mover: str, turn: Turn) -> Iterator[str]:
    for name, sheet in seats:
        yield f"{name}: {sheet.total}" + (" (locked)" if sheet.locked else "")
    if turn.dice:
        yield f"Throw {turn.throw}: {' '.join(map(str, turn.dice))}"
    best = max(sheet.total for _, sheet in seats)
    winners = [name for name, sheet in seats if sheet.total == best]
    if not turn.sheet.finished:
        yield f"Not over: {mover} is on turn {turn.number}."
    elif len(seats) > 1:
        yield f"{winners[0]} wins." if len(winners) == 1 else f"A tie: {', '.join(winners)}."
