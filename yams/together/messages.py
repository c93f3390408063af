"""What the phones tell each other, as JSON, before it is encrypted. See docs/protocol.md."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self
from unicodedata import normalize

from yams.errors import BadRecord
from yams.record import Fields
from yams.together.relays import MOST_RELAYS
from yams.together.steps import whole_turns

FORMAT = 2
NAME_LENGTH = 30
MOST_SEATS = 8
MOST_STEPS = 2_500  # More than one seat takes on the largest sheet.


@dataclass(frozen=True)
class Setup:
    """What the host decides. Once it has an opening the game has begun, and it never changes."""

    seats: int
    in_turns: bool = True
    keys: tuple[str, ...] = ()  # The players' public keys, in the order of play.
    names: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()  # The keys of guests whom the host has removed.
    invited: tuple[str, ...] = ()  # In a rematch, the names of its players, in the order of play.
    opening: str = ""  # The host's opening link. Without `ends`, it is the seed itself.
    ends: tuple[str, ...] = ()  # Each seat's chain's end. A player from version 1 has none.

    @classmethod
    def from_data(cls, data: object) -> Self:
        fields = Fields(data)
        setup = cls(
            seats=fields.one("seats", int, 0),
            in_turns=fields.one("in_turns", bool, True),
            keys=tuple(map(checked_key, fields.many("keys", str))),
            names=tuple(map(checked_name, fields.many("names", str))),
            refused=tuple(map(checked_key, fields.many("refused", str))),
            invited=tuple(map(checked_name, fields.many("invited", str))),
            opening=fields.one("opening", str, ""),
            ends=tuple(map(checked_key, fields.many("ends", str))),
        )
        count = len(setup.keys)
        if not len(set(setup.keys)) == count == len(setup.names) <= setup.seats <= MOST_SEATS:
            raise damaged()
        if len(setup.ends) not in (0, count):
            raise damaged()
        return setup


@dataclass(frozen=True)
class Post:
    """All that one seat has done. Each post replaces the one before, so none is ever missed."""

    name: str
    end: str = ""  # Of its hash chain.
    link: str = ""  # The latest that it has revealed.
    steps: str = ""
    held: int = 0  # A bit for each place.
    setup: Setup | None = None  # The host's alone.
    left: Mapping[str, int] = field(default_factory=dict)  # By key: how many of its steps count.
    resigned: bool = False
    rematch: Mapping[str, str] = field(default_factory=dict)  # By key: its sealed invitation.
    heard: tuple[int, ...] = ()  # For each seat, how many of its steps this one has.
    slow: tuple[str, ...] = ()  # The relays that have asked this seat for fewer events.
    rewrites: int = 0  # How often it has had to overrule an earlier post of its own.
    serial: int = 0  # Tells the later of two posts with the same steps.
    next_key: str = ""  # From version 1: the seat's public key in a rematch of that version.
    again: bool = False  # From version 1: it has begun that rematch.
    carried: Mapping[str, str] = field(default_factory=dict)  # From version 1: leavers' steps.

    @classmethod
    def from_data(cls, data: Any) -> Self:
        fields = Fields(data)
        steps = data.get("steps", "")  # It may be longer than `Fields` lets a text be.
        if not isinstance(steps, str) or len(steps) > MOST_STEPS:
            raise damaged()
        end, link, next_key = (fields.one(key, str, "") for key in ("end", "link", "next_key"))
        return cls(
            name=checked_name(fields.one("name", str, "")),
            end=end and checked_key(end),
            link=link and checked_key(link),
            steps=steps.encode(errors="replace").decode(),
            held=fields.one("held", int, 0),
            setup=Setup.from_data(fields.one("setup", dict, {})) if fields.has("setup") else None,
            left=_by_key(fields.one("left", dict, {}), int),
            resigned=fields.one("resigned", bool, False),
            rematch=_by_key(fields.one("rematch", dict, {}), str),
            heard=fields.many("heard", int)[:MOST_SEATS],
            slow=fields.many("slow", str)[:MOST_RELAYS],
            rewrites=fields.one("rewrites", int, 0),
            serial=fields.one("serial", int, 0),
            next_key=next_key and checked_key(next_key),
            again=fields.one("again", bool, False),
            carried=_by_key(fields.one("carried", dict, {}), str),
        )

    @cached_property
    def rank(self) -> tuple[object, ...]:
        """Its sort key: every phone keeps the highest of a seat's posts."""
        has_begun = bool(self.setup and self.setup.opening)
        turns = sum(1 for step in self.steps if whole_turns(step))
        progress = turns, self.resigned, len(self.steps), self.steps
        return has_begun, self.rewrites, progress, self.serial, repr(self)

    @cached_property
    def lasting(self) -> "Post":
        """What a relay must store of it. The rest matters only to someone who is watching."""
        turns = whole_turns(self.steps)
        return replace(self, steps=turns, link="", held=0, heard=(), slow=(), serial=0)

    def conflicts_with(self, other: "Post") -> bool:
        """Whether the two have gone different ways, as when a seat is played on two devices."""
        return not (self.steps.startswith(other.steps) or other.steps.startswith(self.steps))


def to_data(message: Post | Setup) -> dict[str, Any]:
    """A message as JSON's types. What is empty is left out, but for `in_turns`."""
    values = {name: getattr(message, name) for name in message.__dataclass_fields__}
    return {name: _plain(it) for name, it in values.items() if it or name == "in_turns"}


def _plain(value: object) -> object:
    if isinstance(value, Setup):
        return to_data(value)
    return list(value) if isinstance(value, tuple) else value


def _by_key(data: dict[str, Any], kind: type) -> dict[str, Any]:
    fields = Fields(data)
    if len(data) > MOST_SEATS:
        raise damaged()
    return {checked_key(key): fields.one(key, kind, kind()) for key in sorted(data)}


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
