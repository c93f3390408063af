"""The sockets, clocks and chance that syncing needs, from the page or from a test."""

import asyncio
from collections.abc import Callable
from typing import Protocol


class Socket(Protocol):
    """An open connection to a relay."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class Transport(Protocol):
    """Connections, and the time in seconds since 1970."""

    async def connect(self, url: str, receive: Callable[[str | None], None]) -> Socket:
        """Connect, or raise an OSError. `receive` is given each message, and None at the end."""

    def time(self) -> float:
        """The time by the device's clock, which may be wrong."""

    async def site_time(self) -> float:
        """The time by the clock of the page's host, or an OSError."""

    def random(self) -> float:
        """A number from 0 to 1, so that phones which wait do not all stop at once."""


def now() -> float:
    """Seconds by a clock that nobody can set."""
    return asyncio.get_running_loop().time()
