"""Which relays a game goes through, unless the player or the invitation names others."""

import re
from collections.abc import Iterable

from yams.errors import Refusal, quoted

# Each is reported to take and serve an app's own events. An invitation names those that then do.
DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://relay.nostr.net",
    "wss://relay.coinos.io",
    "wss://nostr.data.haus",
    "wss://nostr.oxtr.dev",
)
MOST_RELAYS = 6

_ADDRESS = r"(wss?)://([a-z0-9](?:[a-z0-9.-]{0,98}[a-z0-9])?)(:[0-9]{1,5})?(/[\w./~-]{0,99})?"
_LOOPBACK = ("127.0.0.1", "localhost")


def checked_relays(texts: Iterable[str]) -> tuple[str, ...]:
    """Relays' addresses as people type them, each in one spelling, and once.

    >>> checked_relays(["Relay.Example.org/", "wss://relay.example.org", "ws://127.0.0.1:7777"])
    ('wss://relay.example.org', 'ws://127.0.0.1:7777')
    """
    relays = tuple(dict.fromkeys(map(_checked, texts)))
    if not 1 <= len(relays) <= MOST_RELAYS:
        raise Refusal("a game goes through 1 to {most} relays", most=MOST_RELAYS)
    return relays


def host_of(relay: str) -> str:
    return re.split("[:/]", relay.partition("://")[2])[0]


def is_loopback(relay: str) -> bool:
    return host_of(relay) in _LOOPBACK


def _checked(text: str) -> str:
    typed = text.strip() if "://" in text else f"wss://{text.strip()}"
    if found := re.fullmatch(_ADDRESS, typed, re.IGNORECASE | re.ASCII):
        scheme, host, port, path = found.groups("")
        relay = f"{scheme}://{host}{port}".lower() + path.removesuffix("/")
        if relay.startswith("wss:") or is_loopback(relay):
            return relay
    raise Refusal(
        "{text} is not a relay's address, such as wss://relay.example.org", text=quoted(text)
    )
