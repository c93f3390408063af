"""The best play of one turn, under any rules, given what each way of ending it is worth."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from yams.coach.turns.keeps import Levels, keep_graph
from yams.moves import Keep, Move, Nominate, Score
from yams.rules import Access, Box, Cell, Dice, Rules, Section
from yams.scorecard import Entry, Scorecard
from yams.turn import Reroll, Turn, five_alike_rolls

Cells = tuple[Cell, ...]
Ending = tuple[Cell, Entry]
Payoff = Callable[[Scorecard, Cell, Sequence[Entry]], Sequence[float]]
"""A function that gives the value of writing each of some entries in a scorecard's cell.

The scorecard's saved throws are those that the turn leaves.
"""

HORIZON = 45  # A turn is planned for so many throws at most, however many are saved.


class Finish(NamedTuple):
    """An ending, with the throw after which it is written."""

    cell: Cell
    entry: Entry
    throw: int

    @property
    def is_served(self) -> bool:
        """Whether it wins a game of several at once."""
        return self.throw == 1 and self.cell.box.served_wins and self.entry.points > 0


class Moment(NamedTuple):
    """All that matters of the throws made so far. Turns with different savings share moments."""

    throw: int  # Counted no further than any box tells throws apart.
    left: int
    all_thrown: bool = True


class Later(NamedTuple):
    """The cells that are open after a reroll."""

    of_some: Cells  # With none, there is no reroll.
    of_all: Cells


class Outcomes(NamedTuple):
    """The few different entries that a box can get, and which of them each roll gives."""

    entries: tuple[Entry, ...]
    places: tuple[int, ...]


@cache
def outcomes(box: Box, dice: int, throw: int) -> Outcomes:
    if throw > box.settled_throw:
        return outcomes(box, dice, box.settled_throw)
    graph, pick = keep_graph(dice), min if box.low_is_good else max
    points = [box.score(counted, throw) for counted in graph.levels[box.counted]]
    for downs in graph.downs[box.counted :]:  # A spare die is left out as suits the box best.
        points = [pick(points[place] for place in places) for places in zip(*downs, strict=True)]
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

    def __init__(self, scorecard: Scorecard, payoff: Payoff, served: float | None = None) -> None:
        """`served` is what a served win is worth, if that is not just its payoff."""
        self.scorecard = scorecard
        self._payoff, self._served = payoff, served
        rules = scorecard.rules
        self._graph = keep_graph(rules.dice)
        self._jokers = five_alike_rolls(rules.dice) if rules.later_yams_bonus else ()
        self._settled = max(map(_settled_throw, rules.boxes))
        self._unplanned = max(scorecard.saved_throws - HORIZON, 0)
        self._leaving = {scorecard.saved_throws: scorecard}
        self._payoffs: dict[tuple[Cell, int, int], Sequence[float]] = {}
        self._stopped: dict[object, Sequence[float]] = {}
        self._rolled: dict[object, Sequence[float]] = {}
        self._kept: dict[tuple[Later, Moment], Levels] = {}
        self._chosen: dict[tuple[Cells, Later, Moment], Sequence[Dice]] = {}

    def options(self, turn: Turn) -> dict[Move, float]:
        """What each legal move is worth: boxes, then nominations, then keeps from the largest."""
        options: dict[Move, float] = {
            Score(cell.name): self.value_of(Finish(cell, entry, turn.throw), turn)
            for cell, entry in turn.entries.items()
        }
        for cell in turn.nominations:
            may_reroll = turn.throw < turn.throws
            rerolls = self._rerolls(turn, Later((cell,), (cell,))).values() if may_reroll else ()
            options[Nominate(cell.box.name)] = max([options[Score(cell.name)], *rerolls])
        if not turn.awaits_roll and turn.reroll is Reroll.ALLOWED:
            rerolls_now = self._rerolls(turn, _later(turn))
            options.update((Keep(keep), value) for keep, value in rerolls_now.items())
        return options

    def value(self, turn: Turn) -> float:
        """What the turn is worth as it stands, at any moment of it, and with any throws saved."""
        if not turn.dice:
            rolls = list(map(self._first_rolls, _with_nominations(turn)))
            return self._graph.mean(_highest(rolls))
        if turn.kept is not None:
            return self._rerolls(turn, _later(turn))[tuple(sorted(turn.kept))]
        return max(self.options(turn).values())

    def value_of(self, finish: Finish, turn: Turn) -> float:
        """What it is worth to finish the turn in this way."""
        return self._values(finish.cell, (finish.entry,), self._moment(turn, finish.throw))[0]

    def finishes(self, turn: Turn) -> Mapping[Finish, float]:
        """The chance of each way in which the turn may finish, played at its best from here."""
        rolls: Mapping[Dice, float] = {tuple(sorted(turn.dice)): 1.0}
        throw, all_thrown = turn.throw, turn.all_thrown
        if turn.awaits_roll:
            all_thrown = not turn.kept
            rolls, throw = self._graph.thrown({tuple(sorted(turn.kept or ())): 1.0}), throw + 1
        may_nominate = throw == 1 and not turn.nominated
        finishes: dict[Finish, float] = defaultdict(float)
        for branch, share in self._branches(turn, rolls) if may_nominate else [(turn, rolls)]:
            self._follow(branch, {all_thrown: share}, throw, finishes)
        return finishes

    def endings(self, turn: Turn) -> Mapping[Ending, float]:
        """The same as `finishes`, whatever the throw."""
        return endings_of(self.finishes(turn))

    def _moment(self, turn: Turn, throw: int, *, all_thrown: bool = True) -> Moment:
        return Moment(min(throw, self._settled), turn.throws - throw, all_thrown)

    def _rerolls(self, turn: Turn, later: Later) -> dict[Dice, float]:
        """What each keep from the current dice is worth, with the `later` cells to play for."""
        values, place = self._keeps(later, self._moment(turn, turn.throw)), self._graph.place
        return {
            keep: values[len(keep)][place[keep]] for keep in keeps_inside(tuple(sorted(turn.dice)))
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
        rolls: Mapping[bool, Mapping[Dice, float]],
        throw: int,
        finishes: dict[Finish, float],
    ) -> None:
        """Add to `finishes` what comes of a throw's `rolls`, given by whether all were thrown."""
        graph, later = self._graph, _later(turn)
        keeps: dict[Dice, float] = defaultdict(float)
        for all_thrown, chances in rolls.items():
            cells = turn.open_after(throw, all_thrown=all_thrown)
            moment = self._moment(turn, throw, all_thrown=all_thrown)
            choices, stops = self._choices(cells, later, moment), {}
            for roll, chance in chances.items():
                if (keep := choices[graph.place[roll]]) == roll:
                    stops[roll] = chance
                else:
                    keeps[keep] += chance
            for ending, chance in self._written(cells, moment, stops).items():
                finishes[Finish(*ending, throw)] += chance
        following = {}
        if () in keeps and _rewards_all_thrown(later):
            following[True] = graph.thrown({(): keeps.pop(())})
        if keeps:
            following[False] = graph.thrown(keeps)
        if following:
            self._follow(turn, following, throw + 1, finishes)

    def _written(
        self, cells: Cells, moment: Moment, rolls: Mapping[Dice, float]
    ) -> Mapping[Ending, float]:
        """The chance of each ending, if each of `rolls` is written in the best way."""
        payoffs = list(zip(*(self._by_roll(cell, moment) for cell in cells), strict=True))
        made = [self._outcomes(cell, moment) for cell in cells]
        endings: dict[Ending, float] = defaultdict(float)
        for roll, chance in rolls.items():
            if roll in self._jokers:
                values = self._as_joker(cells, roll, moment)
                endings[max(values, key=values.__getitem__)] += chance
            else:
                place = self._graph.place[roll]
                best = payoffs[place].index(max(payoffs[place]))
                endings[cells[best], made[best].entries[made[best].places[place]]] += chance
        return endings

    def _choices(self, now: Cells, later: Later, moment: Moment) -> Sequence[Dice]:
        """The best dice to keep from each roll: all of them, where it is best to stop."""
        graph = self._graph
        if self._must_stop(later, moment):
            return graph.rolls
        if (key := (now, later, moment)) not in self._chosen:
            levels = zip(self._keeps(later, moment), graph.levels, strict=True)
            keeps = [list(zip(values, level, strict=True)) for values, level in levels]
            best = graph.best(keeps, list(zip(self._stops(now, moment), graph.rolls, strict=True)))
            self._chosen[key] = [keep for _value, keep in best]
        return self._chosen[key]

    def _must_stop(self, later: Later, moment: Moment) -> bool:
        return moment.left <= self._unplanned or not later.of_some

    def _first_rolls(self, turn: Turn) -> Sequence[float]:
        """What each first roll of a turn is worth."""
        return self._rolls(turn.cells, _later(turn), self._moment(turn, 1))

    def _rolls(self, now: Cells, later: Later, moment: Moment) -> Sequence[float]:
        """What each roll is worth at a moment."""
        if self._must_stop(later, moment):
            return self._stops(now, moment)
        if (
            key := (self._stops_key(now, moment), later, moment.throw, moment.left)
        ) not in self._rolled:
            self._rolled[key] = self._graph.best(
                self._keeps(later, moment), self._stops(now, moment)
            )
        return self._rolled[key]

    def _keeps(self, later: Later, moment: Moment) -> Levels:
        """What each keep is worth at a moment."""
        throw = min(moment.throw + 1, max(_settled_throw(cell.box) for cell in later.of_all))
        following = Moment(throw, moment.left - 1, all_thrown=False)
        if (key := (later, following)) not in self._kept:
            nothing, *some = self._graph.means(self._rolls(later.of_some, later, following))
            if _rewards_all_thrown(later):
                fresh = following._replace(all_thrown=True)
                nothing = [self._graph.mean(self._rolls(later.of_all, later, fresh))]
            self._kept[key] = [nothing, *some]
        return self._kept[key]

    def _stops(self, cells: Cells, moment: Moment) -> Sequence[float]:
        """What each roll is worth in the best of `cells`."""
        if (key := self._stops_key(cells, moment)) not in self._stopped:
            stops = _highest([self._by_roll(cell, moment) for cell in cells])
            for roll in self._jokers:
                stops[self._graph.place[roll]] = max(self._as_joker(cells, roll, moment).values())
            self._stopped[key] = stops
        return self._stopped[key]

    def _stops_key(self, cells: Cells, moment: Moment) -> object:
        return cells, tuple(_equivalent_throw(cell, moment) for cell in cells), self._saved(moment)

    def _as_joker(self, cells: Cells, roll: Dice, moment: Moment) -> dict[Ending, float]:
        """What each way of writing five alike is worth. They may be a later Yams."""
        entries = self.scorecard.entries(cells, roll, moment.throw).items()
        return {(cell, entry): self._values(cell, (entry,), moment)[0] for cell, entry in entries}

    def _by_roll(self, cell: Cell, moment: Moment) -> Sequence[float]:
        key = cell, _equivalent_throw(cell, moment), self._saved(moment)
        if key not in self._payoffs:
            entries, places = self._outcomes(cell, moment)
            self._payoffs[key] = itemgetter(*places)(self._values(cell, entries, moment))
        return self._payoffs[key]

    def _values(self, cell: Cell, entries: Sequence[Entry], moment: Moment) -> Sequence[float]:
        """What it is worth to write each of `entries` at a moment."""
        if (saved := self._saved(moment)) not in self._leaving:
            self._leaving[saved] = replace(self.scorecard, saved_throws=saved)
        values = self._payoff(self._leaving[saved], cell, entries)
        if self._served is None or not cell.box.served_wins:
            return values
        are_served = (Finish(cell, entry, moment.throw).is_served for entry in entries)
        return [self._served if wins else it for wins, it in zip(are_served, values, strict=True)]

    def _saved(self, moment: Moment) -> int:
        return moment.left if self.scorecard.rules.saved_throws else 0

    def _outcomes(self, cell: Cell, moment: Moment) -> Outcomes:
        """The outcomes of a box, as they would stand in this cell of the scorecard."""
        if not _equivalent_throw(cell, moment):
            return Outcomes((Entry(0),), (0,) * len(self._graph.rolls))
        made = outcomes(cell.box, self.scorecard.rules.dice, moment.throw)
        if not cell.column.only_best and cell.box.section is not Section.MIDDLE:
            return made
        entries = tuple(self.scorecard.entry(cell, entry.points) for entry in made.entries)
        return Outcomes(entries, made.places)


