"""The review of a game: the luck of each throw, and the cost and grade of each decision."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

from yams.coach.play.advice import Advice, recommend, solver_for, valuation_for
from yams.coach.play.directing import is_alone
from yams.coach.play.winning import DIGITS, estimate_chances, solver_to_win
from yams.errors import Refusal
from yams.game import Game
from yams.moves import Leave, Roll, SeatMove, Write, parse_move
from yams.record import Record

_OUT_OF_REACH = -1e6  # The total expected of an absent player, who cannot win.


class Grade(StrEnum):
    """How good a decision was."""

    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    FOR_THE_WIN = "for the win"
    LOCKED = "locked"


# The least that each grade costs, in points or in percentage points of the chance of winning.
# A smaller cost is within the value tables' rounding.
COSTS = {Grade.BLUNDER: 10, Grade.MISTAKE: 4, Grade.INACCURACY: 1.5, Grade.GOOD: 0.05}


class Terms(NamedTuple):
    """The parts of a change in expected total. The first three add to it; the others subtract."""

    luck: float = 0
    no_dice: float = 0  # Turns on the score pad, where luck cannot be told from skill.
    correction: float = 0  # What an estimate of the scorecard turned out to have missed.
    mistakes: float = 0
    for_the_win: float = 0  # Points given up for a better chance of winning.
    locked: float = 0


class Win(NamedTuple):
    """The mover's chance of winning after a move, and after the best one."""

    chance: float
    best: float


class Step(NamedTuple):
    """One reviewed move: a throw, a decision, or a turn on the score pad."""

    number: int  # How many moves came before this one.
    before: Game
    move: str
    expected: float  # The mover's expected total after it.
    terms: Terms
    better: str | None = None  # What should have been played, if anything else.
    grade: Grade | None = None  # None where there was nothing to decide.
    win: Win | None = None  # Where the aim is to win: in the last two turns against others.

    @property
    def cost(self) -> float:
        return self.terms.mistakes + self.terms.locked

    @property
    def chance_lost(self) -> float:
        return self.win.best - self.win.chance if self.win else 0

    @property
    def severity(self) -> float:
        """What the move is graded by: its cost, or the percentage points of winning lost."""
        return max(self.cost, 100 * self.chance_lost)

    @property
    def is_graded_by_win(self) -> bool:
        return self.severity > self.cost


def judge(game: Game, move: str, number: int = 0) -> Step:
    """Grade a legal decision. Its points are set against the moves at least as likely to win."""
    move, after, options = str(parse_move(move)), game.play(move), recommend(game)
    best = max(options, key=lambda advice: advice.expected)
    played = next((advice for advice in options if advice.move == move), None)
    if played is None:
        total = after.total(game.seat)
        terms = Terms(locked=best.expected - total)
        return Step(number, game, move, total, terms, options[0].move, Grade.LOCKED)
    rivals = [advice for advice in options if (advice.win or 0) >= (played.win or 0)]
    better = max(rivals, key=lambda advice: round(_lead(advice, played), 8))
    mistake = max(_lead(better, played), 0)
    rest = best.expected - played.expected - mistake
    terms = Terms(mistakes=mistake, for_the_win=rest)
    if is_alone(game):  # The points come back in the directed turn, which the total left out.
        terms = Terms(mistakes=mistake, correction=-rest)
    win = None if played.win is None else Win(played.win, options[0].win or 0)
    step = Step(number, game, move, played.expected, terms, win=win)
    if grade := next((grade for grade, least in COSTS.items() if step.severity >= least), None):
        better = options[0] if step.is_graded_by_win else better
        return step._replace(better=better.move, grade=grade)
    grade = Grade.FOR_THE_WIN if terms.for_the_win >= COSTS[Grade.GOOD] else Grade.BEST
    return step._replace(grade=grade if options[1:] else None)


def _lead(advice: Advice, played: Advice) -> float:
    """The points by which a move is better, whether or not the turn that it forces is counted."""
    return advice.expected - played.expected + min(advice.direction - played.direction, 0)


def _win(game: Game) -> Win | None:
    solver = solver_to_win(game)
    chance = round(solver.value(game.turn), DIGITS) if solver else None
    return None if chance is None else Win(chance, chance)


def reviewed_moves(record: Record) -> list[int]:
    """Each step's index among the record's moves. Giving the turn or a seat is no step."""
    moves = map(parse_move, record.moves)
    return [index for index, move in enumerate(moves) if not isinstance(move, SeatMove)]


