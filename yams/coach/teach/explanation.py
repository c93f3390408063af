"""Why one move is better than another: the part of the total that gains most, and how."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from operator import itemgetter
from typing import NamedTuple, Self

from yams.coach.play.advice import Advice, recommend, solver_for
from yams.coach.teach.gains import Gains, Part, PartKind, gains_of
from yams.coach.teach.prospects import ROUNDING, bonus_chance, finishes_after
from yams.coach.teach.review import Grade, Step
from yams.coach.turns.solver import Ending, Finish, endings_of
from yams.game import Game
from yams.rules import Cell, Section
from yams.scorecard import Entry

CLOSE = 0.5  # Points. Between moves that are nearer, no part of the total can be told as the cause.
SMALL_SHARE = 1 / 5  # A part that gains less of a mistake's cost than this does not explain it.
MAIN_SHARE = 1 / 3  # The least share of a gain that one difference in a cell must account for.
NOTICEABLE = 0.01  # The least difference between two chances that is worth telling.

Measure = Callable[[Cell, Entry], float]


class CellUse(NamedTuple):
    """What becomes of one cell in the turn, after a move."""

    written: float  # The chance that the turn ends in it,
    scored: float  # the chance that it scores there,
    points: float  # and the mean of those scores. In an upper box, a 0 is a score like any other.


class Outcome(NamedTuple):
    """What a move leads to, if the turn is then played for the highest total."""

    advice: Advice
    finishes: Mapping[Finish, float]
    endings: Mapping[Ending, float]
    this_turn: float  # The points that the turn adds to the total, on average.
    bonus: float | None  # The chance of the bonus, where it is known and still to be settled.
    saved: float  # The throws that are saved after the turn, on average.

    @classmethod
    def of(cls, game: Game, advice: Advice) -> Self:
        scorecard = game.turn.scorecard
        finishes = finishes_after(game, advice.move, solver_for(scorecard))
        endings = endings_of(finishes)
        total = sum(chance * scorecard.write(*ending).total for ending, chance in endings.items())
        bonus = bonus_chance(game, advice.move, endings)
        saved = sum(chance * game.turn.saved_after(it.throw) for it, chance in finishes.items())
        return cls(advice, finishes, endings, total - scorecard.total, bonus, saved)

    def summed(self, cell: Cell, measure: Measure) -> float:
        """A measure of the endings in one cell, each weighted by its chance."""
        in_cell = (ending for ending in self.endings if ending[0] is cell)
        return sum(self.endings[ending] * measure(*ending) for ending in in_cell)

    def use(self, cell: Cell) -> CellUse:
        scored = self.summed(cell, _scores)
        points = self.summed(cell, lambda _, entry: entry.points)
        return CellUse(self.summed(cell, _writes), scored, points / scored if scored else 0)


class Advantage(Enum):
    """The ways in which a move can make more of a cell than another move does."""

    SAVES = auto()  # It never writes the cell, and the other always does.
    WRITES_LESS_OFTEN = auto()
    TAKES = auto()  # It always scores there, and the other does not.
    SCORES_MORE_OFTEN = auto()
    SCORES_BETTER = auto()


class Difference(NamedTuple):
    """What the better move does differently with one cell."""

    advantage: Advantage
    cell: Cell
    played: CellUse
    better: CellUse
    par: float | None  # What the cell is worth if left open, where that shows why.


@dataclass(frozen=True)
class Explanation:
    """Why a move was a mistake: where it and the better one lead, and what sets them apart.

    >>> from yams.coach.teach.review import judge
    >>> why = Explanation.of(judge(Game.new("yams").play("roll 1 2 2 4 6"), "score chance"))
    >>> why.cause.where.name, why.difference.advantage.name, round(why.difference.par)
    ('chance', 'WRITES_LESS_OFTEN', 33)
    """

    step: Step
    played: Outcome
    better: Outcome
    cause: Part | None = None  # None where the move is better for the win, or hardly better.
    difference: Difference | None = None

    @classmethod
    def of(cls, step: Step) -> Self | None:
        """Explain a reviewed move. None where no move was better, or the scorecard was locked."""
        if not step.better or step.grade is Grade.LOCKED:
            return None
        game = step.before
        ranking = {advice.move: advice for advice in recommend(game)}
        played, better = (Outcome.of(game, ranking[move]) for move in (step.move, step.better))
        if step.is_graded_by_win or step.cost < CLOSE:
            return cls(step, played, better)
        comparison = Comparison(gains_of(game.turn.scorecard), played, better)
        return cls(step, played, better, *comparison.cause(step.cost))


class Comparison:
    """Two moves in the same position, set against each other cell by cell."""

    def __init__(self, gains: Gains, played: Outcome, better: Outcome) -> None:
        self._gains, self._played, self._better = gains, played, better
        self._cells = list(dict.fromkeys(cell for cell, _ in (*played.endings, *better.endings)))

    def by_part(self) -> Mapping[Part, float]:
        """What the better move gains in each part of the total."""
        by_part: dict[Part, float] = defaultdict(float)
        for sign, outcome in ((-1, self._played), (1, self._better)):
            for ending, chance in outcome.endings.items():
                for part, gain in self._gains.parts(*ending).items():
                    by_part[part] += sign * chance * gain
            if self._gains.scorecard.rules.saved_throws:
                gains = (
                    self._gains.of_throws(it) * chance for it, chance in outcome.finishes.items()
                )
                by_part[Part(PartKind.THROWS)] += sign * sum(gains)
        return by_part

    def cause(self, cost: float) -> tuple[Part, Difference | None]:
        """The part that gains most or, where none gains much, a cell that only one move uses."""
        gains = self._gains
        part, gain = max(self.by_part().items(), key=itemgetter(1))
        if gain < SMALL_SHARE * cost:
            cells = [cell for cell in self._cells if abs(self._more(cell, _writes)) > 1 / 2]
            if difference := self._difference(cells, gains.whole, cost):
                return Part(PartKind.BOX, difference.cell), difference
        cells = [cell for cell in self._cells if gains.counts_for(cell, part)]
        return part, self._difference(
            cells, lambda *ending: gains.parts(*ending).get(part, 0), gain
        )

    def _more(self, cell: Cell, measure: Measure) -> float:
        return self._better.summed(cell, measure) - self._played.summed(cell, measure)

    def _difference(self, cells: list[Cell], measure: Measure, gain: float) -> Difference | None:
        """The difference in one of these cells that explains most of a gain, if any does."""
        shares = {
            (cell, advantage): points
            for cell in cells
            for advantage, points in self._advantages(cell, measure)
        }
        if not shares or max(shares.values()) < MAIN_SHARE * gain:
            return None
        cell, advantage = max(shares, key=shares.__getitem__)
        was, now = self._played.use(cell), self._better.use(cell)
        return Difference(advantage, cell, was, now, self._par_if_relevant(cell, was, now))

    def _advantages(self, cell: Cell, measure: Measure) -> Iterator[tuple[Advantage, float]]:
        """Split what the better move gains in a cell between the things that are true of it."""

        def when_scored(outcome: Outcome, use: CellUse) -> float:
            total = outcome.summed(cell, lambda *ending: _scores(*ending) * measure(*ending))
            return total / use.scored if use.scored else 0

        was, now = self._played.use(cell), self._better.use(cell)
        step = when_scored(self._better, now) - when_scored(self._played, was)
        from_points = min(was.scored, now.scored) * step
        from_chances = self._more(cell, measure) - from_points
        sign = -1 if self._gains.scorecard.rules.prefers_low(cell.box) else 1
        if sign * (now.points - was.points) >= 0.1:
            yield Advantage.SCORES_BETTER, from_points
        less_often, more_often = was.written - now.written, now.scored - was.scored
        if less_often >= max(more_often, NOTICEABLE):
            is_saved = not now.written and was.written > 1 - ROUNDING
            yield Advantage.SAVES if is_saved else Advantage.WRITES_LESS_OFTEN, from_chances
        elif more_often >= NOTICEABLE:
            yield (
                Advantage.TAKES if now.scored > 1 - ROUNDING else Advantage.SCORES_MORE_OFTEN,
                from_chances,
            )

    def _par_if_relevant(self, cell: Cell, was: CellUse, now: CellUse) -> float | None:
        """The cell's par, if one move mostly leaves it open, and the other is on the wrong side."""
        prefers_low = self._gains.scorecard.rules.prefers_low(cell.box)
        if prefers_low or abs(now.written - was.written) < 1 / 2:
            return None
        par, use = self._gains.par(cell), max(was, now)
        above_par = round(use.points * use.scored / use.written) - round(par)
        return par if par >= 1 and above_par * (now.written - was.written) > 0 else None


def _writes(_cell: Cell, _entry: Entry) -> bool:
    """The measure that every ending meets, so that its sum is the chance of writing the cell."""
    return True


def _scores(cell: Cell, entry: Entry) -> bool:
    return bool(entry.points) or cell.box.section is Section.UPPER
