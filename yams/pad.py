"""The score pad: a match played with real dice, in which any entry can be corrected later."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from yams.errors import IllegalMove
from yams.game import Game
from yams.match import Match
from yams.moves import Write
from yams.record import Edit
from yams.rules import Cell
from yams.scorecard import Entry
from yams.turn import Turn


@dataclass(frozen=True)
class Line:
    """A finished turn: who wrote what, and which of the record's moves it took."""

    seat: int
    turn: Turn  # As the turn began, with the cells that were open then.
    cell: Cell | None  # None if the turn locked the scorecard.
    entry: Entry
    moves: range


class Conflict(IllegalMove):
    """A correction that makes a later entry illegal. It can go ahead if that is corrected too."""

    line: Line  # The later entry, with its turn as it would now begin.


def lines(match: Match) -> list[Line]:
    """The finished turns, in the order in which they were played."""
    found, start = [], 0
    for stop, after in enumerate(match.positions[1:], start=1):
        if after.turn.dice:
            continue
        before = match.positions[start]
        old, new = before.turn.scorecard, after.scorecards[before.seat]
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


def correct(match: Match, changes: Mapping[range, Write]) -> Match:
    """The match with a `Write` in place of each of these lines' moves. One undo takes all back.

    >>> from yams.record import Record
    >>> match = Match.of(Record("yams", ("Ana",), ("write fives 10", "write chance 22")))
    >>> first = lines(match)[0].moves
    >>> correct(match, {first: Write("fives", 15)}).record.moves
    ('write fives 15', 'write chance 22')
    >>> correct(match, {first: Write("chance", 15)})
    Traceback (most recent call last):
    yams.pad.Conflict: that would make Ana's chance in turn 2 illegal: chance is already...
    """
    record = match.record
    if record.seed is not None:
        raise IllegalMove("only a score pad can be corrected")
    start, stop = min(moves.start for moves in changes), max(moves.stop for moves in changes)
    finished = [line for line in lines(match) if line.moves.start >= start]
    corrected = match.rewound(start)
    for line in finished:
        if line.moves in changes:
            corrected = corrected.play(changes[line.moves])
            continue
        try:
            corrected = _replay(corrected, match, line.moves)
        except IllegalMove as why:
            raise _conflict(match, replace(line, turn=corrected.game.turn), why) from None
    try:
        corrected = _replay(corrected, match, range(finished[-1].moves.stop, len(record.moves)))
    except IllegalMove as why:
        raise _spoilt_turn(match, match.game.seat, match.game.turn, why) from None
    if corrected.record.moves == record.moves:
        return match
    length = len(corrected.record.moves)
    edit = Edit(start, length - (len(record.moves) - stop), length, was=record.moves[start:stop])
    return corrected.noting(edits=(*record.edits, edit))


def swappable(match: Match, line: Line) -> list[Line]:
    """The entries that can trade points with `line`: on its scorecard, or in its row."""

    def holds(one: Line, other: Line) -> bool:
        return one.cell is not None and other.entry in one.turn.possible_entries(one.cell)

    near = (other for other in lines(match) if other.seat == line.seat or other.cell is line.cell)
    different = (other for other in near if other.entry != line.entry)
    return [other for other in different if holds(other, line) and holds(line, other)]


def swap(match: Match, one: Line, other: Line) -> Match:
    """The match with the points of two entries exchanged."""
    if one.cell is None or other.cell is None:
        raise IllegalMove("a turn that locked the sheet has no entry")
    changes = {
        one.moves: Write(one.cell.name, *other.entry),
        other.moves: Write(other.cell.name, *one.entry),
    }
    return correct(match, changes)


def _replay(corrected: Match, original: Match, moves: range) -> Match:
    for index in moves:
        corrected = corrected.play(original.record.moves[index])
        _check_in_step(corrected.game, original.positions[index + 1])
    return corrected


def _check_in_step(game: Game, original: Game) -> None:
    """Refuse a correction that changes whether a later reroll locks a scorecard.

    That depends on the cells left, so the same move can come to mean something else.
    """
    pairs = zip(game.scorecards, original.scorecards, strict=True)
    if all(now.locked == before.locked for now, before in pairs):
        return
    if original.turn.dice:
        raise IllegalMove("its reroll would lock the sheet")
    raise IllegalMove("its reroll would no longer lock the sheet")


def _conflict(match: Match, line: Line, why: IllegalMove) -> IllegalMove:
    if line.cell is None:
        return _spoilt_turn(match, line.seat, line.turn, why)
    conflict = Conflict(
        "that would make {player}'s {cell} in turn {turn} illegal: {why}",
        player=match.game.players[line.seat],
        cell=line.cell,
        turn=line.turn.number,
        why=why,
    )
    conflict.line = line
    return conflict


def _spoilt_turn(match: Match, seat: int, turn: Turn, why: IllegalMove) -> IllegalMove:
    return IllegalMove(
        "that would make {player}'s turn {turn} illegal: {why}",
        player=match.game.players[seat],
        turn=turn.number,
        why=why,
    )
