"""Why one move is better than another, from the figures of each."""

from enum import Enum, auto
from typing import NamedTuple, Self

from yams.coach.advice import Advice, recommend
from yams.coach.reasons import Aim, points_this_turn, reasons
from yams.coach.review import Grade, Step
from yams.game import Game
from yams.moves import Score, parse_move
from yams.rules import Cell


class Cause(Enum):
    """Where most of a better move's gain comes from."""

    WIN = auto()
    BONUS = auto()
    THIS_TURN = auto()
    LATER_TURNS = auto()


class Figures(NamedTuple):
    """What a move leads to, given best play after it."""

    advice: Advice
    this_turn: float  # The points that the turn adds, on average.
    aim: Aim | None
    bonus: float | None
    written: Cell | None

    @classmethod
    def of(cls, game: Game, advice: Advice) -> Self:
        move = parse_move(advice.move)
        written = game.rules.cells[move.cell] if isinstance(move, Score) else None
        aim, bonus = reasons(game, advice.move)
        return cls(advice, points_this_turn(game, advice.move), aim, bonus, written)


class Why(NamedTuple):
    """A move that was played, beside the better one."""

    step: Step
    played: Figures
    better: Figures

    @classmethod
    def of(cls, step: Step) -> Self | None:
        """None where no move was better, or the sheet was locked."""
        if not step.better or step.grade is Grade.LOCKED:
            return None
        game = step.before
        ranking = {advice.move: advice for advice in recommend(game)}
        return cls(step, *(Figures.of(game, ranking[it]) for it in (step.move, step.better)))

    @property
    def gain_now(self) -> float:
        return self.better.this_turn - self.played.this_turn

    @property
    def gain_later(self) -> float:
        return self.better.advice.expected - self.played.advice.expected - self.gain_now

    @property
    def cause(self) -> Cause:
        if self.step.severity > self.step.cost:
            return Cause.WIN
        more_often = (self.better.bonus or 0) - (self.played.bonus or 0)
        from_bonus = more_often * self.step.before.rules.bonus.points
        if more_often >= 0.01 and from_bonus >= max(self.gain_now, self.gain_later - from_bonus):
            return Cause.BONUS
        return Cause.THIS_TURN if self.gain_now >= self.gain_later else Cause.LATER_TURNS

    @property
    def saved(self) -> Cell | None:
        """The cell that the move played used up, unless the better one goes for it too."""
        wanted = self.better.aim.cell if self.better.aim else self.better.written
        return None if self.played.written is wanted else self.played.written
