"""The work on one relay, for all the rooms that name it: reading it, and sending what it lacks."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import closing
from math import inf

from yams.together.events import LIFETIME, LIVE, STORED, Event, Letter
from yams.together.sync.clock import Clock
from yams.together.sync.connection import Connection, Filter, SubscriptionRefused
from yams.together.sync.health import Health, Report, read_refusal
from yams.together.sync.pace import GAP, MINUTE, Pace
from yams.together.sync.session import Need, Session
from yams.together.sync.transport import Transport, now

# All in seconds.
PATIENCE = 8  # For an answer. It doubles with each failure, twice, so a slow relay still serves.
REFRESH = 30  # Between two readings of all that it has, in case it has forgotten something.
READ_BACK = (0, 0.5, 1.5)  # The waits before each look for an event. Some relays store it late.
RETRY, LAZY_RETRY = 5, 60  # The longest between two connections: without a working relay, and with.

_MAY_BE_THE_DATE = (Health.WRONG_CLOCK, Health.REFUSING, Health.SILENT)


class Relay:
    """One relay, through any number of connections, but one at a time."""

    def __init__(self, url: str, transport: Transport) -> None:
        self.url, self.pace = url, Pace(transport.random)
        self.sessions: list[Session] = []
        self.report = Report(Health.CONNECTING)
        self._transport, self._clock, self._alarm = transport, Clock(transport), asyncio.Event()
        self._trouble: Report | None = None  # Why it did not take the last post.
        self._live_failures = 0  # Events in a row that were only to be passed on, and were not.
        self._subscribed: list[Filter] = []
        self._failures = 0  # Connections in a row that came to nothing.
        self._stored: dict[tuple[str, str], Letter] = {}  # By tag and author: what it has.
        self._own_times: dict[str, int] = {}  # By tag: of this seat's last event, even a bad one.
        self._last_sent = ""  # The id of an event whose echo proves nothing.
        self._repeats: dict[str, tuple[object, float]] = {}  # By tag: what it served, and when.
        self._to_pass_on: list[tuple[Session, Event]] = []
        self._unwanted: set[str] = set()  # The ids of others' events that it has refused.

    @property
    def takes_live(self) -> bool:
        return self._live_failures < 2

    def add(self, session: Session) -> None:
        self.sessions.append(session)
        self._subscribed = []
        self.wake()

    def wake(self) -> None:
        self._alarm.set()

    async def run(self) -> None:
        """Run until cancelled."""
        self._failures = self._live_failures = 0
        self._set_report(Report(Health.CONNECTING))
        while True:
            connection = Connection(self._take, self._alarm, PATIENCE << min(self._failures, 2))
            self._failures += 1
            try:
                await connection.open(self._transport, self.url)
                with closing(connection):
                    await self._serve(connection)
            except SubscriptionRefused as refusal:
                self._failures += 1
                await self._rest(read_refusal(str(refusal)), LAZY_RETRY)
            except OSError:
                if self._failures:
                    await self._rest(Report(Health.DOWN), RETRY)
                else:  # A phone that wakes up finds its sockets closed.
                    self._set_report(Report(Health.CONNECTING))

    async def _rest(self, report: Report, longest: float) -> None:
        """Wait before the next connection: longer after each failure, and while another works."""
        began, jitter = now(), 1 - self._transport.random() / 4
        while True:
            self._set_report(report)
            is_needed = any(session.is_waiting for session in self.sessions)
            pause = min(2 ** min(self._failures - 1, 6), longest if is_needed else LAZY_RETRY)
            if (rest := began + pause * jitter - now()) <= 0:
                return
            await asyncio.sleep(min(rest + 0.001, 1))

    async def _serve(self, connection: Connection) -> None:
        self._repeats, self._subscribed = {}, []
        began, refresh = now(), -inf
        while True:
            filters = self._filters()
            if self.sessions and (filters != self._subscribed or now() >= refresh):
                self._subscribed, self._stored = filters, {}
                await connection.subscribe(*filters)
                self._to_pass_on, refresh = list(self._lacking()), now() + REFRESH
                continue
            self._set_report(self._trouble or Report(Health.WORKING))
            await (self._next_job(connection) or connection.wait(GAP if self._is_active else 1))
            if now() - began > 1:
                self._failures = 0

    def _filters(self) -> list[Filter]:
        """One subscription serves every room, since relays allow only a few."""
        rooms = [session.keeper.room for session in self.sessions]
        wanted: Filter = {"#d": sorted(session.codec.tag for session in self.sessions)}
        if all(room.has_begun for room in rooms):
            wanted["authors"] = sorted({key for room in rooms for key in (*room.keys, room.me)})
        return [wanted | {"kinds": [STORED]}, wanted | {"kinds": [LIVE], "limit": 1}]

    @property
    def _is_active(self) -> bool:
        return any(session.here and session.has_live_news for session in self.sessions)

    # Reading

    def _take(self, event: Event, is_live: bool) -> None:
        session = next((it for it in self.sessions if it.codec.tag == event.tag), None)
        if not session or (is_live and event.id == self._last_sent):
            return
        is_own = event.author == session.keeper.room.me
        if is_own and event.kind == STORED:
            self._own_times[event.tag] = max(self._own_times.get(event.tag, 0), event.time)
        if not (letter := session.codec.open(event)):
            return
        if is_live:
            self.pace.note_taken()
        session.receive(letter, is_live=is_live)
        known = self._stored.get((event.tag, event.author))
        if event.kind == STORED and not (known and known.event.time > event.time):
            self._stored[event.tag, event.author] = letter
            if is_own and letter.post:
                session.note_served(self.url, letter.post)

    def _lacking(self) -> Iterator[tuple[Session, Event]]:
        """The others' events that the relay has forgotten, or was never sent."""
        for session in self.sessions:
            for event in session.keeper.room.events.values():
                if self._lacks(session, event):
                    yield session, event

    def _lacks(self, session: Session, event: Event) -> bool:
        stored = self._stored.get((event.tag, event.author))
        known = session.keeper.room.posts.get(event.author)
        if event.id in self._unwanted or event.time + LIFETIME < self._clock.time() or not known:
            return False
        if not stored:
            return True
        is_other = bool(stored.post and stored.post.lasting != known.lasting)
        return is_other and stored.event.time < event.time

    # Sending

    def _next_job(self, connection: Connection) -> Awaitable[None] | None:
        """The most pressing thing to send, if there is room for it."""
        self.pace.is_limited |= any(it.knows_limit_of(self.url) for it in self.sessions)
        needs = {session: self._need(session) for session in self.sessions}
        if self._trouble and not any(needs.values()):
            self._trouble = None
        for wanted, is_allowed in (
            (Need.NOW, self.pace.allows_urgent),
            (Need.LATER, self.pace.allows_spare),
        ):
            for session, need in needs.items():
                if need is wanted:
                    return self._store(connection, session) if is_allowed else None
        if not self.pace.allows_spare:
            return None
        if self._to_pass_on:
            return self._pass_on(connection, *self._to_pass_on.pop())
        for session in self.sessions:
            if session.carrier is self and session.has_live_news:
                return self._show(connection, session)
        return None

    def _need(self, session: Session) -> Need | None:
        """What the relay has just served is not sent again, so two devices cannot flood it."""
        room, tag = session.keeper.room, session.codec.tag
        lasting, when = self._repeats.get(tag, (None, -inf))
        stored = self._stored.get((tag, room.me))
        if stored and room.post and room.post.lasting == lasting and now() < when + MINUTE:
            return None
        return session.need(stored, self._clock.time())

    async def _store(self, connection: Connection, session: Session) -> None:
        """Send a seat's post, and see that a friend could read it."""
        await session.keeper.flush()
        tag = session.codec.tag
        # Only a later event replaces the one that it has.
        time = max(self._clock.time(), self._own_times.get(tag, 0) + 1)
        letter = session.letter(STORED, time)
        trouble = await self._publish(connection, session, letter.event)
        if not trouble and not await self._read_back(connection, letter.event):
            trouble = Report(Health.SILENT)
        if trouble:
            await self._cope_with(trouble, session)
            return
        assert letter.post
        session.note_sent(letter)
        self._trouble, self._repeats[tag] = None, (letter.post.lasting, now())
        self._clock.keep()
        self.pace.note_success()

    async def _read_back(self, connection: Connection, event: Event) -> bool:
        for pause in READ_BACK:
            end = now() + pause
            while now() < end:
                await connection.wait(end - now())
            await connection.fetch(
                {"kinds": [STORED], "authors": [event.author], "#d": [event.tag]}
            )
            stored = self._stored.get((event.tag, event.author))
            if stored and stored.event.time >= event.time:
                return True
        return False

    async def _cope_with(self, trouble: Report, session: Session) -> None:
        health = trouble.health
        if health in _MAY_BE_THE_DATE:
            friends_time = session.friends_time if health is Health.WRONG_CLOCK else 0
            if await self._clock.try_another(friends_time):
                return
        if health is Health.WRONG_CLOCK and self._clock.is_confirmed:
            trouble = trouble._replace(health=Health.REFUSING)
        if health is not Health.BUSY:
            self.pace.back_off()
        self._trouble = trouble
        self.sessions.sort(key=lambda other: other is session)  # Another room's may be taken.

    async def _show(self, connection: Connection, session: Session) -> None:
        """Send a hold, a throw or a sign of life, which is not stored."""
        await session.keeper.flush()
        if self._need(session):  # A turn is never only shown.
            return
        letter = session.letter(LIVE, self._clock.time())
        self._live_failures += 1  # Some relays do not even answer.
        trouble = await self._publish(connection, session, letter.event)
        if not trouble:
            session.note_sent(letter)
        if not trouble or trouble.health is Health.BUSY:
            self._live_failures = 0

    async def _pass_on(self, connection: Connection, session: Session, event: Event) -> None:
        if self._lacks(session, event):
            trouble = await self._publish(connection, session, event)
            if trouble and trouble.health is not Health.BUSY:
                self._unwanted.add(event.id)

    async def _publish(
        self, connection: Connection, session: Session, event: Event
    ) -> Report | None:
        self._last_sent = event.id
        try:
            refusal = await connection.publish(event)
        except ConnectionError:  # Some relays refuse by hanging up.
            self.pace.back_off()
            raise
        self.pace.note_sent()
        if not refusal:
            self.pace.note_taken()
            return None
        if (trouble := read_refusal(refusal)).health is Health.BUSY:
            self.pace.slow_down()
            session.note_limited(self.url)
        return trouble

    def _set_report(self, report: Report) -> None:
        self.report = report
        for session in self.sessions:
            session.report()
