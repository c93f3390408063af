"""Keeping a room in step: each relay is read, and then sent whatever it lacks."""

import asyncio
from contextlib import closing, suppress

from yams.together.connection import Connection
from yams.together.events import Letter
from yams.together.messages import Message, Presence
from yams.together.session import HEARTBEAT, Health, Session, now

# All in seconds.
PATIENCE = 8  # For an answer. It doubles with each failure, twice, so a slow relay still serves.
REFRESH = 30  # Between two readings of all that a relay has, in case it has forgotten something.
GAP = 0.25  # The least between two events. What happens meanwhile goes out as one.
SLOW_GAP = 1.05  # The same, for a minute after a relay has asked for fewer.
RATE_PAUSE = 2.1
RETRY, LAZY_RETRY = 5, 60  # The longest between two attempts: without a working relay, and with.

CLOCKS = 3  # The device's, that of the page's host, and that of the other players.


async def keep_in_step(session: Session) -> None:
    """Run until cancelled."""
    await asyncio.gather(*(RelaySync(session, relay).run() for relay in session.health))


class RelaySync:
    """The work on one relay, through any number of connections."""

    def __init__(self, session: Session, relay: str) -> None:
        self._session, self._relay = session, relay
        self._failures = 0  # Connections in a row that came to nothing.
        self._has_served = False  # Whether the last one came to something.
        self._refusals = 0  # Events in a row that were not taken.
        self._clock = 0  # Which of the `CLOCKS` dates events.
        self._offset = 0.0  # What that adds to the device's.
        self._slow_until = 0.0
        self._said_here = False
        self._next_heartbeat = 0.0

    async def run(self) -> None:
        while True:
            connection = Connection(self._session, self._relay, PATIENCE << min(self._failures, 2))
            with suppress(OSError):
                await connection.open()
                with closing(connection):
                    await self._serve(connection)
            if self._has_served:  # A phone that wakes up finds its sockets closed.
                self._set_health(Health.CONNECTING)
            else:
                self._set_health(Health.DOWN)
                self._failures += 1
                await self._rest()
            self._has_served = False

    async def _rest(self) -> None:
        began, pause = now(), 2 ** min(self._failures - 1, 6)
        while now() - began < min(pause, LAZY_RETRY if self._has_other_relay() else RETRY):
            await asyncio.sleep(1)
            self._session.report()

    def _has_other_relay(self) -> bool:
        return Health.WORKING in self._session.health.values()

    async def _serve(self, connection: Connection) -> None:
        self._next_heartbeat = 0
        while True:
            await connection.query()
            self._set_health(Health.REFUSING if self._refusals >= CLOCKS else Health.WORKING)
            await self._publish_own(connection)
            await self._pass_on_others(connection)
            refresh = now() + REFRESH
            while now() < refresh:
                await connection.listen(1, until=lambda: self._owed(connection))
                await self._publish_own(connection)
                self._failures, self._has_served = 0, True

    def _owed(self, connection: Connection) -> Message | None:
        """The first of this phone's messages that the relay lacks."""
        room, here = self._session.keeper.room, self._session.here
        for message in room.outgoing:
            stored = connection.stored.get((room.me, message.SLOT))
            if not stored or stored.message not in (message, None):  # None is a newer tab's.
                return message
        is_due = here != self._said_here or (here and now() >= self._next_heartbeat)
        return Presence(here) if is_due and room.post else None

    async def _publish_own(self, connection: Connection) -> None:
        keeper = self._session.keeper
        while message := self._owed(connection):
            await keeper.flush()
            if message == self._owed(connection):
                await connection.listen(await self._publish(connection, message))
                if self._refusals >= CLOCKS:
                    return

    async def _publish(self, connection: Connection, message: Message) -> float:
        """Send one message, and say how long to wait before the next."""
        session = self._session
        replaced = connection.own_times.get(session.codec.tags[message.SLOT], 0)
        time = int(session.transport.time() + self._offset)
        event = session.codec.sealed(message, max(time, replaced + 1))  # Only a later one replaces.
        refusal = await connection.publish(event)
        if refusal.startswith("rate-limited"):
            self._slow_until = now() + 60
            return RATE_PAUSE
        if refusal:
            return await self._after_refusal()
        connection.note_stored(Letter(event, message.SLOT, message))
        self._refusals = 0
        self._set_health(Health.WORKING)
        if isinstance(message, Presence):
            self._said_here, self._next_heartbeat = message.here, now() + HEARTBEAT
        else:
            session.keeper.change(lambda room: room.having_sent(message))
        return self._gap

    async def _after_refusal(self) -> float:
        """Try the next clock: relays refuse a date that is far off, each in its own words."""
        session, transport = self._session, self._session.transport
        self._refusals += 1
        self._clock, self._offset = (self._clock + 1) % CLOCKS, 0
        if self._clock == 1:
            with suppress(OSError):
                async with asyncio.timeout(PATIENCE):
                    self._offset = await transport.site_time() - transport.time()
        elif self._clock == 2 and session.latest_time:
            self._offset = session.latest_time - transport.time()
        if self._refusals % CLOCKS:
            return self._gap
        self._set_health(Health.REFUSING)
        return REFRESH

    async def _pass_on_others(self, connection: Connection) -> None:
        """Give the relay the others' events that it has forgotten, or was never sent."""
        for key, event in self._session.keeper.room.events.items():
            stored = connection.stored.get(key)
            if not stored or (stored.event.time < event.time and self._is_older(stored)):
                await connection.publish(event)
                await connection.listen(self._gap)

    def _is_older(self, letter: Letter) -> bool:
        room = self._session.keeper.room
        return letter.message not in (room.setup, room.posts.get(letter.event.author), None)

    @property
    def _gap(self) -> float:
        return SLOW_GAP if now() < self._slow_until else GAP

    def _set_health(self, health: Health) -> None:
        self._session.health[self._relay] = health
        self._session.report()
