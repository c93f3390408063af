"""Messages as Nostr events: kind 30078 (NIP-78), signed (NIP-01) and encrypted (NIP-44)."""

import json
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, Self

from yams.errors import NewerFormat
from yams.together.invitation import derived
from yams.together.messages import KINDS, Message, damaged, parse, read_message, write_message

KIND = 30078  # A relay keeps only the latest of these for each author and `d` tag.
MOST_CHARACTERS = 16_000  # In an event, as JSON. No game makes one of half that.


class Crypto(Protocol):
    """The signing and encryption that events need. Keys are 256 bits in hex; events are JSON."""

    def public_key(self, secret: str) -> str: ...

    def sign(self, event: str, secret: str) -> str:
        """The event with its `pubkey`, `id` and `sig`."""

    def verify(self, event: str) -> bool: ...

    def encrypt(self, text: str, key: str) -> str: ...

    def decrypt(self, text: str, key: str) -> str:
        """The plain text, or an empty one if it was not encrypted with this key."""


class Event(NamedTuple):
    """A signed event, which any phone can pass on."""

    id: str
    author: str
    time: int  # It serves only to make a relay replace an event. Phones never order by it.
    tag: str
    content: str
    signature: str

    def to_data(self) -> dict[str, Any]:
        signed = {"id": self.id, "pubkey": self.author, "sig": self.signature}
        return _unsigned(self.time, self.tag, self.content) | signed

    @classmethod
    def from_data(cls, data: object) -> Self:
        match data:
            case {
                "id": str(event_id),
                "pubkey": str(author),
                "created_at": int(time),
                "tags": [["d", str(tag)]],
                "content": str(content),
                "sig": str(signature),
            } if 0 <= time < 2**53:
                return cls(event_id, author, time, tag, content, signature)
        raise damaged()


class Letter(NamedTuple):
    """An event that is its author's own and of this game, and what it says."""

    event: Event
    slot: str
    message: Message | None  # None if it is in a newer format.


class Codec:
    """Makes and reads the events of one game, for the seat that has the signing key `secret`."""

    def __init__(self, crypto: Crypto, key: str, secret: str) -> None:
        self._crypto, self._key, self._secret = crypto, key, secret
        self._author = crypto.public_key(secret)
        self.tags = {slot: derived(key, f"tag:{slot}")[:32] for slot in KINDS}
        # Each relay is sent the same events and sends the same, and signatures are slow.
        self.seal = lru_cache(maxsize=4)(self._seal)
        self.open = lru_cache(maxsize=32)(self._open)

    def _seal(self, slot: str, text: str, time: int) -> Event:
        content = self._crypto.encrypt(text, self._cipher_key(self._author, slot))
        unsigned = json.dumps(_unsigned(time, self.tags[slot], content))
        return Event.from_data(parse(self._crypto.sign(unsigned, self._secret)))

    def sealed(self, message: Message, time: int) -> Event:
        return self.seal(message.SLOT, write_message(message), time)

    def _open(self, event: Event) -> Letter | None:
        """The letter in an event, or None if the event is foreign, forged, oversized or damaged."""
        slot = next((slot for slot, tag in self.tags.items() if tag == event.tag), None)
        text = json.dumps(event.to_data())
        if not slot or len(text) > MOST_CHARACTERS or not self._crypto.verify(text):
            return None
        plain = self._crypto.decrypt(event.content, self._cipher_key(event.author, slot))
        try:
            return Letter(event, slot, read_message(slot, plain))
        except NewerFormat:
            return Letter(event, slot, None)
        except ValueError:
            return None

    def _cipher_key(self, author: str, slot: str) -> str:
        """An author's own cipher key, so that nobody can sign a copy of a message as theirs."""
        return derived(self._key, f"cipher:{slot}:{author}")


def _unsigned(time: int, tag: str, content: str) -> dict[str, Any]:
    return {"kind": KIND, "created_at": time, "tags": [["d", tag]], "content": content}
