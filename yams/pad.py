"""The score pad: a match played with real dice, in which any entry can be corrected later."""

from dataclasses import dataclass

from yams.errors import IllegalMove
from yams.game import Game
from yams.match import Match
from yams.moves import Write
from yams.rules import Cell
from yams.sheet import Entry
from yams.turn import Turn


@dataclass(frozen=True)
class Line:
    """A finished turn: who wrote what, and which of the record's moves it took."""

    seat: int
    turn: Turn  # As it began, with the cells that were open then.
    cell: Cell | None  # None if it locked the sheet.
    entry: Entry
    moves: range


def lines(match: Match) -> list[Line]:
    """The finished turns, in the order in which they were played."""
    found, start = [], 0
    for stop, after in enumerate(match.positions[1:], start=1):
        if after.turn.dice:
            continue
        before = match.positions[start]
        old, new = before.turn.sheet, after.sheets[before.seat]
        cell = next(iter(new.points.keys() - old.points.keys()), None)
        entry = Entry(new.points[cell] if cell else 0, new.extra - old.extra)
        found.append(Line(before.seat, before.turn, cell, entry, range(start, stop)))
        start = stop
    return found


def line_at(match: Match, seat: int, cell: Cell) -> Line:
    """The turn in which `seat` wrote `cell`."""
    for line in lines(match):
        if (line.seat, line.cell) == (seat, cell):
            return line
    raise IllegalMove("{cell} has not been written", cell=cell)


def correct(match: Match, line: Line, cell: Cell, entry: Entry) -> Match:
    """The match as if that turn had written `entry` in `cell`, with every later move kept.

    >>> from yams.record import Record
    >>> match = Match.of(Record("yams", ("Ana",), ("write fives 10", "write chance 22")))
    >>> cells, first = match.game.rules.cells, lines(match)[0]
    >>> correct(match, first, cells["fives"], Entry(15)).record.moves
    ('write fives 15', 'write chance 22')
    >>> correct(match, first, cells["chance"], Entry(15))
    Traceback (most recent call last):
    yams.errors.IllegalMove: that would make Ana's chance in turn 2 illegal: chance is already...
    """
    if match.record.seed is not None:
        raise IllegalMove("only a score pad can be corrected")
    corrected = match.rewound(line.moves.start).play(Write(cell.name, *entry))
    for index in range(line.moves.stop, len(match.record.moves)):
        try:
            corrected = corrected.play(match.record.moves[index])
            _check_in_step(corrected.game, match.positions[index + 1])
        except IllegalMove as why:
            raise _spoilt(match, index, why) from None
    return corrected


def _check_in_step(game: Game, original: Game) -> None:
    """Refuse a correction that changes whether a later reroll locks a sheet.

    That depends on the cells left, so the same move can come to mean something else.
    """
    if [sheet.locked for sheet in game.sheets] == [sheet.locked for sheet in original.sheets]:
        return
    if original.turn.dice:
        raise IllegalMove("its reroll would lock the sheet")
    raise IllegalMove("its reroll would no longer lock the sheet")


def _spoilt(match: Match, index: int, why: IllegalMove) -> IllegalMove:
    """The error for a correction that makes the move at `index` illegal."""
    game = match.positions[index]
    about = {"player": game.players[game.seat], "turn": game.turn.number, "why": why}
    cell = next((line.cell for line in lines(match) if index in line.moves), None)
    if cell is None:
        return IllegalMove("that would make {player}'s turn {turn} illegal: {why}", **about)
    return IllegalMove(
        "that would make {player}'s {cell} in turn {turn} illegal: {why}", cell=cell, **about
    )
