"""The time by which events are dated. Relays refuse a date that is far off."""

import asyncio
from contextlib import suppress

from yams.together.sync.transport import Transport

PATIENCE = 8  # Seconds, for the page's host to say the time.
NEAR = 60  # Clocks that differ by fewer seconds count as one.


class Clock:
    """The device's clock or, once a relay has refused that, the host's or a friend's."""

    def __init__(self, transport: Transport) -> None:
        self.is_confirmed = False  # Whether the page's host has said that the device's is right.
        self._transport = transport
        self._offset = 0.0
        self._tried: list[float] = []

    def time(self) -> int:
        return int(self._transport.time() + self._offset)

    def keep(self) -> None:
        """Note that a relay has accepted this time."""
        self._tried = []

    async def try_another(self, friends_time: int) -> bool:
        """Change to a clock that has not been refused, if one is left. `friends_time` may be 0."""
        transport, offsets = self._transport, [0.0]
        self._tried.append(self._offset)
        with suppress(OSError):
            async with asyncio.timeout(PATIENCE):
                offsets.append(await transport.site_time() - transport.time())
                self.is_confirmed = abs(offsets[-1]) < NEAR
        if friends_time and not self.is_confirmed:
            offsets.append(friends_time - transport.time())
        untried = [it for it in offsets if all(abs(it - old) >= NEAR for old in self._tried)]
        self._offset = untried[0] if untried else 0
        if not untried:
            self._tried = []
        return bool(untried)
