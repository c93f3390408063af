"""One room while it is kept in step: what it owes its relays, and who is present."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from math import inf
from typing import NamedTuple, Protocol

from yams.together import inbox
from yams.together.events import DAY, LIVE, STORED, Codec, Crypto, Letter, Presence
from yams.together.messages import Post
from yams.together.room import Room
from yams.together.sync.health import Health, Report
from yams.together.sync.pace import Pace
from yams.together.sync.transport import Transport, now

# All in seconds.
HEARTBEAT = 45  # The longest silence of a player who has the game in sight.
AWAY = 100  # The silence after which a player is away.
SLOW_AWAY = 300  # The same, where the relays have no room for heartbeats.
RENEWAL = DAY  # The age at which the post of a game under way is given a later expiry.
TYPING = 1  # A change of name waits so long for the next letter.


class Keeper(Protocol):
    """Holds a room's latest state, and stores it."""

    @property
    def room(self) -> Room: ...

    def change(self, change: Callable[[Room], Room]) -> None: ...

    async def flush(self) -> None:
        """Wait until the room would outlive a crash, so that nothing is sent and then forgotten."""


class Carrier(Protocol):
    """What a session needs to know of one of its relays."""

    url: str
    report: Report
    pace: Pace

    @property
    def takes_live(self) -> bool: ...

    def wake(self) -> None: ...


class Need(Enum):
    """How soon a relay must be sent a seat's post."""

    NOW = auto()  # Someone cannot go on without it.
    LATER = auto()


class Status(NamedTuple):
    """How a room's relays are, in the invitation's order, and whose keys are heard from."""

    relays: tuple[Report, ...] = ()
    present: frozenset[str] = frozenset()

    @property
    def health(self) -> Health:
        """The health of the best relay."""
        return min((relay.health for relay in self.relays), default=Health.CONNECTING)


