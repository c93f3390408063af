"""What one room's connections share: the room, its keys, and who is present."""

import asyncio
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, Protocol

from yams.together.events import Codec, Crypto, Letter
from yams.together.messages import Presence
from yams.together.room import Room
from yams.together.transport import Transport

HEARTBEAT = 15  # Seconds between two signs of life from a player who has the game in sight.
AWAY = 40  # Seconds of silence after which a player is away.


class Keeper(Protocol):
    """Holds a room's latest state, and stores it."""

    @property
    def room(self) -> Room: ...

    def change(self, change: Callable[[Room], Room]) -> None: ...

    async def flush(self) -> None:
        """Wait until the room would outlive a crash, so that nothing is sent and then forgotten."""


class Health(IntEnum):
    """How a relay is doing, from best to worst."""

    WORKING = 0
    REFUSING = 1  # It passes on the others' events, and does not take this phone's.
    CONNECTING = 2
    DOWN = 3


class Status(NamedTuple):
    """How a room's relays are, in the invitation's order, and whose keys are heard from."""

    relays: tuple[Health, ...] = ()
    present: frozenset[str] = frozenset()

    @property
    def health(self) -> Health:
        """The health of the best relay."""
        return min(self.relays, default=Health.CONNECTING)


class Session:
    """One room while it is being kept in step. Call `wake` when the room has changed."""

    def __init__(
        self, keeper: Keeper, transport: Transport, crypto: Crypto, report: Callable[[Status], None]
    ) -> None:
        invitation = keeper.room.invitation
        self.keeper, self.transport = keeper, transport
        self.codec = Codec(crypto, invitation.key, keeper.room.secret)
        self.health = dict.fromkeys(invitation.relays, Health.CONNECTING)
        self.alarms = {relay: asyncio.Event() for relay in invitation.relays}
        self.here = False  # Whether this phone's player has the game in sight.
        self.latest_time = 0  # Of the others' events: a time that some relay has accepted.
        self.status = Status()
        self._report = report
        self._heard: dict[str, float] = {}  # When, by `now`.

    def wake(self) -> None:
        for alarm in self.alarms.values():
            alarm.set()

    def be_here(self, here: bool) -> None:
        self.here = here
        self.wake()

    def receive(self, letter: Letter, *, is_live: bool) -> None:
        """Take in a letter that a relay had stored, or one that it has just been sent."""
        event, before = letter.event, self.keeper.room
        self.keeper.change(lambda room: room.receiving(letter))
        if event.author == before.me:
            return
        self.latest_time = max(self.latest_time, event.time)
        is_news = self.keeper.room is not before
        if letter.message == Presence(here=True) or (is_live and is_news):
            heard = now() - (0 if is_live else abs(self.transport.time() - event.time))
            self._heard[event.author] = max(self._heard.get(event.author, heard), heard)
        elif letter.message == Presence(here=False) and is_live:
            self._heard.pop(event.author, None)

    def report(self) -> None:
        """Report the room's status, if it has changed."""
        self._heard = {key: when for key, when in self._heard.items() if now() - when < AWAY}
        status = Status(tuple(self.health.values()), frozenset(self._heard))
        if status != self.status:
            self.status = status
            self._report(status)


def now() -> float:
    """Seconds by a clock that nobody can set."""
    return asyncio.get_running_loop().time()
