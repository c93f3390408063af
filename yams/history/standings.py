"""Standings: who has won how often, in all and against each other person."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import accumulate, combinations
from typing import NamedTuple

from yams.history.people import person_key
from yams.history.results import Result
from yams.history.statistics import HeadToHead, mean


class Standing(NamedTuple):
    """One person's line in the standings. A tie for first is a win for each."""

    name: str
    games: int
    wins: int
    best: int
    average: (
        float  # To one decimal place. Without games cut short by a served win, unless all were.
    )


def standings(games: Iterable[Result]) -> list[Standing]:
    """A line for each person: the most wins first, and then the higher average."""
    totals: defaultdict[str, list[int]] = defaultdict(list)
    whole: defaultdict[str, list[int]] = defaultdict(list)
    wins: Counter[str] = Counter()
    for game in games:
        for name in game.winners:
            wins[name] += 1
        for name, total in game.totals.items():
            totals[name].append(total)
            if game.served is None:
                whole[name].append(total)
    lines = (
        Standing(name, len(own), wins[name], max(own), round(mean(whole[name] or own), 1))
        for name, own in totals.items()
    )
    return sorted(lines, key=lambda line: (-line.wins, -line.average, person_key(line.name)))


def head_to_head(games: Iterable[Result]) -> dict[tuple[str, str], HeadToHead]:
    """For each two people who finished a game together, in either order, the score of the first."""
    outcomes = Counter(
        (one, other, (mine < theirs) - (mine > theirs))
        for game in games
        for (one, mine), (other, theirs) in combinations(game.merits.items(), 2)
    )
    return {
        (one, other): HeadToHead(
            *(outcomes[one, other, sign] + outcomes[other, one, -sign] for sign in (-1, 0, 1))
        )
        for first, second, _ in outcomes
        for one, other in [(first, second), (second, first)]
    }


class WinsByDay(NamedTuple):
    """The days of play, and how many games each person had won by the end of each."""

    days: list[str]
    wins: dict[str, list[int]]


def wins_by_day(games: Iterable[Result], names: Iterable[str]) -> WinsByDay:
    """The series of a plot, for these people. A game without a date is left out."""
    winners: defaultdict[str, list[str]] = defaultdict(list)
    for game in games:
        if game.started:
            winners[game.day] += game.winners
    days = sorted(winners)
    return WinsByDay(
        days, {name: list(accumulate(winners[day].count(name) for day in days)) for name in names}
    )
