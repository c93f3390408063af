"""A connection to a relay, in the words of NIP-01: REQ, CLOSE, EVENT, EOSE, OK and CLOSED."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from yams.together.events import Event
from yams.together.messages import parse
from yams.together.sync.transport import Socket, Transport, now

MOST_CHARACTERS = 2**18  # In a message that is parsed at all.

Filter = dict[str, Any]


class SubscriptionRefused(ConnectionError):
    """The relay will not be read. The argument is its reason."""


class Connection:
    """One socket to a relay. While its methods wait, they pass on the events that come in.

    Each raises an OSError once the socket is closed, or has been silent for too long.
    """

    _socket: Socket

    def __init__(
        self, on_event: Callable[[Event, bool], None], alarm: asyncio.Event, patience: float
    ) -> None:
        """`on_event(event, is_live)` is told whether the event has only just been sent."""
        self._on_event, self._alarm, self._patience = on_event, alarm, patience
        self._inbox: deque[str | None] = deque()
        self._names = (f"yams{number}" for number in count())  # Some relays ignore a name twice.
        self._live = self._reading = ""  # The subscriptions that stay open, and that await EOSE.
        self._sending = ""  # The id of an event that has no answer yet.
        self._answer: str | None = None

    async def open(self, transport: Transport, url: str) -> None:
        async with asyncio.timeout(self._patience):
            self._socket = await transport.connect(url, self._deliver)

    def close(self) -> None:
        self._socket.close()

    async def subscribe(self, *filters: Filter) -> None:
        """Read what the relay has, and then whatever it is sent, in place of the last such."""
        old, self._live = self._live, await self._read(filters)
        if old:
            self._send("CLOSE", old)

    async def fetch(self, wanted: Filter) -> None:
        """Read what the relay has, once."""
        self._send("CLOSE", await self._read((wanted,)))

    async def publish(self, event: Event) -> str:
        """Send an event, and give the reason for which it was refused, or an empty text."""
        self._sending, self._answer = event.id, None
        self._send("EVENT", event.to_data())
        await self._expect(lambda: self._answer is not None)
        return self._answer or ""

    async def wait(self, seconds: float) -> None:
        """Wait so long, or less if a message comes or the alarm is set."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds + 0.001):
                await self._alarm.wait()
        self._alarm.clear()
        while self._inbox:
            self._handle(self._inbox.popleft())

    async def _read(self, filters: tuple[Filter, ...]) -> str:
        name = self._reading = next(self._names)
        self._send("REQ", name, *filters)
        await self._expect(lambda: not self._reading)
        return name

    async def _expect(self, answered: Callable[[], bool]) -> None:
        end = now() + self._patience
        while not answered():
            if now() >= end:
                raise TimeoutError
            await self.wait(end - now())

    def _send(self, *message: object) -> None:
        self._socket.send(json.dumps(message))

    def _deliver(self, text: str | None) -> None:
        if text is None or len(text) <= MOST_CHARACTERS:
            self._inbox.append(text)
            self._alarm.set()

    def _handle(self, text: str | None) -> None:
        if text is None:
            raise ConnectionError
        match _parsed(text):
            case ["EVENT", name, data]:
                if event := _event(data):
                    self._on_event(event, name == self._live)
            case ["EOSE", self._reading, *_]:
                self._reading = ""
            case ["OK", self._sending | "", is_taken, *why]:
                reason = str(why[0]) if why and why[0] else "error"
                self._answer = "" if is_taken is True or reason.startswith("duplicate") else reason
            case ["CLOSED", self._live | self._reading, *why]:
                raise SubscriptionRefused(str(why[0]) if why else "")


def _parsed(text: str) -> Any:
    with suppress(ValueError):
        return parse(text)
    return None


def _event(data: object) -> Event | None:
    with suppress(ValueError):
        return Event.from_data(data)
    return None
