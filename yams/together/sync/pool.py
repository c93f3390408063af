"""A page's relays: one socket to each, for as long as any room needs it."""

import asyncio
from collections.abc import Callable

from yams.together.events import Crypto
from yams.together.room import Room
from yams.together.sync.health import Health
from yams.together.sync.relay import PATIENCE, Relay
from yams.together.sync.session import Keeper, Session, Status
from yams.together.sync.transport import Transport, now

# All in seconds.
LINGER = 3  # A socket outlives its last room, in case another follows.
GRACE = 1.5  # At an invitation, the wait for the other relays once one has worked.


class Pool:
    """Keeps any number of rooms in step."""

    def __init__(self, transport: Transport, crypto: Crypto) -> None:
        self._transport, self._crypto = transport, crypto
        self._relays: dict[str, Relay] = {}  # They are kept for what is known of their limits.
        self._running: dict[Relay, asyncio.Future[None]] = {}

    def session(self, keeper: Keeper, report: Callable[[Status], None]) -> Session:
        return Session(keeper, self._transport, self._crypto, report)

    async def keep_in_step(self, session: Session) -> None:
        """Run until cancelled."""
        session.relays = relays = list(map(self._relay, session.keeper.room.invitation.relays))
        for relay in relays:
            relay.add(session)
            if relay not in self._running or self._running[relay].done():
                self._running[relay] = asyncio.ensure_future(relay.run())
        try:
            await asyncio.gather(*(asyncio.shield(self._running[relay]) for relay in relays))
        finally:
            for relay in relays:
                relay.sessions.remove(session)
            asyncio.get_running_loop().call_later(LINGER, self._close_unused)

    async def working_relays(self, room: Room) -> tuple[str, ...]:
        """Those of a new room's relays that take its first post and serve it."""
        session = self.session(_Unsaved(room), lambda _status: None)
        syncing, end = asyncio.ensure_future(self.keep_in_step(session)), now() + PATIENCE
        try:
            while now() < end and not _have_all_answered(session):
                await asyncio.sleep(0.02)
                end = min(end, now() + GRACE) if session.served_by else end
        finally:
            syncing.cancel()
        return tuple(url for url in room.invitation.relays if url in session.served_by)

    def _relay(self, url: str) -> Relay:
        if url not in self._relays:
            self._relays[url] = Relay(url, self._transport)
        return self._relays[url]

    def _close_unused(self) -> None:
        for relay in [it for it in self._running if not it.sessions]:
            self._running.pop(relay).cancel()


class _Unsaved:
    """The keeper of a room that is not stored yet."""

    def __init__(self, room: Room) -> None:
        self.room = room

    def change(self, change: Callable[[Room], Room]) -> None:
        self.room = change(self.room)

    async def flush(self) -> None:
        pass


def _have_all_answered(session: Session) -> bool:
    hopeful = (Health.CONNECTING, Health.WORKING)
    waiting = [it for it in session.relays if it.url not in session.served_by]
    return bool(session.relays) and all(it.report.health not in hopeful for it in waiting)
