"""A game being played: its record, the seeded dice, the held dice, and undo."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from yams.dice import throw_dice
from yams.errors import IllegalMove
from yams.game import Game
from yams.growing import GrowingTuple
from yams.moves import GiveTurn, Keep, Move, Roll, parse_move
from yams.record import Edit, Record
from yams.rules import Dice
from yams.turn import Reroll


class HoldDice(NamedTuple):
    """A step: hold the dice at exactly these places."""

    places: frozenset[int]


class ThrowDice(NamedTuple):
    """A step: throw the dice that are not held. On a score pad, `faces` are the real ones."""

    faces: Dice | None = None


class LockScorecard:
    """A step: reroll without the nomination that is due, which locks the scorecard."""


class TakeBack:
    """A step: undo."""


class Revise(NamedTuple):
    """A step that is no move: replace fields of the record, as a help mark or a correction does."""

    fields: Mapping[str, Any]


Step = HoldDice | ThrowDice | LockScorecard | TakeBack | Revise | Move  # One thing that a tap does.


@dataclass(frozen=True)
class Match:
    """A record and the positions that it leads through. Every step gives a new `Match`.

    A die's place is its index in the last `roll`. A held die keeps its place.

    >>> match = Match.of(Record("yams", ("Ana",), seed="pips")).roll()
    >>> match.hold(0).hold(3).roll().record.moves
    ('roll 3 5 3 3 2', 'keep 3 3', 'roll 3 5 5 3 1')
    """

    notes: Record  # The record without its moves, so that a move need not copy those before it.
    moves: GrowingTuple[str]
    positions: GrowingTuple[Game]  # One more than there are moves.

    is_shared: ClassVar[bool] = False  # Whether some seats are played at other devices.

    @classmethod
    def of(cls, record: Record) -> Self:
        notes = replace(record, moves=())
        return cls(notes, GrowingTuple(record.moves), GrowingTuple(record.positions()))

    @cached_property
    def record(self) -> Record:
        return replace(self.notes, moves=tuple(self.moves))

    @cached_property
    def game(self) -> Game:
        return self.positions[-1]

    @property
    def level(self) -> str | None:
        """The level of the computer whose turn it is; None for a person, or once it is over."""
        return None if self.game.over else self.notes.level(self.game.seat)

    @property
    def is_own_turn(self) -> bool:
        """Whether the next move is made at this device, by a person or the computer."""
        return not self.game.over

    @property
    def can_hold(self) -> bool:
        turn = self.game.turn
        return not turn.awaits_roll and turn.reroll is not Reroll.SPENT

    @property
    def can_roll(self) -> bool:
        """Whether `roll` is legal, with the dice that are held now."""
        turn = self.game.turn
        if turn.awaits_roll:
            return not self.game.over
        return turn.reroll is Reroll.ALLOWED and len(self.held) < len(turn.dice)

    @property
    def held(self) -> frozenset[int]:
        """The places of the dice that a reroll would leave alone."""
        turn = self.game.turn
        if turn.kept is not None:
            return places_of(turn.kept, turn.dice, prefer=self.notes.held)
        return self.notes.held.intersection(range(len(turn.dice)))

    def take(self, *steps: Step) -> Self:
        """The match after these steps, or an `IllegalMove`."""
        match = self
        for step in steps:
            match step:
                case HoldDice(places):
                    match = match.hold_only(places)
                case ThrowDice(faces):
                    match = match.roll(faces)
                case LockScorecard():
                    match = match.lock()
                case TakeBack():
                    match = match.undo()
                case Revise(fields):
                    match = match.noting(**fields)
                case _:
                    match = match.play(step)
        return match

    def hold(self, place: int) -> Self:
        """Hold the die at `place`, or release it if it is held."""
        return self.hold_only(self.held ^ {place})

    def hold_only(self, places: frozenset[int]) -> Self:
        """Hold the dice at these places, and release the others."""
        if not self.can_hold or not places.issubset(range(len(self.game.turn.dice))):
            raise IllegalMove("that die cannot be held now")
        return self.noting(held=places)

    def roll(self, thrown: Dice | None = None) -> Self:
        """Throw the dice that are not held. On a score pad, `thrown` are the real faces."""
        turn = self.game.turn
        if turn.awaits_roll:
            match = self
        elif turn.reroll is Reroll.LOCKS:
            raise IllegalMove("a reroll without a nomination would lock the sheet")
        else:
            match = self.play(Keep(tuple(turn.dice[place] for place in self.held)))
        held, places = match.held, range(self.game.rules.dice)
        count = len(places) - len(held)
        if thrown is None:
            thrown = self._throw_seeded(count)
        if len(thrown) != count:
            raise IllegalMove("{given} dice given, {count} thrown", given=len(thrown), count=count)
        faces = iter(thrown)
        dice = tuple(turn.dice[place] if place in held else next(faces) for place in places)
        return match.play(str(Roll(dice))).noting(held=held)

    def step_towards(self, move: Move) -> Step:
        """The next visible step of `move`. A keep takes two: holding the dice, and the throw."""
        if not isinstance(move, Keep):
            return move
        places = places_of(move.dice, self.game.turn.dice, prefer=self.held)
        return ThrowDice() if places == self.held else HoldDice(places)

    def lock(self) -> Self:
        """Reroll without the nomination that is due, which locks the scorecard."""
        if self.game.turn.reroll is not Reroll.LOCKS:
            raise IllegalMove("no nomination is being missed")
        return self.play(Keep(()))

    def play(self, move: str | Move) -> Self:
        """Play exactly this move, throwing no dice, and record it in standard notation."""
        parsed = self.notes.allowed(move)
        positions = self.positions.plus(self.game.play(parsed))
        return replace(self, moves=self.moves.plus(str(parsed)), positions=positions)

    def with_game(self, game: Game) -> Self:
        """The match with `game` in place of its last position, which its record does not show."""
        return replace(self, positions=GrowingTuple([*self.positions[:-1], game]))

    def noting(self, **fields: Any) -> Self:
        """The match with these fields of its record replaced, and replayed if they change play."""
        if fields.keys() & {"rules", "players", "moves"}:
            return self.of(replace(self.record, **fields))
        return replace(self, notes=replace(self.notes, **fields))

    @property
    def can_undo(self) -> bool:
        return not self.notes.final and (self.undoes_correction or self._undo_point is not None)

    @property
    def undoes_correction(self) -> bool:
        """Whether the last thing done on this pad was a correction, which `undo` takes back."""
        return self._last_correction is not None

    def undo(self) -> Self:
        """Take back a person's last box, nomination or lock, and the computer's play since.

        Undoing the computer's moves marks the game as helped, since its dice have been seen.
        """
        record, point = self.record, self._undo_point
        if (index := self._last_correction) is not None:
            moves = record.edits[index].revert(record.moves)
            return self._back_to(replace(record, moves=moves, edits=record.edits[:index]))
        if point is None or record.final:
            raise IllegalMove("there is nothing to take back")
        while point and isinstance(parse_move(record.moves[point - 1]), GiveTurn):
            point -= 1
        edit = Edit(point, point, point, was=record.moves[point:])
        match = self.rewound(point).noting(edits=(*record.edits, edit))
        if match.record.latecomers != record.latecomers:
            return self._back_to(match.record)
        if any(self.notes.level(game.seat) for game in self.positions[point:-1]):
            return match.noting(helped=True, held=frozenset())
        return match

    def _back_to(self, earlier: Record) -> Self:
        """The match of an earlier version of the record, without those who have joined since."""
        count = len(self.record.starters) + len(earlier.latecomers)
        return self.of(
            replace(earlier, players=earlier.players[:count], levels=earlier.levels[:count])
        )

    def rewound(self, count: int) -> Self:
        """The match as it stood after its first `count` moves."""
        moves, positions = self.moves[:count], self.positions[: count + 1]
        match = replace(self, moves=GrowingTuple(moves), positions=GrowingTuple(positions))
        return match.noting(final=False, edits=())

    @property
    def _last_correction(self) -> int | None:
        """Which of the edits is a pad's last correction, unless a later move still stands."""
        count = len(self.moves)
        for index, edit in reversed(list(enumerate(self.notes.edits))):
            if edit.is_correction or edit.length < count:
                return index if edit.length == count and self.notes.seed is None else None
        return None

    @cached_property
    def _undo_point(self) -> int | None:
        """How many moves an undo leaves, or None. Only throws of real dice can be undone."""
        for index in reversed(range(len(self.moves))):
            before, after = self.positions[index : index + 2]
            if self.notes.level(before.seat):
                continue
            if not before.turn.awaits_roll or not after.turn.dice:
                return index
            if self.notes.seed is None:
                return index if before.turn.kept is None else index - 1
            return None
        return None

    def _throw_seeded(self, count: int) -> Dice:
        seed, seat, turn = self.notes.seed, self.game.seat, self.game.turn
        if seed is None:
            raise IllegalMove("this game is played with real dice")
        return throw_dice(seed, seat=seat, turn=turn.number, throw=turn.throw + 1, count=count)


def places_of(faces: Dice, dice: Dice, prefer: frozenset[int] = frozenset()) -> frozenset[int]:
    """The indexes of `faces` in `dice`. Of equal dice, those at a place in `prefer` come first.

    >>> sorted(places_of((6, 2), (6, 2, 6, 1, 5), prefer=frozenset({2})))
    [1, 2]
    """
    wanted, places = Counter(faces), set()
    for place in sorted(range(len(dice)), key=lambda place: place not in prefer):
        if wanted[dice[place]]:
            wanted[dice[place]] -= 1
            places.add(place)
    return frozenset(places)
