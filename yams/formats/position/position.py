"""The `Position` type: a game's state as it is described, to and from a `Game`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import quote

from yams.errors import IllegalMove, quoted
from yams.formats.position.errors import BadPosition
from yams.formats.position.line import read_line, write_line
from yams.formats.position.reachable import check_scorecard
from yams.game import Game
from yams.order import IN_TURNS
from yams.rules import Access, Cell, Dice, Rules
from yams.scorecard import Scorecard
from yams.turn import Reroll, Turn


@dataclass(frozen=True)
class Position:
    """A position as it is described, which may be impossible. `game` checks it."""

    scorecards: tuple[Scorecard, ...]  # In the order of play, which tells whose turn it is.
    dice: Dice = ()
    throw: int = 0
    nominated: str = ""  # The name of the box.
    directed: str = ""  # The name of the box that the previous player wrote by nomination.
    held: bool = False  # Dice were kept for the last throw, on a sheet where that matters.
    kept: Dice | None = None  # Between a keep and its throw.
    seat: int | None = None  # Who is to play, on a score pad that is not written in turns.
    served: int | None = None  # Who has ended the game with a served win.

    @property
    def rules(self) -> Rules:
        return self.scorecards[0].rules

    @classmethod
    def of(cls, game: Game) -> Self:
        turn, seats = game.turn, seats_in_position(game)
        scorecards = tuple(game.scorecards[seat] for seat in seats)
        seat = None if game.over else seats.index(game.seat)
        position = cls(
            scorecards,
            turn.dice,
            turn.throw,
            nominated=turn.nominated.box.name if turn.nominated else "",
            directed=turn.directed.box.name if turn.directed else "",
            held=not turn.all_thrown and game.rules.all_thrown_matters,
            kept=turn.kept,
            served=None if game.served is None else seats.index(game.served),
        )
        return position if seat is None or position._implies(seat) else replace(position, seat=seat)

    def _implies(self, seat: int) -> bool:
        """Whether plain turns would lead to a turn of this seat, with its direction."""
        is_next = _are_in_turns(self.scorecards) and IN_TURNS.next_seat(self.scorecards) == seat
        return is_next and (not self.directed or self._is_called_by(seat - 1))

    def _is_called_by(self, seat: int) -> bool:
        return self._cell(Access.NOMINATION, self.directed) in self.scorecards[seat].points

    def __str__(self) -> str:
        return write_line(**vars(self))

    def link(self, page: str) -> str:
        """A link to the URL `page` that opens this position."""
        return f"{page}?position={quote(str(self), safe=',/:')}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position's line, or a link to one. Without a throw, dice are the first."""
        return cls(**read_line(text))

    def game(self, players: Sequence[str] = ()) -> Game:
        """The game in this position. If no game can reach it, `BadPosition` says why."""
        names = players or [f"Player {number}" for number in range(1, len(self.scorecards) + 1)]
        game = Game.new(self.rules, names)
        if len(names) != len(self.scorecards):
            raise BadPosition("there must be a name for each sheet")
        try:
            for scorecard in self.scorecards:
                check_scorecard(scorecard)
                if scorecard.locked and len(names) == 1 and not self.rules.missed_nomination_locks:
                    raise BadPosition("a sheet cannot be locked in this game")
            if self.served is not None:
                return self._won(replace(game, scorecards=self.scorecards), self.served)
            seat = self._seat_to_play()
            return replace(game, scorecards=self.scorecards, seat=seat, turn=self._turn(seat))
        except IllegalMove as why:
            raise BadPosition(why.template, **why.values) from None

    def _won(self, game: Game, seat: int) -> Game:
        """The game that this seat has ended with a served win."""
        if seat not in range(len(self.scorecards)):
            raise BadPosition("there is no seat {seat}", seat=seat + 1)
        scorecard = self.scorecards[seat]
        if not any(game.is_served_win(cell, it, 1) for cell, it in scorecard.points.items()):
            raise BadPosition("seat {seat} has nothing that wins when served", seat=seat + 1)
        if self != type(self)(self.scorecards, served=seat):
            raise BadPosition("the game is over")
        return replace(game, seat=seat, turn=Turn(scorecard, ()), served=seat)

    def _seat_to_play(self) -> int:
        """The seat that is noted, or else the first of those that have played the fewest turns."""
        scorecards, seat = self.scorecards, self.seat
        if seat is None:
            if not _are_in_turns(scorecards):
                raise BadPosition(
                    "players take turns, so they cannot have written {counts} boxes",
                    counts=", ".join(map(str, _boxes_written(scorecards))),
                )
            return IN_TURNS.next_seat(scorecards) or 0
        if seat not in range(len(scorecards)):
            raise BadPosition("there is no seat {seat}", seat=seat + 1)
        if scorecards[seat].finished:
            note = f"seat={seat + 1}"
            raise BadPosition("{player} has no turn left", player=note)
        return seat

    def _turn(self, seat: int) -> Turn:
        if bool(self.dice) != bool(self.throw):
            raise BadPosition("dice and their throw are given together")
        if (scorecard := self.scorecards[seat]).finished:
            if self.dice:
                raise BadPosition("the game is over")
            return Turn(scorecard, ())
        called = self.directed and self._cell(Access.NOMINATION, self.directed)
        order = IN_TURNS.calling(seat, called.box if called else None)
        turn = order.begin_turn(self.scorecards, seat)
        if called and not (turn.directed and (self.seat == seat or self._is_called_by(seat - 1))):
            raise BadPosition("this turn cannot be directed to {cell}", cell=called)
        if self.dice:
            turn = turn.roll(self.dice)
        if self.nominated:
            turn = turn.nominate(self._cell(Access.NOMINATION, self.nominated))
        if self.throw > turn.throws:
            raise BadPosition("this turn has no throw {throw}", throw=self.throw)
        if self.throw > 1:
            turn = replace(_keep(turn, ()), kept=None, throw=self.throw, all_thrown=not self.held)
        return turn if self.kept is None else _keep(turn, self.kept)

    def _cell(self, access: Access, name: str) -> Cell:
        column = self.rules.column_with(access)
        if not column:
            raise BadPosition("nothing is nominated in this game")
        for box, cell in self.rules.grid[column].items():
            if box.name == name:
                return cell
        raise BadPosition("this sheet has no box {name}", name=quoted(name))


def seats_in_position(game: Game) -> list[int]:
    """The seats whose scorecards a position has: no absent ones, unless too few would remain."""
    everyone = list(range(len(game.players)))
    present = [seat for seat in everyone if seat not in game.absent]
    return present if len(present) >= game.rules.min_players else everyone


def _keep(turn: Turn, dice: Dice) -> Turn:
    if turn.dice and turn.reroll is Reroll.LOCKS:
        raise BadPosition("nominate a box first: a reroll would leave none to write")
    return turn.keep(dice)


def _boxes_written(scorecards: Sequence[Scorecard]) -> list[int]:
    return [len(scorecard.points) for scorecard in scorecards if not scorecard.locked]


def _are_in_turns(scorecards: Sequence[Scorecard]) -> bool:
    counts = _boxes_written(scorecards)
    return counts == sorted(counts, reverse=True) and (not counts or counts[0] - counts[-1] <= 1)
