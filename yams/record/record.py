"""The `Record` type: a game's setup and moves, to and from JSON's types."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from itertools import accumulate, takewhile
from typing import TYPE_CHECKING, Any, NamedTuple, Self
from unicodedata import normalize

from yams.errors import BadRecord, BadSheet, IllegalMove, quoted
from yams.game import Game
from yams.moves import Join, Move, Roll, SeatMove, StepOut, parse_move
from yams.record.fields import FORMAT, Fields, by_plain_key
from yams.rules import Rules, is_built_in, rules_for
from yams.rules.ruleset import Choice

SEAT_MOVES_FORMAT = 2  # A record without such moves keeps format 1, which every release reads.


class NamedRules(NamedTuple):
    """How the stored formats name built-in rules. For any others, both parts are empty."""

    game: str
    options: dict[str, Choice]

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(rules.name, dict(rules.options)) if is_built_in(rules) else cls("", {})


class Edit(NamedTuple):
    """An undo or correction that left `length` moves, with `start` to `stop` in place of `was`."""

    start: int
    stop: int
    length: int
    was: tuple[str, ...]

    @property
    def is_correction(self) -> bool:
        return self.stop > self.start

    def revert(self, moves: tuple[str, ...]) -> tuple[str, ...]:
        """The moves as they were before this edit, without any made since."""
        return (*moves[: self.start], *self.was, *moves[self.stop : self.length])


@dataclass(frozen=True)
class Record:
    """A game's setup and moves. Saves, undo, history and review all derive from it.

    >>> typed = {"rules": "Yams", "players": ["Ana"], "moves": ["ROLL 6 6 6  1 1"]}
    >>> Record.from_data(typed).to_data()
    {'format': 1, 'rules': 'yams', 'players': ['Ana'], 'moves': ['roll 6 6 6 1 1']}
    """

    rules: Rules  # A built-in game may be given by its name.
    players: tuple[str, ...]
    moves: tuple[str, ...] = ()
    seed: str | None = None  # None on the score pad, where the dice are real.
    levels: tuple[str | None, ...] = ()  # The computer's level at each seat; None for a person.
    held: frozenset[int] = frozenset()  # The places, in the last roll, of the dice held.
    helped: bool = False
    id: str = ""
    started: str = ""  # ISO 8601, with the offset from UTC.
    seen: bool = False  # This seed had been played on this device before.
    rivals: tuple["Record", ...] = ()  # The games of the friends whose challenges this answers.
    final: bool = False  # No move can be taken back: a review or a rival's game has been seen.
    finished: str = ""  # The local date on which a daily game first ended.
    edits: tuple[Edit, ...] = field(default=(), compare=False)  # The oldest first.

    if TYPE_CHECKING:

        def __init__(
            self,
            rules: Rules | str,
            players: tuple[str, ...],
            moves: tuple[str, ...] = (),
            **fields: Any,
        ) -> None: ...

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", rules_for(self.rules))

    def level(self, seat: int) -> str | None:
        """The computer's level at a seat. It cannot throw real dice, so on a pad there is none."""
        return self.levels[seat] if self.levels and self.seed is not None else None

    def with_rivals(self, *added: "Record") -> Self:
        """This record, with each of these friends' games that it does not have yet."""
        games: dict[object, Record] = {}
        for game in (*self.rivals, *added):
            alike = replace(game, rules=self.rules)
            games.setdefault((game.players, game.moves), alike)
        return replace(self, rivals=tuple(games.values()))

    @property
    def has_dice(self) -> bool:
        """Whether any throw is on record: a score pad may hold nothing but points."""
        return any(isinstance(parse_move(move), Roll) for move in self.moves)

    @property
    def seat_moves(self) -> list[SeatMove]:
        """The moves that give a turn out of order, or by which someone joins or leaves."""
        if self.seed is not None:
            return []
        texts = (move for move in self.moves if move.startswith(("seat ", "join ", "leave ")))
        return [move for move in map(parse_move, texts) if isinstance(move, SeatMove)]

    @property
    def latecomers(self) -> list[int]:
        """The seats that join without having left, as they come. They are the last of `players`."""
        first: dict[int, SeatMove] = {}
        for move in self.seat_moves:
            if isinstance(move, Join | StepOut):
                first.setdefault(move.seat, move)
        return [seat for seat, move in first.items() if isinstance(move, Join)]

    @property
    def starters(self) -> tuple[str, ...]:
        """The players who were there at the first move."""
        return self.players[: len(self.players) - len(self.latecomers)]

    def allowed(self, move: str | Move) -> Move:
        """The move, parsed, unless it is one that this kind of game does not have."""
        move = parse_move(move) if not isinstance(move, Move) else move
        if self.seed is not None and isinstance(move, SeatMove):
            raise IllegalMove("only on a score pad can players change turns, join or step out")
        return move

    def positions(self) -> Iterator[Game]:
        """The game before the first move, and after each."""
        game, late = Game.new(self.rules, self.players), self.latecomers
        first_late = max(len(self.players) - len(late), self.rules.min_players)
        if late != list(range(first_late, len(self.players))):
            raise IllegalMove('those who join late must be the last of "players", as they come')
        for seat in late:
            game = game.without(seat)
        yield game
        for number, move in enumerate(self.moves, start=1):
            try:
                game = game.play(self.allowed(move))
            except IllegalMove as why:
                raise IllegalMove(
                    "move {number}: {why} ({move})", number=number, why=why, move=quoted(move)
                ) from None
            yield game

    def replay(self) -> Game:
        """The game after the last move."""
        return deque(self.positions(), maxlen=1).pop()

    def rematch(self, seed: str) -> "Record":
        """A new game with the same players and rules, on `seed`. The next player starts.

        Whoever left the score pad while others played on is not in it, if enough remain.
        """
        everyone, gone = [*range(1, len(self.players)), 0], self._gone
        seats = [seat for seat in everyone if seat not in gone]
        if len(seats) < self.rules.min_players:
            seats = everyone
        return Record(
            self.rules,
            players=tuple(self.players[seat] for seat in seats),
            levels=self.levels and tuple(self.levels[seat] for seat in seats),
            seed=None if self.seed is None else seed,
        )

    @property
    def _gone(self) -> set[int]:
        """The seats that have left, but for those who only stopped to end the game."""
        moves = self.seat_moves
        at_the_end = len(list(takewhile(lambda it: it.startswith("leave "), reversed(self.moves))))
        last = {move.seat: move for move in moves[: len(moves) - at_the_end]}
        return {seat for seat, move in last.items() if isinstance(move, StepOut)}

    def continues(self, other: "Record") -> bool:
        """Whether this is the same game as `other`, played at least as far."""
        setups = [(game.rules, game.starters, game.seed) for game in (self, other)]
        return setups[0] == setups[1] and self.moves[: len(other.moves)] == other.moves

    def supersedes(self, other: "Record") -> bool:
        """Whether `other` is this game as it is or once was, before any edit or change of name."""
        setups = [(game.rules, game.seed, len(game.starters)) for game in (self, other)]
        if setups[0] != setups[1] or (
            self.starters != other.starters and self.started != other.started
        ):
            return False
        versions = accumulate(
            reversed(self.edits), lambda moves, edit: edit.revert(moves), initial=self.moves
        )
        return any(moves[: len(other.moves)] == other.moves for moves in versions)

    def to_data(self) -> dict[str, Any]:
        """The record as JSON's types. What has its default value is left out."""
        named, rivals = NamedRules.of(self.rules), [rival.to_data() for rival in self.rivals]
        notes = {
            "id": self.id,
            "started": self.started,
            "options": named.options,
            "levels": list(self.levels),
            "helped": self.helped,
            "seen": self.seen,
            "held": sorted(self.held),
            "rival": rivals and rivals[0],
            "more_rivals": rivals[1:],
            "final": self.final,
            "finished": self.finished,
            "edits": [edit._asdict() | {"was": list(edit.was)} for edit in self.edits],
        }
        return {
            "format": SEAT_MOVES_FORMAT if self.seat_moves else FORMAT,
            **({"rules": named.game} if named.game else {"sheet": self.rules.to_dict()}),
            "players": list(self.players),
            **({} if self.seed is None else {"seed": self.seed}),
            **{key: note for key, note in notes.items() if note},
            "moves": list(self.moves),
        }

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Read a record from JSON's types. `replay` checks whether the moves are legal."""
        fields = Fields(data)
        fields.check_format(SEAT_MOVES_FORMAT)
        if not any(map(fields.has, ("rules", "sheet", "moves"))):
            raise BadRecord('this is not a Yams record: it has no "rules" and no "moves"')
        fields.require("sheet" if fields.has("sheet") else "rules", "players", "moves")
        rivals = [
            *filter(None, [fields.one("rival", dict, None)]),
            *fields.many("more_rivals", dict),
        ]
        if any(Fields(rival).has(key) for rival in rivals for key in ("rival", "more_rivals")):
            raise BadRecord("a rival's game cannot have a rival of its own")
        record = cls(
            rules=read_rules(fields),
            players=tuple(normalize("NFC", name) for name in fields.many("players", str)),
            moves=_standard_moves(fields.many("moves", str)),
            seed=fields.one("seed", str, None),
            levels=fields.many("levels", str, gaps=True),
            held=frozenset(fields.many("held", int)),
            helped=fields.one("helped", bool, False),
            id=fields.one("id", str, ""),
            started=_read_time(fields.one("started", str, "")),
            seen=fields.one("seen", bool, False),
            rivals=tuple(map(cls.from_data, rivals)),
            final=fields.one("final", bool, False),
            finished=_read_date(fields.one("finished", str, "")),
            edits=tuple(map(_read_edit, fields.many("edits", dict))),
        )
        record._check_setup()
        return record

    def _check_setup(self) -> None:
        Game.new(self.rules, self.players)
        if self.levels and len(self.levels) != len(self.players):
            raise BadRecord('"levels" must have one entry for each player')
        for rival in self.rivals:
            self._check_rival(rival)

    def _check_rival(self, rival: "Record") -> None:
        if rival.rules != self.rules:
            raise BadRecord("the rival's game has other rules")
        try:
            rival.replay()
        except IllegalMove as why:
            raise BadRecord("the rival's game: {why}", why=why) from None


