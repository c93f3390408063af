"""The choices that make a new game, and the ones remembered from last time."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from app.i18n import _
from app.settings import Settings
from app.words import level_name
from yams.dice import new_seed
from yams.errors import Refusal
from yams.levels import LEVELS
from yams.record import Record
from yams.rules import GAMES, Rules, rules_for

NAME_LENGTH = 30


@dataclass
class Seat:
    """A name left empty is made up when the game begins."""

    name: str = ""
    level: str | None = None


@dataclass
class Lineup:
    """It is stored as a record without moves, so that one reader checks both."""

    rules: Rules
    seats: list[Seat]
    real_dice: bool = False

    @classmethod
    def last(cls, settings: Settings) -> Self:
        with suppress(Refusal):
            record = Record.from_data(settings.get("lineup", {}))
            seats = [
                Seat(name, record.level(seat) if record.level(seat) in LEVELS else None)
                for seat, name in enumerate(record.players)
            ]
            return cls(rules_for(record.rules, record.options), seats, record.seed is None)
        return cls(GAMES["yams"], [Seat(settings.get("name", ""))])

    def remember(self, settings: Settings) -> None:
        typed = tuple(seat.name.strip() for seat in self.seats)
        own = next((name for at, name in enumerate(typed) if not self.level(at)), "")
        settings.set(lineup=self._record(typed, seed="").to_data())
        if own:
            settings.set(name=own)

    def level(self, seat: int) -> str | None:
        """The computer cannot throw real dice."""
        return None if self.real_dice else self.seats[seat].level

    def default_name(self, seat: int) -> str:
        level = self.level(seat)
        alike = [other for other in range(len(self.seats)) if self.level(other) == level]
        name = level_name(level) if level else _("Player")
        return f"{name} {alike.index(seat) + 1}" if len(alike) > 1 else name

    def record(self) -> Record:
        names = tuple(it.name.strip() or self.default_name(at) for at, it in enumerate(self.seats))
        if len({name.casefold() for name in names}) < len(names):
            raise Refusal("two players have the same name")
        return self._record(names, new_seed())

    def _record(self, names: tuple[str, ...], seed: str) -> Record:
        levels = tuple(map(self.level, range(len(names))))
        return Record(
            self.rules.name,
            names,
            options=self.rules.options,
            seed=None if self.real_dice else seed,
            levels=levels if any(levels) else (),
        )


def saved_rules(settings: Settings) -> dict[str, Rules]:
    """The house rules that were saved, by name. Any that this release cannot read are left be."""
    saved = {}
    stored: dict[str, object] = settings.get("house_rules", {})
    for name, entry in stored.items():
        match entry:
            case {"rules": str(game), "options": dict(options)}:
                with suppress(Refusal):
                    saved[name] = rules_for(game, options)
    return saved


def save_rules(settings: Settings, name: str, rules: Rules | None) -> None:
    """Keep house rules under a name or, given None, forget them."""
    stored: dict[str, object] = Settings().get("house_rules", settings.get("house_rules", {}))
    others = {key: entry for key, entry in stored.items() if key != name}
    entry = {name: {"rules": rules.name, "options": dict(rules.options)}} if rules else {}
    settings.set(house_rules=others | entry)
