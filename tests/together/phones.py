"""Rooms, and phones that keep one in step, with no page."""

import asyncio
import functools
import random
from dataclasses import replace

from tests.app.clock import VirtualTimeLoop
from tests.together.fakes import Crypto, Internet, Transport
from yams.match import ThrowDice
from yams.moves import parse_move
from yams.rules import rules_for
from yams.together import inbox, lobby
from yams.together.events import Codec
from yams.together.sync.pool import Pool

CRYPTO = Crypto()
NOW = "2027-01-15T09:00:00+01:00"
RELAYS = ("wss://one.example", "wss://two.example")
NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal")


def in_a_loop(test):
    """Make a test of a coroutine function with the same parameters. Its clock does not wait."""

    @functools.wraps(test)
    def run(**arguments):
        with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
            return runner.run(test(**arguments))

    return run


def codec_of(room):
    return Codec(CRYPTO, room.invitation.key, room.secret)


def told(room, *others):
    """The room once it has heard all that these others have to say."""
    for other in others:
        room = heard(room, codec_of(other).sealed(other.post, 0))
    return room


def agreed(rooms):
    """The rooms once they have told one another all that they have to say."""
    while True:
        before, rooms = rooms, [told(room, *rooms) for room in rooms]
        if [room.posts for room in rooms] == [room.posts for room in before]:
            return rooms


def heard(room, event):
    letter = codec_of(room).open(event)
    return inbox.received(room, letter) if letter else room


def guest_of(host, name):
    return lobby.join(lobby.visit(CRYPTO, host.invitation, NOW), name)


def hosted(rules="yams", relays=RELAYS):
    return lobby.host(CRYPTO, rules_for(rules), relays, NAMES[0], NOW)


def started(rules="yams", seats=2, *, in_turns=True, relays=RELAYS):
    """Each seat's room, once all know that the game has begun."""
    host = hosted(rules, relays).arranging(in_turns=in_turns)
    guests = [guest_of(host, name) for name in NAMES[1:seats]]
    host = told(host, *guests).starting("Player")
    return [host, *(told(guest, host, *guests) for guest in guests)]


def stepped(room, chance):
    """The room after a random legal hold or move of its own seat."""
    match = room.match
    if match.game.turn.awaits_roll:
        return room.playing(ThrowDice())
    if match.held and match.can_roll:
        return room.playing(ThrowDice())
    move = parse_move(chance.choice(match.game.legal_moves()))
    return room.playing(match.step_towards(move))


def is_to_play(room):
    return not room.over and room.match.is_own_turn


def turn_played(room, chance=None):
    """The room after its seat has written one more box."""
    chance, boxes = chance or random.Random(0), len(room.replay.scorecards[room.seat].points)
    while is_to_play(room) and len(room.replay.scorecards[room.seat].points) == boxes:
        room = stepped(room, chance)
    return room


def played_out(rooms, chance=None):
    """The rooms at the end of the game. Each turn is heard by all at once."""
    chance = chance or random.Random(0)
    while mover := next(filter(is_to_play, rooms), None):
        moved = turn_played(mover, chance)
        rooms = [moved if room is mover else told(room, moved) for room in rooms]
    return rooms


def shared_record(room):
    """The finished game's record, but for when this phone came to it."""
    assert room.over
    return replace(room.match.record, started="")


class Phone:
    """A `Keeper` in memory, which is kept in step from when it is made."""

    def __init__(self, room, internet):
        self.room = room
        self.transport = Transport(internet)
        self.open()

    def open(self):
        self.pool = Pool(self.transport, CRYPTO)
        self.session = self.pool.session(self, lambda _status: None)
        self.session.here = True
        self._task = asyncio.ensure_future(self.pool.keep_in_step(self.session))

    def close(self):
        assert not self._task.done(), self._task.exception()
        self._task.cancel()

    def change(self, change):
        before, self.room = self.room, change(self.room)
        if self.room is not before:
            self.session.wake()

    async def flush(self):
        await asyncio.sleep(0)

    @property
    def healths(self):
        return tuple(relay.health for relay in self.session.status.relays)

    @property
    def moves(self):
        return self.room.match.record.moves


async def phones(*args, **options):
    """The internet, and each seat's phone a moment after the start."""
    internet = Internet()
    made = [Phone(room, internet) for room in started(*args, **options)]
    await asyncio.sleep(2)
    return internet, *made
