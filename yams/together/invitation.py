"""An invitation: all that a phone needs to find a game and read it."""

from dataclasses import dataclass
from typing import Any, Self

from yams.record import Fields, Record
from yams.rules import Rules
from yams.together.chain import derived
from yams.together.messages import FORMAT, MOST_SEATS, checked_key, checked_name
from yams.together.relays import checked_relays


@dataclass(frozen=True)
class Invitation:
    """What lets a phone into a game: its only secret, apart from each seat's signing key."""

    key: str  # The messages' keys and tags derive from it.
    host: str  # The host's public key.
    relays: tuple[str, ...]
    rules: Rules
    names: tuple[str, ...] = ()  # The host's first, to show before any connection.
    version: int = FORMAT  # From 2, `key` is the end of the host's hash chain.

    @property
    def id(self) -> str:
        """The id of the room, and of its game once that is finished."""
        return derived(self.key, "id")[:16]

    def to_data(self) -> dict[str, Any]:
        game = Record(self.rules, ()).to_data()
        rules = {key: value for key, value in game.items() if key in ("rules", "options", "sheet")}
        relays = [relay.removeprefix("wss://") for relay in self.relays]
        keys = {"key": self.key, "host": self.host, "version": self.version}
        return keys | {"relays": relays, "names": list(self.names), **rules}

    @classmethod
    def from_data(cls, data: Any) -> Self:
        fields = Fields(data)
        return cls(
            key=checked_key(fields.one("key", str, "")),
            host=checked_key(fields.one("host", str, "")),
            relays=checked_relays(fields.many("relays", str)),
            rules=Record.from_data(data | {"players": ["", ""], "moves": []}).rules,
            names=tuple(map(checked_name, fields.many("names", str)[:MOST_SEATS])),
            version=fields.one("version", int, 1),
        )