def steps(record: Record) -> Iterator[Step]:
    """Review each move in turn, lazily, so that the caller can show progress."""
    moves = list(map(parse_move, record.moves))
    if not record.has_dice:
        raise Refusal("a game without dice has no review")
    expected: dict[int, float] = {}
    played = zip(pairwise(record.positions()), moves, strict=True)
    in_turns = ((*pair, move) for pair, move in played if not isinstance(move, SeatMove))
    for number, (game, after, move) in enumerate(in_turns):
        seat, valuation = game.seat, valuation_for(game.rules)
        was = expected[seat] if seat in expected else valuation.of(game.turn.scorecard)
        if isinstance(move, Roll):
            solver = solver_for(game.turn.scorecard)
            now = solver.value(after.turn)
            average = was if valuation.exact else solver.value(game.turn)  # Of all the rolls.
            terms = Terms(luck=now - average, correction=average - was)
            step = Step(number, game, str(move), now, terms, win=_win(after))
        elif isinstance(move, Write):
            now = valuation.of(after.scorecards[seat])
            step = Step(number, game, str(move), now, Terms(no_dice=now - was))
        elif isinstance(move, Leave):
            now = after.total(seat)
            step = Step(number, game, str(move), now, Terms(locked=was - now))
        else:
            step = judge(game, str(move), number)
        expected[seat] = step.expected
        yield step


@dataclass(frozen=True)
class Review:
    """A game's reviewed moves, and what they add up to for each seat.

    >>> moves = ("roll 1 1 6 6 6", "score full_house")
    >>> review = Review.of(Record("yams", ("Ana",), moves))
    >>> [(step.grade.value, step.better) for step in review.decisions(0)]
    [('mistake', 'keep 6 6 6')]
    """

    steps: Sequence[Step]

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(tuple(steps(record)))

    @property
    def seats(self) -> range:
        return range(len(self.steps[0].before.players))

    @property
    def exact(self) -> bool:
        return valuation_for(self.steps[0].before.rules).exact

    @cached_property
    def start(self) -> float:
        """What perfect play averages."""
        first = self.steps[0].before
        return valuation_for(first.rules).of(first.turn.scorecard)

    @property
    def mistakes(self) -> list[float]:
        """What each seat's mistakes cost: the summary that statistics keep."""
        return [round(self.terms(seat).mistakes, 1) for seat in self.seats]

    def chances(self) -> Iterator[list[float]]:
        """After each step, every seat's chance of winning: an estimate, until a step has `win`."""
        expected = [self.start for _ in self.seats]
        for step in self.steps:
            seat = step.before.seat
            expected[seat] = step.expected
            game = step.before.play(step.move)
            hopes = [
                _OUT_OF_REACH if at in game.absent else total for at, total in enumerate(expected)
            ]
            row = estimate_chances(game.scorecards, hopes)
            if game.served is not None:
                yield _with_known(row, game.served, 1)
            else:
                yield _with_known(row, seat, step.win.chance) if step.win else row

    def of_seat(self, seat: int) -> list[Step]:
        return [step for step in self.steps if step.before.seat == seat]

    @cached_property
    def _last_position(self) -> Game:
        return self.steps[-1].before.play(self.steps[-1].move)

    @property
    def is_cut_short(self) -> bool:
        """Whether a served win ended the game. What was still expected then counts as `locked`."""
        return self._last_position.served is not None

    def expected(self, seat: int) -> float:
        """Where the seat's expected total ended: in a finished game, at its total."""
        return self._last_position.total(seat) if self.is_cut_short else self._last_expected(seat)

    def _last_expected(self, seat: int) -> float:
        return next((step.expected for step in reversed(self.of_seat(seat))), self.start)

    def over(self, seat: int) -> bool:
        """Whether the seat has played its game to the end."""
        game = self._last_position
        return (game.scorecards[seat].finished or self.is_cut_short) and seat not in game.absent

    def terms(self, seat: int) -> Terms:
        """The seat's summed terms, which account for the change from `start` to `expected`."""
        unplayed = Terms(locked=self._last_expected(seat) - self.expected(seat))
        each = (unplayed, *(step.terms for step in self.of_seat(seat)))
        return Terms(*map(sum, zip(*each, strict=True)))

    def decisions(self, seat: int) -> list[Step]:
        """The seat's graded moves, the costliest first."""
        graded = (step for step in self.of_seat(seat) if step.grade)
        return sorted(graded, key=lambda step: -step.severity if step.better else 0)


def _with_known(chances: Sequence[float], seat: int, known: float) -> list[float]:
    """The chances with that of one seat replaced. The others share the rest as they did."""
    others = [0 if other == seat else chance + 1e-12 for other, chance in enumerate(chances)]
    return [
        known if other == seat else (1 - known) * part / sum(others)
        for other, part in enumerate(others)
    ]
