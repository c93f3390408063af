"""Past games: those known only by their date, names and totals. See docs/formats.md."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import cache
from hashlib import sha256
from itertools import chain
from typing import Any, NamedTuple, Self
from unicodedata import normalize

from yams.errors import BadRecord, Refusal, quoted
from yams.formats.files import Contents
from yams.history.people import Merges, People, person_key
from yams.record import Fields, NamedRules
from yams.record.fields import MAX_TEXT
from yams.record.record import read_rules
from yams.rules import Rules

FIRST_YEAR = 1900
MAX_PLAYERS = 30
MAX_TOTAL = 99_999


class PastGame(NamedTuple):
    """A game from a paper notebook or a spreadsheet.

    >>> game = PastGame.from_data({"date": "2019-08-04", "players": ["Ana"], "totals": [245]})
    >>> game.day.year, game.totals, game.rules
    (2019, (245,), None)
    """

    id: str
    day: date
    players: tuple[str, ...]
    totals: tuple[int, ...]
    rules: Rules | None = None  # None if the sheet is not known.
    number: int = 0  # Of two games on one day, the later has the higher number.
    revision: int = 0  # How often it was corrected.

    @property
    def order(self) -> tuple[date, int]:
        """The key that sorts games as they were played."""
        return self.day, self.number

    def scores(self, person: Callable[[str], str]) -> tuple[tuple[str, int], ...]:
        """Each total, with the `person` that its name stands for, whatever the order of play."""
        return tuple(sorted(zip(map(person, self.players), self.totals, strict=True)))

    def checked(self) -> Self:
        """This game, unless its names and totals cannot be those of one."""
        if len(self.players) != len(self.totals) or not all(map(str.strip, self.players)):
            raise BadRecord("each total needs a name, and each name a total")
        if not 1 <= len(self.players) <= MAX_PLAYERS:
            raise BadRecord("a game needs the totals of 1 to {most} people", most=MAX_PLAYERS)
        if len(set(map(person_key, self.players))) < len(self.players):
            raise BadRecord("two players have the same name")
        if max(map(len, self.players)) > MAX_TEXT:
            raise BadRecord('"{key}" has text over {limit} characters', key="name", limit=MAX_TEXT)
        if abs(total := max(self.totals, key=abs)) > MAX_TOTAL:
            raise BadRecord("{text} is not a total", text=quoted(total))
        return self

    def to_data(self) -> dict[str, Any]:
        """The game as JSON's types. What has its default value is left out."""
        sheet = rules_data(self.rules) if self.rules else {}
        notes = {**sheet, "number": self.number, "revision": self.revision}
        return {
            "id": self.id,
            "date": self.day.isoformat(),
            "players": list(self.players),
            "totals": list(self.totals),
            **{key: note for key, note in notes.items() if note},
        }

    @classmethod
    def from_data(cls, data: object) -> Self:
        fields = Fields(data)
        fields.require("date", "players", "totals")
        text = fields.one("date", str, "")
        try:
            day = date.fromisoformat(text.strip())
        except ValueError:
            raise BadRecord("{text} is not a date", text=quoted(text)) from None
        return cls(
            fields.one("id", str, ""),
            day,
            tuple(normalize("NFC", name) for name in fields.many("players", str)),
            fields.many("totals", int),
            read_rules(fields) if fields.has("rules") or fields.has("sheet") else None,
            fields.one("number", int, 0),
            fields.one("revision", int, 0),
        ).checked()


def past_games_in(contents: Contents) -> list[PastGame]:
    """The past games of an export."""
    games = []
    for number, data in enumerate(contents.past_games, start=1):
        try:
            games.append(PastGame.from_data(data))
        except Refusal as why:
            raise BadRecord("past game {number}: {why}", number=number, why=why) from None
    return list(identified(games))


def check_day(day: date, today: date) -> None:
    """Refuse a date that must be a slip. Elsewhere in the world it may be tomorrow."""
    if day.year < FIRST_YEAR or (day - today).days > 1:
        raise BadRecord("a past game cannot be dated {date}", date=day)


def rules_data(rules: Rules) -> dict[str, Any]:
    """A sheet under the keys that a record has for it."""
    game, options = NamedRules.of(rules)
    return {"rules": game, "options": options} if game else {"sheet": rules.to_dict()}


def identified(games: Iterable[PastGame]) -> Iterator[PastGame]:
    """The games, each with an id. One that had none gets the same whenever its file is read."""
    times: Counter[str] = Counter()
    for game in games:
        if game.id:
            yield game
            continue
        text = json.dumps([str(game.day), game.scores(person_key)])
        times[text] += 1
        yield game._replace(id=sha256(f"{text} {times[text]}".encode()).hexdigest()[:16])


def news(
    given: Iterable[PastGame],
    stored: Iterable[PastGame],
    played: Iterable[PastGame] = (),
    merges: Merges | None = None,
) -> list[PastGame]:
    """What an import adds: games that are not here yet, and later corrections of those that are.

    A game is here if its id is, or else if a past or `played` game has the same date, people and
    totals. Each of those stands for one given game, so two equal games stay two.
    """
    people = People((), merges or {})
    person = cache(lambda name: person_key(people.name(name)))
    theirs, ours = {game.id: game for game in given}, {game.id: game for game in stored}
    others = chain(played, (game for game in ours.values() if game.id not in theirs))
    unmatched = Counter((game.day, game.scores(person)) for game in others)
    number = next_number(ours.values())
    added = []
    for game in sorted(theirs.values(), key=lambda game: game.order):
        if known := ours.get(game.id):
            if game.revision > known.revision:
                added.append(game._replace(number=known.number))
        elif unmatched and unmatched[facts := (game.day, game.scores(person))]:
            unmatched[facts] -= 1
        else:
            added.append(game._replace(number=number + len(added)))
    return added


def next_number(stored: Iterable[PastGame]) -> int:
    """The number that puts a game after all others of its day."""
    return 1 + max((game.number for game in stored), default=0)
