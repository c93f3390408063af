"""The score pad: a match played with real dice, written and corrected in any order."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice

from yams.errors import IllegalMove
from yams.game import Game
from yams.growing import GrowingTuple
from yams.match import Match
from yams.moves import GiveTurn, Join, Move, SeatMove, StepOut, Write, parse_move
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
    throws: int | None = None  # How many it took, if dice were entered or the number was told.


class Conflict(IllegalMove):
    """A correction that makes a later entry illegal. It can go ahead if that is corrected too."""

    line: Line  # The later entry, with its turn as it would now begin.


def lines(match: Match) -> list[Line]:
    """The finished turns, in the order in which they were played."""
    found, start = [], 0
    for stop, after in enumerate(match.positions[1:], start=1):
        if after.turn.dice:
            continue
        if isinstance(move := parse_move(match.moves[stop - 1]), SeatMove):
            start = stop
            continue
        before = match.positions[start]
        old, new = before.turn.scorecard, after.scorecards[before.seat]
        cell = next(iter(new.points.keys() - old.points.keys()), None)
        entry = Entry(new.points[cell] if cell else 0, new.extra - old.extra)
        throws = move.throws if isinstance(move, Write) else match.positions[stop - 1].turn.throw
        found.append(Line(before.seat, before.turn, cell, entry, range(start, stop), throws))
        start = stop
    return found


def line_at(match: Match, seat: int, cell: Cell) -> Line:
    """The turn in which `seat` wrote `cell`."""
    for line in lines(match):
        if (line.seat, line.cell) == (seat, cell):
            return line
    raise IllegalMove("{cell} has not been written", cell=cell)


def write(match: Match, seat: int, entry: Write) -> Match:
    """The match with an entry on any scorecard, whoever is to play.

    >>> from yams.record import Record
    >>> match = write(Match.of(Record("yams", ("Ana", "Bo", "Cy"))), 1, Write("fives", 15))
    >>> match.record.moves, match.game.seat, match.game.behind(0)
    (('seat 2', 'write fives 15'), 0, 1)
    """
    if seat == match.game.seat:
        return match.play(entry)
    return _between_turns(match, GiveTurn(seat), entry)


def step_out(match: Match, seat: int) -> Match:
    """The match that this seat's player has left. Any dice that they had thrown are dropped."""
    return _between_turns(match, StepOut(seat))


def come_back(match: Match, seat: int, *, catches_up: bool) -> Match:
    return _between_turns(match, Join(seat, catches_up))


def join(match: Match, name: str, *, catches_up: bool) -> Match:
    """The match with one more player, who sits after the last."""
    record = match.record
    move = record.allowed(Join(len(record.players), catches_up))
    seated = replace(
        record, players=(*record.players, name), levels=(), moves=(*record.moves, str(move))
    )
    positions = islice(seated.positions(), len(seated.moves))  # Those in which they are to come.
    before = Match(replace(seated, moves=()), match.moves, GrowingTuple(positions))
    return _between_turns(before, move)


def _between_turns(match: Match, *moves: Move) -> Match:
    """Play these moves now or, as a correction, before the turn whose dice are on the table."""
    game, record = match.game, match.record
    if not game.turn.dice:
        return match.take(*moves)
    thrown = max(at for at, position in enumerate(match.positions) if not position.turn.dice)
    is_given = thrown > 0 and record.moves[thrown - 1] == str(GiveTurn(game.seat))
    start, rest = thrown - is_given, record.moves[thrown:]
    changed = match.rewound(start).take(*moves)
    if game.seat in changed.game.absent or changed.game.over:
        rest = ()
    elif changed.game.seat != game.seat:
        changed = changed.play(GiveTurn(game.seat))
    stop = len(changed.moves)
    try:
        changed = changed.take(*map(parse_move, rest))
        if rest and not changed.game.turn.dice:
            raise IllegalMove("its reroll would lock the sheet")
    except IllegalMove as why:
        raise _spoilt_turn(match, game.seat, game.turn, why) from None
    was = record.moves[start : len(record.moves) - len(rest)]
    return changed.noting(edits=(*record.edits, Edit(start, stop, len(changed.moves), was)))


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
    corrected, done = match.rewound(start), start
    for line in finished:
        corrected, done = _replay(corrected, match, range(done, line.moves.start)), line.moves.stop
        if line.moves in changes:
            corrected = corrected.play(changes[line.moves])
            if corrected.game.served is not None and done < len(record.moves):
                raise IllegalMove("a served win ends the game, but this one has gone on")
            continue
        try:
            corrected = _replay(corrected, match, line.moves)
        except IllegalMove as why:
            raise _conflict(match, replace(line, turn=corrected.game.turn), why) from None
    try:
        corrected = _replay(corrected, match, range(done, len(record.moves)))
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
    """The match with the points of two entries exchanged. Saved throws stay as they were."""
    changes = {one.moves: _rewritten(one, other.entry), other.moves: _rewritten(other, one.entry)}
    return correct(match, changes)


def _rewritten(line: Line, entry: Entry) -> Write:
    if line.cell is None:
        raise IllegalMove("a turn that locked the sheet has no entry")
    counts = line.turn.scorecard.rules.saved_throws
    is_kept = counts and line.throws in line.turn.possible_throws(line.cell, entry)
    return Write(line.cell.name, *entry, throws=line.throws if is_kept else None)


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
