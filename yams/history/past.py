"""Past games: those known only by their date, names and totals. See docs/formats.md."""

import json
from collections import Counter
from collections.abc import Iterable
from datetime import date
from hashlib import sha256
from typing import Any, NamedTuple, Self
from unicodedata import normalize

from yams.errors import BadRecord, Refusal, quoted
from yams.formats.files import Contents
from yams.record import Fields, NamedRules
from yams.record.record import read_rules
from yams.rules import Rules

MAX_PLAYERS = 30
MAX_TOTAL = 99_999

Facts = tuple[date, tuple[tuple[str, int], ...]]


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

    @property
    def facts(self) -> Facts:
        return facts(self.day, self.players, self.totals)

    def checked(self) -> Self:
        """This game, unless its names and totals cannot be those of one."""
        if len(self.players) != len(self.totals) or not all(map(str.strip, self.players)):
            raise BadRecord("each total needs a name, and each name a total")
        if not 1 <= len(self.players) <= MAX_PLAYERS:
            raise BadRecord("a game needs the totals of 1 to {most} people", most=MAX_PLAYERS)
        if len(set(map(str.casefold, self.players))) < len(self.players):
            raise BadRecord("two players have the same name")
        if abs(total := max(self.totals, key=abs)) > MAX_TOTAL:
            raise BadRecord("{text} is not a total", text=quoted(total))
        return self

    def to_data(self) -> dict[str, Any]:
        """The game as JSON's types. What has its default value is left out."""
        notes: dict[str, Any] = {"number": self.number, "revision": self.revision}
        if self.rules:
            game, options = NamedRules.of(self.rules)
            notes |= {"rules": game, "options": options, "sheet": not game and self.rules.to_dict()}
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
    return identified(games)


def facts(day: date, players: Iterable[str], totals: Iterable[int]) -> Facts:
    """What two accounts of one game have in common, in any order and letter case."""
    return day, tuple(sorted(zip(map(str.casefold, players), totals, strict=True)))


def identified(games: Iterable[PastGame]) -> list[PastGame]:
    """The games, each with an id. One that had none gets the same whenever its file is read."""
    times: Counter[str] = Counter()

    def new_id(game: PastGame) -> str:
        text = json.dumps(game.facts, default=str)
        times[text] += 1
        return sha256(f"{text} {times[text]}".encode()).hexdigest()[:16]

    return [game if game.id else game._replace(id=new_id(game)) for game in games]
