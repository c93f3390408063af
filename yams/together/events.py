"""Posts as Nostr events: signed (NIP-01), encrypted (NIP-44), and with an expiry (NIP-40)."""

import json
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, Self

from yams.errors import NewerFormat
from yams.record import Fields
from yams.together.chain import derived
from yams.together.messages import FORMAT, Post, damaged, parse, to_data

STORED = 36_513  # The kind of which a relay keeps the latest for each author and `d` tag.
LIVE = 26_513  # The kind that it only passes on.
DAY = 86_400
LIFETIME = 60 * DAY
MOST_CHARACTERS = 24_000  # In an event, as JSON. No game makes one of that size.


class Crypto(Protocol):
    """The signing and encryption that events need. Keys are 256 bits in hex; events are JSON."""

    def public_key(self, secret: str) -> str: ...

    def shared_key(self, secret: str, public_key: str) -> str:
        """The key that only the owners of these two can work out, or an empty text if none is."""

    def sign(self, event: str, secret: str) -> str:
        """The event with its `pubkey`, `id` and `sig`."""

    def verify(self, event: str) -> bool: ...

    def encrypt(self, text: str, key: str) -> str: ...

    def decrypt(self, text: str, key: str) -> str:
        """The plain text, or an empty one if it was not encrypted with this key."""


class Presence(StrEnum):
    """Whether a player has the game in sight."""

    AWAY = "away"
    HERE = "here"
    ARRIVED = "arrived"  # Here, and asking who else is.


class Event(NamedTuple):
    """A signed event, which any phone can pass on."""

    id: str
    author: str
    kind: int
    time: int  # It serves only to make a relay replace an event. Phones never order by it.
    tag: str
    expiration: str  # Empty in version 1.
    content: str
    signature: str

    def to_data(self) -> dict[str, Any]:
        signed = {"id": self.id, "pubkey": self.author, "sig": self.signature}
        return _unsigned(self.kind, self.time, self.tag, self.expiration, self.content) | signed

    @classmethod
    def from_data(cls, data: object) -> Self:
        match data:
            case {
                "id": str(event_id),
                "pubkey": str(author),
                "kind": int(kind),
                "created_at": int(time),
                "tags": [["d", str(tag)], *more],
                "content": str(content),
                "sig": str(signature),
            } if 0 <= time < 2**53:
                return cls(event_id, author, kind, time, tag, _expiration(more), content, signature)
        raise damaged()


class Letter(NamedTuple):
    """An event that is its author's own and of this game, and what it says."""

    event: Event
    post: Post | None  # None if it is in a newer format.
    presence: Presence = Presence.AWAY


class Codec:
    """Makes and reads the events of one game, for the seat that has the signing key `secret`."""

    def __init__(self, crypto: Crypto, key: str, secret: str) -> None:
        self._crypto, self._key, self._secret = crypto, key, secret
        self._author = crypto.public_key(secret)
        self.tag = self.tag_of("seat")
        # Each relay is sent the same events and sends the same, and signatures are slow.
        self.seal = lru_cache(maxsize=4)(self._seal)
        self.open = lru_cache(maxsize=32)(self._open)

    def tag_of(self, slot: str) -> str:
        return derived(self._key, f"tag:{slot}")[:32]

    def sealed(
        self, post: Post, time: int, presence: Presence = Presence.AWAY, kind: int = STORED
    ) -> Event:
        data = {"format": FORMAT, "presence": presence, **to_data(post)}
        return self.seal(json.dumps(data, ensure_ascii=False, separators=(",", ":")), time, kind)

    def text_of(self, event: Event, slot: str = "seat") -> str:
        """What an event says, or an empty text if it is foreign, forged or oversized."""
        text = json.dumps(event.to_data())
        is_ours = event.tag == self.tag_of(slot) and len(text) <= MOST_CHARACTERS
        if not (is_ours and self._crypto.verify(text)):
            return ""
        return self._crypto.decrypt(event.content, self._cipher_key(event.author, slot))

    def _seal(self, text: str, time: int, kind: int = STORED) -> Event:
        content = self._crypto.encrypt(text, self._cipher_key(self._author, "seat"))
        unsigned = json.dumps(_unsigned(kind, time, self.tag, str(time + LIFETIME), content))
        return Event.from_data(parse(self._crypto.sign(unsigned, self._secret)))

    def _open(self, event: Event) -> Letter | None:
        """The letter in an event, or None if the event has no text, or that is damaged."""
        try:
            fields = Fields(data := parse(self.text_of(event)))
            fields.check_format(FORMAT)
            return Letter(event, Post.from_data(data), Presence(fields.one("presence", str, "")))
        except NewerFormat:
            return Letter(event, None)
        except ValueError:
            return None

    def _cipher_key(self, author: str, slot: str) -> str:
        """An author's own cipher key, so that nobody can sign a copy of a message as theirs."""
        return derived(self._key, f"cipher:{slot}:{author}")


def _unsigned(kind: int, time: int, tag: str, expiration: str, content: str) -> dict[str, Any]:
    tags = [["d", tag], ["expiration", expiration]] if expiration else [["d", tag]]
    return {"kind": kind, "created_at": time, "tags": tags, "content": content}


def _expiration(tags: list[object]) -> str:
    match tags:
        case []:
            return ""
        case [["expiration", str(time)]]:
            return time
    raise damaged()
