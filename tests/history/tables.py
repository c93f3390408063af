"""Finished games between people, made from their totals."""

from tests.positions import played
from yams.history.results import Result
from yams.history.summary import Summary
from yams.rules import GAMES

SOLO = Summary.of(played())


def summary(totals, **fields):
    seats = {"levels": [None] * len(totals), "points": [[0] * 13] * len(totals)}
    return SOLO._replace(players=list(totals), totals=list(totals.values()), **seats | fields)


def game(totals, **fields):
    return Result("", "", GAMES["yams"], totals)._replace(**fields)


def evening(*tables):
    """Games played one after the other."""
    return [
        game(totals, id=str(at), started=f"2026-03-14T20:{at:02}:00+01:00")
        for at, totals in enumerate(tables)
    ]
