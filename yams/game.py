"""A position in a game. There is no randomness here: a throw is a move like any other."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Self

from yams.errors import BadSetup, IllegalMove, quoted
from yams.moves import (
    GiveTurn,
    Join,
    Keep,
    Leave,
    Move,
    Nominate,
    Roll,
    Score,
    SeatMove,
    Write,
    parse_move,
)
from yams.order import IN_TURNS, TurnOrder, boxes_behind, places_by
from yams.rules import FACES, Access, Cell, Dice, Rules, rules_for
from yams.scorecard import Entry, Scorecard
from yams.turn import Reroll, Turn, keeps_from

if TYPE_CHECKING:
    from yams.display.scorecards import Display


@dataclass(frozen=True)
class Game:
    """An immutable position: `play` gives the next one.

    >>> game = Game.new("yamb", players=["Ana", "Bo"]).play("roll 1 1 4 1 6 2")
    >>> game.play("score down/ones").totals
    (3, 0)
    >>> game.play("score down/twos")
    Traceback (most recent call last):
    yams.errors.IllegalMove: down/twos is out of order: next comes down/ones
    """

    rules: Rules
    players: tuple[str, ...]
    scorecards: tuple[Scorecard, ...]
    seat: int  # Whose turn it is; once the game is over, whose it last was.
    turn: Turn
    order: TurnOrder = IN_TURNS
    served: int | None = None  # The seat that has ended the game with a served win.

    @classmethod
    def new(
        cls,
        rules: str | Rules = "yams",
        players: Sequence[str] = ("Player",),
        options: Mapping[str, object] | None = None,
    ) -> Self:
        """A game before its first throw. `rules` is a name, with `options`, or any `Rules`."""
        chosen = rules_for(rules, options)
        is_list = isinstance(players, Collection) and not isinstance(players, str)
        if not is_list or not all(isinstance(name, str) for name in players):
            raise BadSetup(
                "the players must be a list of names, not {value}", value=quoted(players)
            )
        if not chosen.min_players <= len(players) <= chosen.max_players:
            raise BadSetup(
                "these rules are for {least} to {most} players, not {count}",
                least=chosen.min_players,
                most=chosen.max_players,
                count=len(players),
            )
        scorecards = (Scorecard(chosen),) * len(players)
        return cls(chosen, tuple(players), scorecards, 0, IN_TURNS.begin_turn(scorecards, 0))

    def __str__(self) -> str:
        """The scorecards as a table, and how the game stands."""
        return self._display().text()

    def _repr_html_(self) -> str:
        return self._display().html()

    def _display(self) -> "Display":
        from yams.display.scorecards import Display  # The page's first throw does not need it.

        return Display(
            self.players, self.scorecards, self.seat, self.turn, self.absent, self.served
        )

    @property
    def over(self) -> bool:
        return self.turn.scorecard.finished or self.served is not None

    def total(self, seat: int) -> int:
        return self.scorecards[seat].total

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(scorecard.total for scorecard in self.scorecards)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place so far, from 1: by total, but for a served win and the absent."""
        return places_by(self.totals, self.absent, self.served)

    @property
    def absent(self) -> frozenset[int]:
        """The seats whose players have left the score pad's table, or have yet to join it."""
        return self.order.absent

    def behind(self, seat: int) -> int:
        """How many more boxes this seat would have, had nobody gone ahead of it."""
        return boxes_behind(self.scorecards, seat) if self.served is None else 0

    def turn_of(self, seat: int) -> Turn:
        """The turn under way at this seat, or else the one that it would begin now."""
        if self.served is not None:
            return Turn(self.scorecards[seat], cells=())
        return self.turn if seat == self.seat else self.order.begin_turn(self.scorecards, seat)

    def is_served_win(self, cell: Cell, points: int, throw: int) -> bool:
        """Whether these points, written in `cell` after that throw, would win the game at once."""
        is_served = cell.box.served_wins and points > 0 and throw == 1
        return is_served and len(self.players) - len(self.absent) > 1

    def without(self, seat: int) -> Self:
        """The position, between turns, with this seat absent and its scorecard locked."""
        scorecards = _with(self.scorecards, seat, self.scorecards[seat].lock())
        return self._next_turn(scorecards, self._order_between_turns.left_by(seat))

    def legal_moves(self) -> list[str]:
        """Every legal decision with the current dice, except the keeps that lock a scorecard."""
        turn = self.turn
        moves = [*map(_score_text, turn.entries), *map(_nomination_text, turn.nominations)]
        return moves + _keep_texts(tuple(sorted(turn.dice))) if turn.may_keep else moves

    def play(self, move: str | Move) -> Self:
        """The position after `move`. An illegal one raises `IllegalMove`, saying why."""
        if isinstance(move, str) or not isinstance(move, Move):
            move = parse_move(move)
        if self.over and (self.served is not None or not isinstance(move, Join)):
            raise IllegalMove("the game is over")
        turn = self.turn
        match move:
            case Roll(dice):
                return self.rolled(_checked_dice(dice))
            case Score(name):
                cell = self._cell(name)
                return self._written(turn.score(cell), cell, turn.throw)
            case Keep(dice):
                kept = turn.keep(_checked_dice(dice))
                if turn.reroll is Reroll.LOCKS:
                    return self._end_turn(turn.scorecard.lock())
                return self._replace(turn=kept)
            case Nominate(box):
                return self._replace(turn=turn.nominate(self._cell_to_nominate(box)))
            case Write(name, points, extra, told):
                cell = self._cell(name)
                entry, throw = turn.as_written(cell, Entry(points, extra), told)
                scorecard = turn.scorecard.write(cell, entry, turn.saved_after(throw))
                return self._written(scorecard, cell, throw)
            case Leave():
                return self._leave()
            case _:
                return self._change_seats(move)

    def rolled(self, dice: Dice) -> Self:
        """What `play` gives for a roll of dice that are known to be faces, in a game not over."""
        return self._replace(turn=self.turn.roll(dice))

    def _replace(self, **changes: object) -> Self:
        """What `dataclasses.replace` gives, but sooner. A game caches nothing to go stale."""
        game = object.__new__(type(self))
        game.__dict__.update(self.__dict__, **changes)
        return game

    def _leave(self) -> Self:
        if len(self.players) == 1:
            raise IllegalMove("only a game of several players can be left")
        return self._end_turn(self.turn.scorecard.lock())

    def _cell_to_nominate(self, box: str) -> Cell:
        if not (column := self.rules.column_with(Access.NOMINATION)):
            raise IllegalMove("nothing is nominated in this game")
        return self._cell(f"{column}/{box}" if self.rules.columns[1:] else box)

    def _cell(self, name: str) -> Cell:
        if not isinstance(name, str) or name not in self.rules.cells:
            raise IllegalMove(
                "this sheet has no cell {name}; its cells are named like {example}",
                name=quoted(name),
                example=next(iter(self.rules.cells)),
            )
        return self.rules.cells[name]

    def _written(self, scorecard: Scorecard, cell: Cell, throw: int) -> Self:
        if not self.is_served_win(cell, scorecard.points[cell], throw):
            return self._end_turn(scorecard, cell)
        scorecards = _with(self.scorecards, self.seat, scorecard)
        return self._replace(scorecards=scorecards, turn=Turn(scorecard, ()), served=self.seat)

    def _end_turn(self, scorecard: Scorecard, written: Cell | None = None) -> Self:
        order = self.order.after_turn(self.scorecards, self.seat, written)
        return self._next_turn(_with(self.scorecards, self.seat, scorecard), order)

    def _change_seats(self, move: SeatMove) -> Self:
        seat, order, scorecards = move.seat, self._order_between_turns, self.scorecards
        if seat not in range(len(scorecards)):
            raise IllegalMove("there is no seat {seat}", seat=quoted(seat + 1))
        if self.turn.dice:
            raise IllegalMove("the turn under way must end first")
        name, scorecard = self.players[seat], scorecards[seat]
        if isinstance(move, Join):
            if seat not in order.absent:
                raise IllegalMove("{player} is already at the table", player=name)
            scorecards = _with(scorecards, seat, replace(scorecard, locked=False))
            order = order.joined(scorecards, seat, catches_up=move.catches_up)
            return self._next_turn(scorecards, order)
        if scorecard.finished:
            raise IllegalMove("{player} has no turn left", player=name)
        if isinstance(move, GiveTurn):
            return self._next_turn(scorecards, order, seat)
        if len(order.absent) + 1 == len(scorecards):
            raise IllegalMove("only a game of several players can be left")
        return self.without(seat)

    @property
    def _order_between_turns(self) -> TurnOrder:
        """The order, with the direction of the turn at hand kept for later."""
        directed = self.turn.directed
        return self.order.calling(self.seat, directed.box) if directed else self.order

    def _next_turn(
        self, scorecards: tuple[Scorecard, ...], order: TurnOrder, seat: int | None = None
    ) -> Self:
        if (seat := order.next_seat(scorecards) if seat is None else seat) is None:
            seat, turn = self.seat, Turn(scorecards[self.seat], cells=())
        else:
            turn = order.begin_turn(scorecards, seat)
        order = order.calling(seat, None)
        return self._replace(scorecards=scorecards, seat=seat, turn=turn, order=order)


_score_text = lru_cache(maxsize=512)(lambda cell: str(Score(cell.name)))
_nomination_text = lru_cache(maxsize=64)(lambda cell: str(Nominate(cell.box.name)))
_keep_texts = cache(lambda roll: [str(Keep(dice)) for dice in keeps_from(roll)])


def _with(scorecards: tuple[Scorecard, ...], seat: int, new: Scorecard) -> tuple[Scorecard, ...]:
    return (*scorecards[:seat], new, *scorecards[seat + 1 :])


def _checked_dice(dice: Dice) -> Dice:
    """Check the dice of a move that a program has made, which no parser has seen."""
    if not isinstance(dice, (tuple, Collection)):
        raise IllegalMove("the dice must be a list of faces, not {value}", value=quoted(dice))
    for face in dice:
        if face not in FACES or (type(face) is not int and isinstance(face, bool | float)):
            raise IllegalMove("a die shows 1 to 6, not {face}", face=quoted(face))
    return tuple(dice)
