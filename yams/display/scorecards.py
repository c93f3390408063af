"""A game's scorecards as plain text, and as HTML for a notebook."""

from collections.abc import Iterator, Sequence

from yams.display.terminal import printable, table
from yams.rules import Column, Section
from yams.scorecard import Scorecard
from yams.turn import Turn

OPEN = "."
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})

Rows = list[list[str]]


class Display:
    """A game laid out for text or HTML: a title, tables, and lines on how it stands."""

    def __init__(
        self,
        players: Sequence[str],
        scorecards: Sequence[Scorecard],
        seat: int,
        turn: Turn,
        absent: frozenset[int],
        served: int | None,
    ) -> None:
        rules, names = turn.scorecard.rules, list(map(printable, players))
        options = (f"{key}={value}" for key, value in rules.options.items())
        self._title = printable(", ".join([rules.name or "own sheet", *options]))
        seats, columns = list(zip(names, scorecards, strict=True)), rules.columns
        if len(columns) == 1:
            self._tables = [_rows("", [(name, card, columns[0]) for name, card in seats])]
        else:
            self._tables = [
                _rows(name, [(column.name, card, column) for column in columns])
                for name, card in seats
            ]
        self._standing = list(_standing(seats, names[seat], turn, absent, served))

    def text(self) -> str:
        return "\n\n".join([self._title, *map(table, self._tables), "\n".join(self._standing)])

    def html(self) -> str:
        def tag(name: str, text: str) -> str:
            return f"<{name}>{text.strip().translate(ESCAPES)}</{name}>"

        def row(cells: Sequence[str], kind: str = "td") -> str:
            rest = (tag(kind, "" if text == OPEN else text) for text in cells[1:])
            return f"<tr>{tag('th', cells[0])}{''.join(rest)}</tr>"

        tables = (
            f"<table>{row(head, 'th')}{''.join(map(row, rows))}</table>"
            for head, *rows in self._tables
        )
        return "".join(
            [tag("b", self._title), *tables, *(tag("p", line) for line in self._standing)]
        )


def _rows(corner: str, columns: list[tuple[str, Scorecard, Column]]) -> Rows:
    lines = [dict(_lines(scorecard, column)) for _, scorecard, column in columns]
    rows = [
        [label, *(OPEN if line[label] is None else str(line[label]) for line in lines)]
        for label in lines[0]
    ]
    return [[corner, *(heading for heading, _, _ in columns)], *rows]


def _lines(scorecard: Scorecard, column: Column) -> Iterator[tuple[str, int | None]]:
    rules, tally = scorecard.rules, scorecard.tallies[column]
    for box, cell in rules.grid[column].items():
        yield box.name, scorecard.points.get(cell)
        if box is rules.sections[box.section][-1]:
            yield f"  {box.section}", getattr(tally, box.section)
            if box.section is Section.UPPER and rules.bonus.points:
                yield "  bonus", tally.bonus
    if rules.later_yams_bonus:
        yield "  later yams", scorecard.extra
    yield "  total", scorecard.column_total(column) + scorecard.extra


def _standing(
    seats: Sequence[tuple[str, Scorecard]],
    mover: str,
    turn: Turn,
    absent: frozenset[int],
    served: int | None,
) -> Iterator[str]:
    for seat, (name, scorecard) in enumerate(seats):
        state = " (left)" if seat in absent else " (locked)" if scorecard.locked else ""
        if scorecard.saved_throws and not scorecard.finished:
            state = f" (saved throws: {scorecard.saved_throws})"
        yield f"{name}: {scorecard.total}{state}"
    if turn.dice:
        yield f"Throw {turn.throw}: {' '.join(map(str, turn.dice))}"
    present = [player for seat, player in enumerate(seats) if seat not in absent]
    best = max(scorecard.total for _, scorecard in present)
    winners = [name for name, scorecard in present if scorecard.total == best]
    if served is not None:
        yield f"{seats[served][0]} wins with a served hand."
    elif not turn.scorecard.finished:
        yield f"Not over: {mover} is on turn {turn.number}."
    elif len(seats) > 1:
        yield f"{winners[0]} wins." if len(winners) == 1 else f"A tie: {', '.join(winners)}."
