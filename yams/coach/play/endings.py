"""The ways in which one of a scorecard's last two turns can end, and what each is worth."""

from collections.abc import Generator, Mapping, Sequence
from itertools import groupby, pairwise
from operator import itemgetter
from typing import TypeVar

from yams.coach.play import work
from yams.coach.turns.last import LastTurn
from yams.coach.turns.solver import Ending, Payoff
from yams.rules import Cell
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

T = TypeVar("T")
Steps = Generator[None, None, T]  # Short steps of work, and then its result.
Values = Mapping[Ending, Sequence[float]]  # What each ending is worth, by the throws saved.


def scorecards_after(turn: Turn) -> dict[Ending, Scorecard]:
    """The scorecard after each ending, with the most throws that the turn can save."""
    return {
        (cell, entry): turn.scorecard.write(cell, entry, turn.saved_after(1))
        for cell in turn.cells
        for entry in sorted(turn.possible_entries(cell), key=sum)
    }


def last_turns(turn: Turn) -> Steps[dict[Ending, LastTurn]]:
    """The last turn that follows each ending of the last but one."""
    lasts = {}
    for ending, scorecard in scorecards_after(turn).items():
        lasts[ending] = LastTurn(scorecard)
        yield
    return lasts


def sample(lasts: Mapping[Ending, LastTurn], allowed: int) -> list[Ending]:
    """As many endings as the work `allowed` solves, evenly spread, with each cell's extremes."""
    by_cell = [list(endings) for _cell, endings in groupby(lasts, key=itemgetter(0))]
    gaps = max(allowed // sum(work.to_solve(lasts[endings[-1]]) for endings in by_cell) - 1, 1)
    spread = (it[step * (len(it) - 1) // gaps] for it in by_cell for step in range(gaps + 1))
    return list(dict.fromkeys(spread))


def interpolated(known: Values, endings: Sequence[Ending]) -> Values:
    """The values of all the `endings`, on straight lines between those of a `sample` of them."""
    values = dict(known)
    places = [place for place, ending in enumerate(endings) if ending in known]
    for first, last in pairwise(places):
        low, high = endings[first], endings[last]
        for ending in endings[first + 1 : last]:
            share = (sum(ending[1]) - sum(low[1])) / (sum(high[1]) - sum(low[1]) or 1)
            pairs = zip(known[low], known[high], strict=True)
            values[ending] = [start + share * (end - start) for start, end in pairs]
    return values


def looking_up(values: Values) -> Payoff:
    """A payoff that looks up an ending, then the throws saved. A joker replaces one not there."""

    def payoff(scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> list[float]:
        rows = (values.get((cell, entry), [0]) for entry in entries)
        return [row[min(scorecard.saved_throws, len(row) - 1)] for row in rows]

    return payoff
