"""A position in a game. There is no randomness here: a throw is a move like any other."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from yams.errors import BadSetup, IllegalMove, quoted
from yams.moves import Keep, Leave, Move, Nominate, Roll, Score, Write, parse_move
from yams.rules import FACES, Access, Box, Cell, Dice, Rules, rules_for
from yams.scorecard import Entry, Scorecard
from yams.turn import Reroll, Turn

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
        return cls(chosen, tuple(players), scorecards, 0, begin_turn(scorecards, 0))

    def __str__(self) -> str:
        """The scorecards as a table, and how the game stands."""
        return self._display().text()

    def _repr_html_(self) -> str:
        return self._display().html()

    def _display(self) -> "Display":
        from yams.display.scorecards import Display  # The page's first throw does not need it.

        return Display(self.players, self.scorecards, self.seat, self.turn)

    @property
    def over(self) -> bool:
        return self.turn.scorecard.finished

    def total(self, seat: int) -> int:
        return self.scorecards[seat].total

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(scorecard.total for scorecard in self.scorecards)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place as things stand, from 1. Equal totals share it."""
        totals = self.totals
        return tuple(1 + sum(other > total for other in totals) for total in totals)

    def legal_moves(self) -> list[str]:
        """Every legal decision with the current dice, except the keeps that lock a scorecard."""
        moves: list[Move] = [
            *(Score(cell.name) for cell in self.turn.entries),
            *(Nominate(cell.box.name) for cell in self.turn.nominations),
            *(Keep(dice) for dice in self.turn.keeps),
        ]
        return list(map(str, moves))

    def play(self, move: str | Move) -> Self:
        """The position after `move`. An illegal one raises `IllegalMove`, saying why."""
        if not isinstance(move, Move):
            move = parse_move(move)
        if self.over:
            raise IllegalMove("the game is over")
        turn = self.turn
        match move:
            case Roll(dice):
                return replace(self, turn=turn.roll(_checked_dice(dice)))
            case Keep(dice):
                kept = turn.keep(_checked_dice(dice))
                if turn.reroll is Reroll.LOCKS:
                    return self._end_turn(turn.scorecard.lock())
                return replace(self, turn=kept)
            case Nominate(box):
                return replace(self, turn=turn.nominate(self._cell_to_nominate(box)))
            case Score(name):
                cell = self._cell(name)
                return self._end_turn(turn.score(cell), cell)
            case Write(name, points, extra):
                cell = self._cell(name)
                return self._end_turn(turn.write(cell, Entry(points, extra)), cell)
            case Leave():
                return self._leave()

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

    def _end_turn(self, scorecard: Scorecard, written: Cell | None = None) -> Self:
        scorecards = (*self.scorecards[: self.seat], scorecard, *self.scorecards[self.seat + 1 :])
        following = [(self.seat + step) % len(scorecards) for step in range(1, len(scorecards) + 1)]
        seat = next((seat for seat in following if not scorecards[seat].finished), None)
        if seat is None:
            return replace(self, scorecards=scorecards, turn=Turn(scorecard, cells=()))
        directs = written and written.column.access is Access.NOMINATION and seat == following[0]
        turn = begin_turn(scorecards, seat, written.box if written and directs else None)
        return replace(self, scorecards=scorecards, seat=seat, turn=turn)


def _checked_dice(dice: Dice) -> Dice:
    """Check the dice of a move that a program has made, which no parser has seen."""
    if not isinstance(dice, Collection):
        raise IllegalMove("the dice must be a list of faces, not {value}", value=quoted(dice))
    for face in dice:
        if face not in FACES or isinstance(face, bool | float):
            raise IllegalMove("a die shows 1 to 6, not {face}", face=quoted(face))
    return tuple(dice)


def begin_turn(scorecards: Sequence[Scorecard], seat: int, called: Box | None = None) -> Turn:
    """The turn of `seat`, after the previous player wrote the box `called` by nomination."""
    scorecard, previous = scorecards[seat], scorecards[seat - 1]
    directed, nominated = map(scorecard.rules.column_with, (Access.DIRECTION, Access.NOMINATION))
    if not directed or not nominated or directed not in scorecard.columns_in_play:
        return Turn(scorecard, scorecard.due)
    if called and (cell := scorecard.rules.grid[directed][called]) not in scorecard.points:
        return Turn(scorecard, (cell,), directed=cell)
    if previous.locked or previous.is_full(nominated) or scorecard.columns_in_play == (directed,):
        return Turn(scorecard, scorecard.due)
    return Turn(scorecard, scorecard.due_outside(directed))
