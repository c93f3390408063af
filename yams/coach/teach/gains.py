"""What a way of ending a turn gains or loses in each part of the final total.

Writing a cell settles what would otherwise have been written there later. The difference in points
is the box's own gain. Whatever else those points change in the scorecard's value comes through the
bonus, the middle term or a later Yams. The rest is what the other boxes gain or lose by having this
one out of the way. docs/solvers.md says how near this comes to the exact account.
"""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from yams.coach.play.advice import solver_for, valuation_for
from yams.coach.turns.solver import Finish
from yams.rules import Cell, Column, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn


class PartKind(Enum):
    """The kinds of part that a total is the sum of."""

    BOX = auto()
    BONUS = auto()
    MIDDLE = auto()
    LATER_YAMS = auto()
    THROWS = auto()  # What the saved throws will add.


class Part(NamedTuple):
    """A part of the total: a cell, or a column's bonus, middle term or later Yams."""

    kind: PartKind
    where: Cell | Column | None = None  # None for the saved throws.


class Gains:
    """The gains of each way of ending the next turn on one scorecard.

    >>> from yams import Game
    >>> scorecard = Game.new("yams").turn.scorecard
    >>> gains, sixes = Gains(scorecard), scorecard.rules.cells["sixes"]
    >>> {part.kind.name: round(gain) for part, gain in gains.parts(sixes, Entry(24)).items()}
    {'BOX': 5, 'BONUS': 8}
    >>> round(gains.whole(sixes, Entry(24))), round(gains.par(sixes))
    (15, 19)
    """

    def __init__(self, scorecard: Scorecard) -> None:
        self.scorecard = scorecard
        self._valuation, self._solver = valuation_for(scorecard.rules), solver_for(scorecard)
        self._turn = Turn(scorecard, scorecard.due)
        self._before = self._solver.value(self._turn)
        self._endings = self._solver.endings(self._turn)
        self._by_points = cache(self._gains_by_points)
        self._later = cache(self._chances_later)
        self.parts = cache(self._parts)

    def whole(self, cell: Cell, entry: Entry) -> float:
        """What writing `entry` in `cell` adds to the final total expected before the turn."""
        return self._by_points(cell)[entry.points] + entry.extra

    def of_throws(self, finish: Finish) -> float:
        """What the throws that a finish saves add, or those that it spends take away."""
        unchanged = finish._replace(throw=self._turn.own_throws)
        saving, even = (self._solver.value_of(it, self._turn) for it in (finish, unchanged))
        return saving - even

    def par(self, cell: Cell) -> float:
        """What a cell is worth if it is left open: the score at which writing it gains nothing."""
        gains = self._by_points(cell).items()
        for (low, at_low), (high, at_high) in pairwise(gains):
            if at_low < 0 <= at_high:
                return low + (high - low) * at_low / (at_low - at_high)
        points, gain = min(gains, key=lambda pair: abs(pair[1]))
        return points - gain / cell.column.times

    def counts_for(self, cell: Cell, part: Part) -> bool:
        """Whether the points in a cell are among those that make up a part."""
        rules = self.scorecard.rules
        boxes = {
            PartKind.BONUS: rules.sections.get(Section.UPPER, ()),
            PartKind.MIDDLE: rules.middle_boxes,
            PartKind.LATER_YAMS: (rules.yams_box,),
        }
        return cell is part.where or (cell.column is part.where and cell.box in boxes[part.kind])

    def _parts(self, cell: Cell, entry: Entry) -> Mapping[Part, float]:
        """What writing `entry` in `cell` gains in each part, beside leaving the cell for later."""
        scorecard, rules, column = self.scorecard, self.scorecard.rules, cell.column
        whole, later = self._by_points(cell), self._later(cell).items()
        more = entry.points - sum(points * chance for points, chance in later)
        rest = whole[entry.points] - sum(whole[points] * chance for points, chance in later)
        gains: dict[PartKind, float] = {}
        if cell.box.section is not Section.MIDDLE:
            gains[PartKind.BOX] = more * column.times
            rest -= gains[PartKind.BOX]
        in_doubt = scorecard.tallies[column].bonus_in_doubt
        is_for_bonus = in_doubt and cell.box.section is Section.UPPER
        if cell.box in rules.middle_boxes:
            gains[PartKind.MIDDLE] = more * self._per_one(cell) if is_for_bonus else rest
            rest -= gains[PartKind.MIDDLE]
        if in_doubt and (now := self._valuation.bonus_chance(scorecard, column)) is not None:
            then = self._valuation.bonus_chance(scorecard.write(cell, entry), column) or 0
            gains[PartKind.BONUS] = (then - now) * rules.bonus.points * column.times
        elif is_for_bonus:
            gains[PartKind.BONUS] = rest
        if entry.extra or cell.box is rules.yams_box:
            gains[PartKind.LATER_YAMS] = entry.extra or rest
        return {
            Part(kind, cell if kind is PartKind.BOX else column): gain
            for kind, gain in gains.items()
        }

    def _gains_by_points(self, cell: Cell) -> Mapping[int, float]:
        """The whole gain of each score that a cell can get, the lowest score first."""
        turns = self._turn, Turn(self.scorecard, (cell,))
        scores = sorted({entry.points for turn in turns for entry in turn.possible_entries(cell)})
        values = self._valuation.after(self.scorecard, cell, list(map(Entry, scores)))
        return {points: value - self._before for points, value in zip(scores, values, strict=True)}

    def _chances_later(self, cell: Cell) -> Mapping[int, float]:
        """Roughly, the chance of each score in a cell that is left open.

        Every turn is taken to pick it as this one would. If none does, it gets the best of its
        share of the turns, each played for it alone.
        """
        open_cells = {
            column: len(self.scorecard.rules.boxes) - len(self.scorecard.written(column))
            for column in self.scorecard.columns_in_play
        }
        turns = sum(open_cells.values())
        picked = [
            (entry, chance) for (where, entry), chance in self._endings.items() if where is cell
        ]
        rate = min(sum(chance for _, chance in picked), 1)
        unpicked = (1 - rate) ** (turns - 1)
        chances: dict[int, float] = defaultdict(float)
        for entry, chance in picked:
            chances[entry.points] += (1 - unpicked) * chance / rate
        for points, chance in self._best_of(turns / open_cells[cell.column], cell):
            chances[points] += unpicked * chance
        return chances

    def _best_of(self, tries: float, cell: Cell) -> list[tuple[int, float]]:
        """The chance of each score being the best of so many turns played for one cell."""
        alone = self._solver.endings(Turn(self.scorecard, (cell,)))
        worst_first = sorted(alone, key=lambda ending: self.whole(*ending))
        steps = pairwise(accumulate(map(alone.__getitem__, worst_first), initial=0.0))
        return [
            (entry.points, up_to**tries - below**tries)
            for (_, entry), (below, up_to) in zip(worst_first, steps, strict=True)
        ]

    def _per_one(self, ones: Cell) -> float:
        """What each one adds to the middle term: the least that any adds, as some aid the bonus."""
        steps = pairwise(self._by_points(ones).items())
        slopes = ((at_high - at_low) / (high - low) for (low, at_low), (high, at_high) in steps)
        return min(slopes) - ones.column.times


gains_of = lru_cache(maxsize=2)(Gains)