class Session:
    """One room while it is being kept in step. Call `wake` when the room has changed."""

    def __init__(
        self, keeper: Keeper, transport: Transport, crypto: Crypto, report: Callable[[Status], None]
    ) -> None:
        room = keeper.room
        self.keeper = keeper
        self.codec = Codec(crypto, room.invitation.key, room.secret)
        self.relays: Sequence[Carrier] = ()
        self.served_by: set[str] = set()  # The relays that have served this seat's post.
        self.here = False  # Whether this phone's player has the game in sight.
        self.friends_time = 0  # Of the others' latest event: one that some relay has accepted.
        self.status = Status()
        self._transport, self._report = transport, report
        self._heard: dict[str, float] = {}  # By key: when, by `now`.
        self._post, self._changed_at = room.post, -inf
        self._shown, self._said, self._said_at = room.post, Presence.AWAY, -inf
        self._has_arrived = room.has_begun  # Then it does not know who is there.
        self._is_asked = False

    def wake(self) -> None:
        if (post := self.keeper.room.post) != self._post:
            self._post, self._changed_at = post, now()
        for relay in self.relays:
            relay.wake()

    @property
    def is_waiting(self) -> bool:
        """Whether its player, or a move, is waiting for any relay to work."""
        is_wanted = self.here or self.keeper.room.has_unsent_turn or not self.keeper.room.has_begun
        return is_wanted and self.status.health is not Health.WORKING

    def be_here(self, here: bool) -> None:
        self.here = here
        self.wake()

    # What comes in

    def receive(self, letter: Letter, *, is_live: bool) -> None:
        """Take in a letter that a relay had stored, or one that it has just been sent."""
        event, before = letter.event, self.keeper.room
        self.keeper.change(lambda room: inbox.received(room, letter))
        if event.author == before.me:
            return
        self.friends_time = max(self.friends_time, event.time)
        has_news = self.keeper.room.posts.get(event.author) != before.posts.get(event.author)
        is_fresh = is_live and (has_news or event.kind == LIVE)
        if letter.presence is not Presence.AWAY:
            heard = now() - (0 if is_fresh else abs(self._transport.time() - event.time))
            self._heard[event.author] = max(self._heard.get(event.author, heard), heard)
        elif is_fresh:
            self._heard.pop(event.author, None)
        if is_fresh and letter.presence is Presence.ARRIVED:
            self._is_asked = True
            self.wake()

    def note_served(self, url: str, post: Post) -> None:
        self.served_by.add(url)
        self.keeper.change(lambda room: inbox.served(room, post))

    def report(self) -> None:
        """Report the room's status, if it has changed."""
        carrier = self.carrier
        silence = SLOW_AWAY if carrier and carrier.pace.is_limited else AWAY
        present = frozenset(key for key, when in self._heard.items() if now() - when < silence)
        status = Status(tuple(relay.report for relay in self.relays), present)
        if status != self.status:
            self.status = status
            self._report(status)

    # What goes out

    def need(self, stored: Letter | None, time: int) -> Need | None:
        """How soon a relay that has this letter of this seat needs another."""
        room = self.keeper.room
        if not room.post or (stored and not stored.post):  # That is a newer tab's.
            return None
        if not stored or not stored.post:
            return Need.NOW
        old, new = stored.post.lasting, room.post.lasting
        if old == new:
            return Need.LATER if not room.over and time - stored.event.time > RENEWAL else None
        is_start = old.setup != new.setup and room.has_begun
        is_turn = old.steps != new.steps and (self._in_turns or room.has_finished(room.me))
        is_decision = replace(old, name=new.name, setup=new.setup, steps=new.steps) != new
        if is_start or is_turn or is_decision:
            return Need.NOW
        is_typing = old.name != new.name and now() < self._changed_at + TYPING
        return None if is_typing else Need.LATER

    @property
    def carrier(self) -> Carrier | None:
        """The one relay that is sent holds, throws and presence.

        Finding a relay's limit fills it for a minute, so the last of several is kept for turns.
        """
        able = [it for it in self.relays if it.report.health <= Health.BUSY and it.takes_live]
        return min(able[:-1] or able, key=lambda relay: relay.pace.is_limited, default=None)

    @property
    def has_live_news(self) -> bool:
        """Whether there is something to tell only those who are looking."""
        room = self.keeper.room
        if not (room.post and room.lines) or room.over:
            return False
        if not self.here:
            return self._said is not Presence.AWAY and bool(self.status.present)
        if self._said is Presence.AWAY or self._is_asked or now() >= self._said_at + HEARTBEAT:
            return True
        is_watched = any(
            self._in_turns or room.has_finished(it) for it in self.status.present & {*room.keys}
        )
        shown, post = self._shown, room.post
        return is_watched and not (shown and (shown.steps, shown.held) == (post.steps, post.held))

    def letter(self, kind: int, time: int) -> Letter:
        """This seat's post as it now is, in an event of this kind."""
        post = self.keeper.room.post
        assert post
        here = Presence.ARRIVED if self._has_arrived and kind == LIVE else Presence.HERE
        presence = here if self.here else Presence.AWAY
        return Letter(self.codec.sealed(post, time, presence, kind), post, presence)

    def note_sent(self, letter: Letter) -> None:
        self._shown = letter.post
        if letter.event.kind == STORED and (self._has_arrived or self._is_asked):
            return
        self._said, self._said_at, self._is_asked = letter.presence, now(), False
        self._has_arrived = False

    def note_limited(self, url: str) -> None:
        """Let the next post tell the friends of a relay's limit. It is kept through a reload."""

        def noted(room: Room) -> Room:
            slow = room.post.slow if room.post else ()
            return room if url in slow else room.posting(slow=(*slow, url))

        self.keeper.change(noted)

    def knows_limit_of(self, url: str) -> bool:
        return any(url in post.slow for post in self.keeper.room.posts.values())

    @property
    def _in_turns(self) -> bool:
        setup = self.keeper.room.setup
        return bool(setup and setup.in_turns)
