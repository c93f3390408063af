"""A family's games, put in a browser's storage."""

import random
from datetime import date, timedelta

from app.storage.database import PAST
from app.storage.notebook import changes_to_keep
from yams.history.past import PastGame
from yams.rules import GAMES

FAMILY = ("Alexandra", "Maximilian", "Grand-mère", "Željko", "Bo")


def past(day, rules="yams", **totals):
    players, points = tuple(totals), tuple(totals.values())
    return PastGame("", date.fromisoformat(day), players, points, GAMES[rules])


def two_years(last, count=200, names=FAMILY):
    """Games once a week until the day `last`, of which one in five is Yamb."""
    chance = random.Random(1)
    for number in range(count):
        day = last - timedelta(weeks=(count - 1 - number) * 100 // count)
        rules, usual = ("yamb", 900) if number % 5 == 0 else ("yams", 210)
        players = chance.sample(names, chance.randint(3, len(names)))
        totals = {name: round(chance.gauss(usual, usual / 5)) for name in players}
        yield past(str(day), rules, **totals)


def keep(profile, games):
    stored = profile.database.stores[PAST]
    numbered = [it._replace(id=f"p{at}", number=at) for at, it in enumerate(games, len(stored))]
    stored |= {key: text for _store, key, text in changes_to_keep(numbered)}
