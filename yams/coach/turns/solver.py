"""The best play of one turn, under any rules, given what each way of ending it is worth."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from yams.coach.turns.keeps import Levels, keep_graph
from yams.moves import Keep, Move, Nominate, Score
from yams.rules import Access, Box, Cell, Dice, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import Reroll, Turn, five_alike_rolls

Cells = tuple[Cell, ...]
Ending = tuple[Cell, Entry]
Payoff = Callable[[Scorecard, Cell, Sequence[Entry]], Sequence[float]]
"""A function that gives the value of writing each of some entries in a scorecard's cell."""


class Outcomes(NamedTuple):
    """The few different entries that a box can get, and which of them each roll gives."""

    entries: tuple[Entry, ...]
    places: tuple[int, ...]


@cache
def outcomes(box: Box, dice: int, throw: int) -> Outcomes:
    if throw > box.settled_throw:
        return outcomes(box, dice, box.settled_throw)
    points = [box.score(roll, throw) for roll in keep_graph(dice).rolls]
    different = sorted(set(points))
    return Outcomes(tuple(map(Entry, different)), tuple(map(different.index, points)))


class Solver:
    """The solver of one turn on one scorecard. It computes only what is asked, and caches it.

    Here the payoff is the points alone, and the turn is a last one, with Chance open:

    >>> from yams import Game
    >>> scorecard = Game.new("yams").turn.scorecard
    >>> solver = Solver(scorecard, lambda _, cell, entries: [e.points for e in entries])
    >>> round(solver.value(Turn(scorecard, (scorecard.rules.cells["chance"],))), 2)
    23.33
    """

    def __init__(self, scorecard: Scorecard, payoff: Payoff) -> None:
        self.scorecard = scorecard
        self._payoff = payoff
        self._graph = keep_graph(scorecard.rules.dice)
        self._throws = Turn(scorecard, ()).throws
        self._payoffs: dict[tuple[Cell, int], Sequence[float]] = {}
        self._stopped: dict[tuple[Cells, tuple[int, ...]], Sequence[float]] = {}
        self._kept: dict[tuple[Cells, int], Levels] = {}

    def options(self, turn: Turn) -> dict[Move, float]:
        """What each legal move is worth: boxes, then nominations, then keeps from the largest."""
        options: dict[Move, float] = {
            Score(cell.name): self.value_of_writing(cell, entry)
            for cell, entry in turn.entries.items()
        }
        for cell in turn.nominations:
            rerolls = self._rerolls(turn, (cell,)).values() if turn.throw < self._throws else ()
            options[Nominate(cell.box.name)] = max([options[Score(cell.name)], *rerolls])
        if not turn.awaits_roll and turn.reroll is Reroll.ALLOWED:
            rerolls_now = self._rerolls(turn, _open_after_reroll(turn))
            options.update((Keep(keep), value) for keep, value in rerolls_now.items())
        return options

    def value(self, turn: Turn) -> float:
        """What the turn is worth as it stands, at any moment of it."""
        if not turn.dice:
            rolls = list(map(self._first_rolls, _with_nominations(turn)))
            return self._graph.means(_highest(rolls))[0][0]
        if turn.kept is not None:
            return self._rerolls(turn, _open_after_reroll(turn))[tuple(sorted(turn.kept))]
        return max(self.options(turn).values())

    def endings(self, turn: Turn) -> Mapping[Ending, float]:
        """The chance of each way in which the turn may end, played at its best from here."""
        rolls: Mapping[Dice, float] = {tuple(sorted(turn.dice)): 1.0}
        throw, all_thrown = turn.throw, turn.all_thrown
        if turn.awaits_roll:
            all_thrown = not turn.kept
            rolls, throw = self._graph.thrown({tuple(sorted(turn.kept or ())): 1.0}), throw + 1
        may_nominate = throw == 1 and not turn.nominated
        endings: dict[Ending, float] = defaultdict(float)
        for branch, share in self._branches(turn, rolls) if may_nominate else [(turn, rolls)]:
            self._follow(branch, share, throw, endings, all_thrown=all_thrown)
        return endings

    def value_of_writing(self, cell: Cell, entry: Entry) -> float:
        """What it is worth to end the turn by writing `entry` in `cell`."""
        return self._payoff(self.scorecard, cell, (entry,))[0]

    def _rerolls(self, turn: Turn, cells: Cells) -> dict[Dice, float]:
        """What each keep from the current dice is worth, with `cells` to play for."""
        values, place = self._keeps(cells, turn.throw), self._graph.place
        return {
            keep: values[len(keep)][place[keep]] for keep in _keeps_inside(tuple(sorted(turn.dice)))
        }

    def _branches(
        self, turn: Turn, rolls: Mapping[Dice, float]
    ) -> list[tuple[Turn, Mapping[Dice, float]]]:
        """Group first rolls by the nomination, or lack of one, that is best for each."""
        branches = _with_nominations(turn)
        values = list(map(self._first_rolls, branches))
        shares: list[dict[Dice, float]] = [{} for _ in branches]
        for roll, chance in rolls.items():
            by_branch = [branch[self._graph.place[roll]] for branch in values]
            shares[by_branch.index(max(by_branch))][roll] = chance
        return [(branch, share) for branch, share in zip(branches, shares, strict=True) if share]

    def _follow(
        self,
        turn: Turn,
        rolls: Mapping[Dice, float],
        throw: int,
        endings: dict[Ending, float],
        *,
        all_thrown: bool,
    ) -> None:
        """Add to `endings` what comes of these rolls, each with its chance, at the given throw."""
        cells, graph = turn.open_after(throw), self._graph
        stops = self._stops(cells, throw, all_thrown)
        choices = self._choices(stops, _open_after_reroll(turn), throw)
        payoffs = [self._by_roll(cell, throw, all_thrown) for cell in cells]
        keeps: dict[Dice, float] = defaultdict(float)
        for roll, chance in rolls.items():
            place = graph.place[roll]
            if choices[place] != roll:
                keeps[choices[place]] += chance
            elif roll in self._jokers:
                entries = self.scorecard.entries(cells, roll, throw).items()
                endings[max(entries, key=lambda ending: self.value_of_writing(*ending))] += chance
            else:
                by_cell = [payoff[place] for payoff in payoffs]
                cell = cells[by_cell.index(max(by_cell))]
                made = self._outcomes(cell, throw, all_thrown)
                endings[cell, made.entries[made.places[place]]] += chance
        if () in keeps and _any_needs_all_thrown(cells):
            fresh = graph.thrown({(): keeps.pop(())})
            self._follow(turn, fresh, throw + 1, endings, all_thrown=True)
        if keeps:
            self._follow(turn, graph.thrown(keeps), throw + 1, endings, all_thrown=False)

    def _choices(self, stops: Sequence[float], later: Cells, throw: int) -> Sequence[Dice]:
        """The best dice to keep from each roll: all of them, where it is best to stop."""
        graph = self._graph
        if throw == self._throws or not later:
            return graph.rolls
        levels = zip(self._keeps(later, throw), graph.levels, strict=True)
        keeps = [list(zip(values, level, strict=True)) for values, level in levels]
        best = graph.best(keeps, list(zip(stops, graph.rolls, strict=True)))
        return [keep for _value, keep in best]

    def _first_rolls(self, turn: Turn) -> Sequence[float]:
        """What each first roll of a turn is worth."""
        return self._rolls(turn.cells, _open_after_reroll(turn), 1)

    def _rolls(
        self, now: Cells, later: Cells, throw: int, all_thrown: bool = True
    ) -> Sequence[float]:
        """What each roll is worth after the given throw."""
        stops = self._stops(now, throw, all_thrown)
        if throw == self._throws or not later:
            return stops
        return self._graph.best(self._keeps(later, throw), stops)

    def _keeps(self, cells: Cells, throw: int) -> Levels:
        """What each keep is worth after the given throw."""
        if (cells, throw) not in self._kept:
            nothing, *some = self._graph.means(self._rolls(cells, cells, throw + 1, False))
            if _any_needs_all_thrown(cells):
                nothing = self._graph.means(self._rolls(cells, cells, throw + 1))[0]
            self._kept[cells, throw] = [nothing, *some]
        return self._kept[cells, throw]

    def _stops(self, cells: Cells, throw: int, all_thrown: bool) -> Sequence[float]:
        """What each roll is worth in the best of `cells`."""
        key = cells, tuple(_equivalent_throw(cell, throw, all_thrown) for cell in cells)
        if key not in self._stopped:
            stops = _highest([self._by_roll(cell, throw, all_thrown) for cell in cells])
            for roll in self._jokers:
                entries = self.scorecard.entries(cells, roll, throw).items()
                stops[self._graph.place[roll]] = max(self.value_of_writing(*end) for end in entries)
            self._stopped[key] = stops
        return self._stopped[key]

    @property
    def _jokers(self) -> tuple[Dice, ...]:
        return (
            five_alike_rolls(self.scorecard.rules.dice)
            if self.scorecard.rules.later_yams_bonus
            else ()
        )

    def _by_roll(self, cell: Cell, throw: int, all_thrown: bool) -> Sequence[float]:
        key = cell, _equivalent_throw(cell, throw, all_thrown)
        if key not in self._payoffs:
            entries, places = self._outcomes(cell, throw, all_thrown)
            self._payoffs[key] = itemgetter(*places)(self._payoff(self.scorecard, cell, entries))
        return self._payoffs[key]

    def _outcomes(self, cell: Cell, throw: int, all_thrown: bool) -> Outcomes:
        """The outcomes of a box, as they would stand in this cell of the scorecard."""
        if not _equivalent_throw(cell, throw, all_thrown):
            return Outcomes((Entry(0),), (0,) * len(self._graph.rolls))
        made = outcomes(cell.box, self.scorecard.rules.dice, throw)
        if not cell.column.only_best and cell.box.section is not Section.MIDDLE:
            return made
        entries = tuple(self.scorecard.entry(cell, entry.points) for entry in made.entries)
        return Outcomes(entries, made.places)