def most_saved(rules: Rules) -> int:
    """The most saved throws that a turn can have, and plan for."""
    return min((rules.throws - 1) * (len(rules.cells) - 1), HORIZON) if rules.saved_throws else 0


def endings_of(finishes: Mapping[Finish, float]) -> Mapping[Ending, float]:
    """The chance of each ending, after whichever throw."""
    endings: dict[Ending, float] = defaultdict(float)
    for (cell, entry, _throw), chance in finishes.items():
        endings[cell, entry] += chance
    return endings


@cache
def _settled_throw(box: Box) -> int:
    """The first throw from which all count the same in a box."""
    return max(box.settled_throw, 2 if box.served_wins else 1)


def _equivalent_throw(cell: Cell, moment: Moment) -> int:
    """The first throw that counts in `cell` as this one does, or 0 if this one cannot score."""
    can_score = moment.all_thrown or cell.column.access is not Access.ALL_THROWN
    return min(moment.throw, _settled_throw(cell.box)) if can_score else 0


def _rewards_all_thrown(later: Later) -> bool:
    """Whether a throw of every die scores in some cell that other throws do not."""
    return later.of_all != later.of_some or any(
        cell.column.access is Access.ALL_THROWN for cell in later.of_some
    )


def _later(turn: Turn) -> Later:
    return Later(turn.open_after(2), turn.open_after(2, all_thrown=True))


def _with_nominations(turn: Turn) -> list[Turn]:
    """The turn as it goes without a nomination, and with each that it allows."""
    cells = (cell for cell in turn.cells if cell.column.access is Access.NOMINATION)
    return [turn, *(Turn(turn.scorecard, (cell,), nominated=cell) for cell in cells)]


@cache
def keeps_inside(roll: Dice) -> tuple[Dice, ...]:
    """The keeps that throw at least one die of a roll, largest first."""
    sizes = reversed(range(len(roll)))
    return tuple(dict.fromkeys(keep for size in sizes for keep in combinations(roll, size)))


def _highest(rows: Sequence[Sequence[float]]) -> list[float]:
    highest = list(rows[0])
    for row in rows[1:]:  # Calling `max` would take far longer.
        highest = [a if a > b else b for a, b in zip(highest, row, strict=True)]  # noqa: FURB136
    return highest
