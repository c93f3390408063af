"""The results of finished games between people, which standings and records are made from."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter, ge
from sys import maxsize
from typing import NamedTuple

from yams.history.past import PastGame
from yams.history.people import Merges, People
from yams.history.summary import Summary
from yams.rules import GAMES, Rules, is_built_in
from yams.scorecard import Scorecard


class Result(NamedTuple):
    """A finished game of two or more people. Computers are left out of it."""

    id: str
    started: str  # The local time, in ISO 8601. Noon for a past game, and empty if not known.
    rules: Rules
    totals: Mapping[str, int]  # Of each person who played to the end, in the order of the seats.
    yams: Mapping[str, int] = {}  # How many each of those wrote, where the boxes are known.
    left: tuple[str, ...] = ()  # Those who left early. The game does not count for them.
    is_past: bool = False  # It was entered as totals alone.
    served: str | None = None  # Who cut it short with a served win, be it a computer.

    @property
    def day(self) -> str:
        """The local date, as 2026-03-14, or empty."""
        return self.started[:10]

    @property
    def merits(self) -> Mapping[str, int]:
        """What decides who beat whom: the totals, with a served win above any."""
        if self.served is None:
            return self.totals
        return {name: maxsize if name == self.served else it for name, it in self.totals.items()}

    @property
    def winners(self) -> list[str]:
        best = max((merits := self.merits).values())
        return [name for name, merit in merits.items() if merit == best]


def results(
    games: Iterable[Summary],
    past: Iterable[PastGame] = (),
    merges: Merges | None = None,
    unnamed: str = "Player",
) -> list[Result]:
    """The games that count, the oldest first, with one name for each person.

    A past game whose sheet is not known counts with the sheet that is played most.
    """
    shared = (game for game in games if game.over and game.levels.count(None) > 1)
    games = sorted(shared, key=attrgetter("started", "id"))
    past = sorted((game for game in past if len(game.players) > 1), key=attrgetter("order"))
    used = chain.from_iterable(map(attrgetter("players"), chain(games, past)))
    people = People(used, merges or {}, unnamed)
    found = [result for game in games if (result := _played(game, people)).totals]
    sheets = Counter([game.rules for game in found] + [game.rules for game in past if game.rules])
    usual = max(sheets, key=sheets.__getitem__, default=GAMES["yams"])
    found += [_past(game, people, usual) for game in past]
    return sorted(found, key=attrgetter("started"))


def by_sheet(games: Iterable[Result]) -> dict[Rules, list[Result]]:
    """The games of each way of playing, whatever its name. The one played last comes first."""
    groups: dict[str, list[Result]] = {}
    for game in games:
        groups.setdefault(game.rules.fingerprint, []).append(game)
    latest_first = sorted(groups.values(), key=lambda group: group[-1].started, reverse=True)
    return {_named_rules(group): group for group in latest_first}


def _named_rules(games: Sequence[Result]) -> Rules:
    """Of rules that play alike, the built-in ones, or else the latest."""
    return next(filter(is_built_in, (game.rules for game in games)), games[-1].rules)


def _played(game: Summary, people: People) -> Result:
    rules, names, left = game.ruleset, people.at_table(game.players, game.levels), game.left or ()
    least, totals, yams = _points_of_a_yams(rules), {}, {}
    for seat, name in enumerate(names):
        if not game.levels[seat] and seat not in left:
            totals[name] = game.totals[seat]
            yams[name] = sum(map(ge, game.points[seat], least))
            if rules.later_yams_bonus and (later := _later_yams(game, seat)):
                yams[name] = max(yams[name], 1 + later)
    gone = tuple(names[seat] for seat in left if not game.levels[seat]) if left else ()
    served = None if game.served is None else names[game.served]
    return Result(game.id, game.started, rules, totals, yams, gone, served=served)


def _past(game: PastGame, people: People, usual: Rules) -> Result:
    totals = dict(zip(people.at_table(game.players), game.totals, strict=True))
    return Result(game.id, f"{game.day}T12:00:00", game.rules or usual, totals, is_past=True)


def _later_yams(game: Summary, seat: int) -> int:
    """How many Yams earned the bonus for a later one, which is in the total and in no box."""
    rules, points, total = game.ruleset, game.points[seat], game.totals[seat]
    if total - sum(points) < rules.later_yams_bonus and not rules.middle_boxes:
        return 0  # As most are, and adding up a scorecard is slow.
    boxes = Scorecard(rules, dict(zip(rules.cells.values(), points, strict=True)))
    return (total - boxes.total) // rules.later_yams_bonus


@lru_cache(maxsize=64)
def _points_of_a_yams(rules: Rules) -> list[int]:
    """For each cell, the least points that only five alike can score there."""
    boxes = (cell.box for cell in rules.cells.values())
    return [5 * box.face if box.face else 1 if box.is_five_alike else maxsize for box in boxes]