def read_rules(fields: Fields) -> Rules:
    """The rules that a record gives as `rules` and `options`, or as a `sheet`."""
    options = by_plain_key(fields.one("options", dict, {}))
    if not fields.has("sheet"):
        return rules_for(fields.one("rules", str, "").strip().lower(), options)
    try:
        sheet = Rules.from_dict(fields.one("sheet", dict, None))
    except BadSheet as why:
        raise BadRecord("its sheet: {why}", why=why) from None
    return rules_for(sheet, options)


def _read_edit(data: object) -> Edit:
    fields = Fields(data)
    fields.require(*Edit._fields)
    start, stop, length = (fields.one(key, int, 0) for key in ("start", "stop", "length"))
    return Edit(start, stop, length, fields.many("was", str))


def _standard_moves(moves: tuple[str, ...]) -> tuple[str, ...]:
    tidy = []
    for number, move in enumerate(moves, start=1):
        try:
            tidy.append(str(parse_move(move)))
        except IllegalMove as why:
            raise IllegalMove("move {number}: {why}", number=number, why=why) from None
    return tuple(tidy)


def _read_time(text: str) -> str:
    try:
        return text and datetime.fromisoformat(text.strip().upper()).isoformat(timespec="seconds")
    except ValueError:
        raise BadRecord(
            '"started" needs a time such as 2026-03-14T18:30:00+01:00, not {value}',
            value=quoted(text),
        ) from None


def _read_date(text: str) -> str:
    try:
        return text and date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise BadRecord(
            '"finished" needs a date such as 2026-03-14, not {value}', value=quoted(text)
        ) from None