def _equivalent_throw(cell: Cell, throw: int, all_thrown: bool) -> int:
    """The first throw that scores in `cell` as this one does, or 0 if this one cannot score."""
    can_score = all_thrown or cell.column.access is not Access.ALL_THROWN
    return min(throw, cell.box.settled_throw) if can_score else 0


def _any_needs_all_thrown(cells: Cells) -> bool:
    return any(cell.column.access is Access.ALL_THROWN for cell in cells)


def _open_after_reroll(turn: Turn) -> Cells:
    """The cells that stay open through a reroll."""
    return turn.open_after(2)


def _with_nominations(turn: Turn) -> list[Turn]:
    """The turn as it goes without a nomination, and with each that it allows."""
    cells = (cell for cell in turn.cells if cell.column.access is Access.NOMINATION)
    return [turn, *(Turn(turn.scorecard, (cell,), nominated=cell) for cell in cells)]


@cache
def _keeps_inside(roll: Dice) -> tuple[Dice, ...]:
    """The keeps that throw at least one die of a roll, largest first."""
    sizes = reversed(range(len(roll)))
    return tuple(dict.fromkeys(keep for size in sizes for keep in combinations(roll, size)))


def _highest(rows: Sequence[Sequence[float]]) -> list[float]:
    return list(map(max, *rows) if len(rows) > 1 else rows[0])
