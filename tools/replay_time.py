"""Time a move on one column and on twelve, early in a game and late. It takes a few seconds."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, reduce
from time import process_time
from timeit import timeit
from typing import Any, NamedTuple

from yams import Match, Record, Rules
from yams.rules import rules_for

REPEATS = 15
LIMIT = 1.5  # The most that a move on twelve columns may cost, beside one on a single column.

_ALL_KINDS: dict[str, Any] = rules_for(
    "yamb-classic", dict.fromkeys(["hand", "outward", "inward", "directed"], True)
).to_dict() | {"name": "Twelve", "options": None}
TWELVE_COLUMNS = Rules.from_dict(
    _ALL_KINDS | {"columns": [*_ALL_KINDS["columns"], *({"name": name} for name in "abcd")]}
)
ONE_COLUMN = Rules.from_dict(_ALL_KINDS | {"columns": None})


class Job(NamedTuple):
    """Something to measure, and how many moves it plays."""

    run: Callable[[], object]
    moves: int


class Comparison(NamedTuple):
    """Two jobs whose moves should cost about the same."""

    name: str
    base: Job
    other: Job


def random_game(rules: Rules) -> Record:
    """A whole game of two players, who reroll whenever they may. It is the same every time."""
    chance, match = random.Random(0), Match.of(Record(rules, ("Ana", "Bo"), seed="pips"))
    while not match.game.over:
        if match.can_roll:
            match = match.roll()
        else:
            match = match.play(f"score {chance.choice(list(match.game.turn.entries))}")
    return match.record


def playing(record: Record, start: int, stop: int) -> Job:
    """The job of giving a stretch of a record's moves to `Match.play`."""
    before = Match.of(replace(record, moves=record.moves[:start]))
    return Job(partial(reduce, Match.play, record.moves[start:stop], before), stop - start)


def comparisons() -> Iterator[Comparison]:
    narrow, wide = random_game(ONE_COLUMN), random_game(TWELVE_COLUMNS)
    few, many = len(narrow.moves), len(wide.moves)
    for replay in (Record.replay, Match.of):
        jobs = Job(partial(replay, narrow), few), Job(partial(replay, wide), many)
        yield Comparison(f"{replay.__qualname__}: one column, twelve", *jobs)
    yield Comparison(
        "Match.play: one column, twelve", playing(narrow, 0, few), playing(wide, 0, many)
    )
    yield Comparison(
        "Match.play on twelve: early, late", playing(wide, 0, few), playing(wide, many - few, many)
    )


def measure() -> Iterator[tuple[str, float, float]]:
    """Each comparison's name, and the microseconds that a move takes in each of its jobs."""
    for name, *jobs in comparisons():
        rounds = [[_microseconds(job) for job in jobs] for _ in range(REPEATS)]
        base, other = map(min, zip(*rounds, strict=True))
        yield name, base, other


def _microseconds(job: Job) -> float:
    """The processor time of one move, over a thousand or more, with the collector running."""
    runs = 1 + 1000 // job.moves
    return 1e6 * timeit(job.run, "gc.enable()", process_time, runs) / (runs * job.moves)


def main() -> None:
    for name, base, other in measure():
        print(f"{name:36} {base:6.1f} µs {other:6.1f} µs {other / base:5.2f}× (at most {LIMIT}×)")


if __name__ == "__main__":
    main()
