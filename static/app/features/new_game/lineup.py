"""The players of a new game, and those stored from last time."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Self

from app.core.modes import Computer, Mode, Person, Seat, seat_at
from app.core.value import Value
from app.shared.opponents import opponent_name
from app.shared.players import check_names_differ
from app.storage.settings import NAME, Setting, Settings
from app.text.i18n import _
from yams.coach.play.levels import LEVELS
from yams.errors import Refusal
from yams.match import Match
from yams.record import Record
from yams.rules import Rules

LINEUP = Setting[dict[str, object]]("lineup", {})
PLAYERS = Setting[list[object]]("players", [])  # As they were left, if no game was begun with them.


class Player(Value):
    """A name and who plays under it. An empty name is made up when the game begins."""

    name: str
    seat: Seat

    def to_data(self) -> object:
        return [self.name, self.seat.level if isinstance(self.seat, Computer) else None]


UNNAMED = Player("", Person())


class Lineup(Value):
    """Rules, players and mode. It is stored as a record without moves, and checked as one."""

    rules: Rules
    players: tuple[Player, ...]
    mode: Mode = Mode.SEEDED

    @classmethod
    def last_begun(cls, rules: Rules, settings: Settings) -> Self:
        """The players and dice of the last line-up that began a game, or else one person."""
        lineup = cls(rules, (UNNAMED,))
        with suppress(Refusal):
            record = Record.from_data(settings[LINEUP])
            players = (
                Player(name, seat_at(record, at) if record.level(at) in LEVELS else Person())
                for at, name in enumerate(record.players)
            )
            lineup = cls(rules, tuple(players), Mode.of(record.seed))
        return lineup._with_owner(settings[NAME])

    @classmethod
    def again(cls, rules: Rules, settings: Settings, on_table: Match) -> Self:
        """The last line-up. After a game on the pad, its people, with the next one starting."""
        lineup, record = cls.last_begun(rules, settings), on_table.record
        if not (lineup.mode.has_real_dice and record.seed is None and on_table.game.over):
            return lineup
        names = record.rematch("").players
        return replace(lineup, players=tuple(Player(name, Person()) for name in names))

    @classmethod
    def for_friends(cls, rules: Rules, settings: Settings) -> Self:
        """The players as they were left, and at least two, but not one and a computer."""
        left = cls._as_left(rules, settings)
        players, people = left.players, left.people
        if len(people) == 1 and len(players) == 2 and not settings[PLAYERS]:
            players = people
        return cls(rules, players if len(players) > 1 else (*players, UNNAMED))

    @classmethod
    def for_real_dice(cls, rules: Rules, settings: Settings) -> Self:
        """The people as they were left. The computer cannot throw real dice."""
        return cls(rules, cls._as_left(rules, settings).people or (UNNAMED,), Mode.PAD)

    @classmethod
    def _as_left(cls, rules: Rules, settings: Settings) -> Self:
        if left := tuple(_read_players(settings[PLAYERS][: Rules.max_players])):
            return cls(rules, left)._with_owner(settings[NAME])
        return cls.last_begun(rules, settings)

    def _with_owner(self, name: str) -> Self:
        """The line-up with this name for its only person, if they have none."""
        if self.seats.count(Person()) != 1 or self.only_name:
            return self
        return self.with_player(self.seats.index(Person()), Player(name, Person()))

    def to_data(self) -> dict[str, object]:
        return self._record(self._typed_names, seed="").to_data()

    def with_player(self, at: int, player: Player | None) -> Self:
        """The line-up with a player replaced, added at the end or, given None, removed."""
        players = (*self.players[:at], *filter(None, [player]), *self.players[at + 1 :])
        return replace(self, players=players)

    @property
    def seats(self) -> list[Seat]:
        return [player.seat for player in self.players]

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if isinstance(player.seat, Person))

    @property
    def is_solo(self) -> bool:
        """Whether Solo gives the same game."""
        return self.seats == [Person()] and not self.mode.has_real_dice

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name or self.default_name(at) for at, name in enumerate(self._typed_names))

    @property
    def only_name(self) -> str:
        """The name typed for the only person. With several people, it is empty."""
        seats = self.seats
        return self._typed_names[seats.index(Person())] if seats.count(Person()) == 1 else ""

    def default_name(self, at: int) -> str:
        seats = self.seats
        seat = seats[at]
        name = opponent_name(seat.level) if isinstance(seat, Computer) else _("Player")
        return f"{name} {seats[: at + 1].count(seat)}" if seats.count(seat) > 1 else name

    def record(self, seed: str) -> Record:
        check_names_differ(self.names)
        return self._record(self.names, seed)

    @property
    def _typed_names(self) -> tuple[str, ...]:
        return tuple(player.name.strip() for player in self.players)

    def _record(self, names: tuple[str, ...], seed: str) -> Record:
        levels = tuple(seat.level if isinstance(seat, Computer) else None for seat in self.seats)
        return Record(
            self.rules,
            names,
            seed=None if self.mode.has_real_dice else seed,
            levels=levels if any(levels) else (),
        )


def _read_players(entries: list[object]) -> Iterator[Player]:
    for entry in entries:
        match entry:
            case [str(name), level]:
                yield Player(name, Computer(level) if level in LEVELS else Person())
