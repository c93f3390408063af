"""A connection to a relay, in the words of NIP-01: REQ, EVENT, EOSE, OK and CLOSED."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from yams.together.events import KIND, Event, Letter
from yams.together.messages import parse
from yams.together.session import Session, now
from yams.together.transport import Socket

SUBSCRIPTION = "yams"
MOST_CHARACTERS = 2**18  # In a message that is parsed at all.


class Connection:
    """One socket to a relay. While its methods wait, they hand the session whatever comes in.

    Each raises an OSError once the socket is closed, or has been silent for too long.
    """

    _socket: Socket

    def __init__(self, session: Session, relay: str, patience: float) -> None:
        self.stored: dict[tuple[str, str], Letter] = {}  # By author and slot: what the relay has.
        self.own_times: dict[str, int] = {}  # By tag: of this seat's latest event, even a bad one.
        self._session, self._relay, self._patience = session, relay, patience
        self._alarm = session.alarms[relay]
        self._inbox: deque[str | None] = deque()
        self._is_live = False  # Whether the stored events have all come.
        self._sending = ""  # The id of an event that has no answer yet.
        self._answer: str | None = None

    async def open(self) -> None:
        async with asyncio.timeout(self._patience):
            self._socket = await self._session.transport.connect(self._relay, self._deliver)

    def close(self) -> None:
        self._socket.close()

    async def query(self) -> None:
        """Ask for all that the relay has of the room, and for whatever it is sent from now on."""
        room = self._session.keeper.room
        wanted = {"kinds": [KIND], "#d": list(self._session.codec.tags.values())}
        authors = {"authors": room.keys} if room.replay else {}
        self.stored, self._is_live = {}, False
        self._send("REQ", SUBSCRIPTION, wanted | authors)
        await self._expect(lambda: self._is_live)

    async def publish(self, event: Event) -> str:
        """Send an event, and give the reason for which it was refused, or an empty text."""
        self._sending, self._answer = event.id, None
        self._send("EVENT", event.to_data())
        await self._expect(lambda: self._answer is not None)
        if not self._answer:
            self._note_time(event)
        return self._answer or ""

    async def listen(self, seconds: float, until: Callable[[], object] = bool) -> None:
        """Wait so long, or less if `until` becomes true."""
        end = now() + seconds
        while True:
            self._alarm.clear()
            while self._inbox:
                self._handle(self._inbox.popleft())
            self._session.report()
            if until() or now() >= end:
                return
            with suppress(TimeoutError):
                async with asyncio.timeout_at(end + 0.001):
                    await self._alarm.wait()

    def note_stored(self, letter: Letter) -> None:
        key = letter.event.author, letter.slot
        if key not in self.stored or self.stored[key].event.time <= letter.event.time:
            self.stored[key] = letter

    async def _expect(self, answered: Callable[[], bool]) -> None:
        await self.listen(self._patience, until=answered)
        if not answered():
            raise TimeoutError

    def _send(self, *message: object) -> None:
        self._socket.send(json.dumps(message))

    def _deliver(self, text: str | None) -> None:
        if text is None or len(text) <= MOST_CHARACTERS:
            self._inbox.append(text)
            self._alarm.set()

    def _handle(self, text: str | None) -> None:
        match ["CLOSED"] if text is None else _parsed(text):
            case ["EVENT", _, data]:
                if letter := self._opened(data):
                    self.note_stored(letter)
                    self._session.receive(letter, is_live=self._is_live)
            case ["EOSE", *_]:
                self._is_live = True
            case ["OK", event_id, is_taken, *why] if event_id in (self._sending, ""):
                reason = str(why[0]) if why and why[0] else "error"
                self._answer = "" if is_taken is True or reason.startswith("duplicate") else reason
            case ["CLOSED", *_]:
                raise ConnectionError

    def _note_time(self, event: Event) -> None:
        if event.author == self._session.keeper.room.me:
            self.own_times[event.tag] = max(self.own_times.get(event.tag, 0), event.time)

    def _opened(self, data: object) -> Letter | None:
        with suppress(ValueError):
            self._note_time(event := Event.from_data(data))
            return self._session.codec.open(event)
        return None


def _parsed(text: str) -> Any:
    with suppress(ValueError):
        return parse(text)
    return None
