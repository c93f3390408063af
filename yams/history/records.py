"""The records of people who play together, and the games that set them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from yams.history.results import Result


class Kind(StrEnum):
    """What a record is for."""

    HIGHEST = "highest"  # Total.
    LOWEST = "lowest"  # In a game that no served win cut short.
    YAMS = "yams"  # The most in one game.
    RUN = "run"  # The most wins in a row, among the games that the person played to the end.


class Best(NamedTuple):
    """A record. It belongs to the first game that reached it, until another goes beyond."""

    value: int
    names: tuple[str, ...]  # Several, if they reached it in the same game.
    game: Result  # For a run, its last win.


class Broken(NamedTuple):
    """A record that a game set, and the one that stood before."""

    new: Best
    old: Best


def records(games: Sequence[Result]) -> dict[Kind, Best]:
    """The records of these games, which are given oldest first. One win is not yet a run."""
    found = {
        Kind.HIGHEST: _best(games, [game.totals for game in games], max),
        Kind.LOWEST: _best(games, [it.totals if it.served is None else {} for it in games], min),
        Kind.YAMS: _best(games, [game.yams for game in games], max),
        Kind.RUN: _best(games, list(_runs(games)), max),
    }
    least = {Kind.YAMS: 1, Kind.RUN: 2}
    return {
        kind: best
        for kind, best in found.items()
        if best and best.value >= least.get(kind, best.value)
    }


def broken_by(game: Result, games: Iterable[Result]) -> dict[Kind, Broken]:
    """The records of its sheet that `game` broke. The first of a kind breaks none."""
    sheet = game.rules.fingerprint
    so_far = takewhile(lambda other: other != game and other.started <= game.started, games)
    earlier = [other for other in so_far if other.rules.fingerprint == sheet]
    before, after = records(earlier), records([*earlier, game])
    return {kind: Broken(after[kind], old) for kind, old in before.items() if after[kind] != old}


def _best(
    games: Sequence[Result], figures: Sequence[Mapping[str, int]], pick: Callable[..., int]
) -> Best | None:
    """The record among the `figures` that each game gives its people."""
    bests = [pick(each.values()) if each else None for each in figures]
    if not (known := set(bests) - {None}):
        return None
    first = bests.index(value := pick(known))
    names = tuple(name for name, own in figures[first].items() if own == value)
    return Best(value, names, games[first])


def _runs(games: Iterable[Result]) -> Iterator[dict[str, int]]:
    """For each game, how many in a row each of its people has now won."""
    runs: dict[str, int] = {}
    for game in games:
        winners = game.winners
        now = {name: runs.get(name, 0) + 1 if name in winners else 0 for name in game.totals}
        runs |= now
        yield now
