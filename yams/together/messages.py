"""What the phones tell each other, as JSON, before it is encrypted. See docs/formats.md."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, TypeAlias
from unicodedata import normalize

from yams.errors import BadRecord
from yams.record import Fields

FORMAT = 1
NAME_LENGTH = 30
MOST_SEATS = 8
MOST_STEPS = 2_500  # More than one seat takes on the largest sheet.


@dataclass(frozen=True)
class Post:
    """All that one seat has done. Each post replaces the one before, so none is ever missed."""

    SLOT: ClassVar[str] = "post"

    name: str
    next_key: str  # The public key that this seat would have in a rematch.
    steps: str = ""
    held: int = 0  # A bit for each place.
    again: bool = False  # Whether it asks for a rematch.
    serial: int = 0  # Tells the later of two posts with the same steps.

    @classmethod
    def from_data(cls, data: Any) -> Self:
        fields = Fields(data)
        steps = data.get("steps", "")  # It may be longer than `Fields` lets a text be.
        if not isinstance(steps, str) or len(steps) > MOST_STEPS:
            raise damaged()
        return cls(
            name=checked_name(fields.one("name", str, "")),
            next_key=checked_key(fields.one("next_key", str, "")),
            steps=steps.encode(errors="replace").decode(),
            held=fields.one("held", int, 0),
            again=fields.one("again", bool, False),
            serial=fields.one("serial", int, 0),
        )


@dataclass(frozen=True)
class Setup:
    """What the host decides. Once it has a seed the game has begun, and only `left` changes."""

    SLOT: ClassVar[str] = "setup"

    seats: int
    in_turns: bool = True
    keys: tuple[str, ...] = ()  # The players' public keys, in the order of play.
    names: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()  # The keys of guests whom the host has removed.
    seed: str = ""
    left: Mapping[str, int] = field(default_factory=dict)  # By key: how many of its steps count.
    serial: int = 0

    @classmethod
    def from_data(cls, data: object) -> Self:
        fields = Fields(data)
        left = Fields(fields.one("left", dict, {}))
        keys = tuple(map(checked_key, fields.many("keys", str)))
        setup = cls(
            seats=fields.one("seats", int, 0),
            in_turns=fields.one("in_turns", bool, True),
            keys=keys,
            names=tuple(map(checked_name, fields.many("names", str))),
            refused=tuple(map(checked_key, fields.many("refused", str))),
            seed=fields.one("seed", str, ""),
            left={key: left.one(key, int, 0) for key in keys if left.has(key)},
            serial=fields.one("serial", int, 0),
        )
        if not len(set(keys)) == len(keys) == len(setup.names) <= setup.seats <= MOST_SEATS:
            raise damaged()
        return setup

    def follows(self, earlier: "Setup") -> bool:
        """Whether this may take the place of `earlier`."""
        if not earlier.seed:
            return bool(self.seed) or rank(self) > rank(earlier)
        fixed = [(one.seed, one.in_turns, one.keys, one.names) for one in (self, earlier)]
        return fixed[0] == fixed[1] and self.left.items() > earlier.left.items()


@dataclass(frozen=True)
class Presence:
    """Whether a player has the game in sight."""

    SLOT: ClassVar[str] = "presence"

    here: bool

    @classmethod
    def from_data(cls, data: object) -> Self:
        return cls(Fields(data).one("here", bool, False))


Message: TypeAlias = Post | Setup | Presence
KINDS: Mapping[str, type[Message]] = {kind.SLOT: kind for kind in (Post, Setup, Presence)}


def rank(message: Post | Setup) -> tuple[int, str]:
    """A message's sort key: later is higher, and every phone orders two made at once alike."""
    return message.serial, repr(message)


def fields_of(message: Message) -> dict[str, Any]:
    """A message as JSON's types."""
    fields = vars(message).items()
    return {key: list(value) if isinstance(value, tuple) else value for key, value in fields}


def write_message(message: Message) -> str:
    data = {"format": FORMAT, **fields_of(message)}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def read_message(slot: str, text: str) -> Message:
    """Parse a message. A later format is a `NewerFormat`, and any damage a ValueError."""
    data = parse(text)
    Fields(data).check_format()
    return KINDS[slot].from_data(data)


def parse(text: str) -> Any:
    """Parse JSON from another phone or a relay. Any damage is a ValueError."""
    try:
        return json.loads(text)
    except RecursionError:
        raise damaged() from None


def checked_key(text: str) -> str:
    if len(text) != 64 or text.strip("0123456789abcdef"):
        raise damaged()
    return text


def checked_name(text: str) -> str:
    return normalize("NFC", text.encode(errors="replace").decode())[:NAME_LENGTH]


def damaged() -> BadRecord:
    return BadRecord("it is damaged")
