"""How players come to a room, and how they leave it."""

import os
from dataclasses import replace

from yams.record.fields import MAX_TEXT
from yams.rules import Rules
from yams.together.chain import own_chain
from yams.together.events import Crypto
from yams.together.invitation import Invitation
from yams.together.messages import Post, Setup, checked_name
from yams.together.room import Room
from yams.together.steps import whole_turns


def new_key() -> str:
    return os.urandom(32).hex()


def host(crypto: Crypto, rules: Rules, relays: tuple[str, ...], name: str, now: str) -> Room:
    """A new room with every seat that the rules allow, and its host in the first."""
    secret, name = new_key(), checked_name(name)
    me, end = crypto.public_key(secret), own_chain(secret, len(rules.cells))[0]
    post = Post(name, end, setup=Setup(rules.max_players, keys=(me,), names=(name,)))
    return Room(Invitation(end, me, relays, rules), secret, me, now).holding(me, post)


def visit(crypto: Crypto, invitation: Invitation, now: str) -> Room:
    """A room for a guest, who can look into it and has not asked for a seat."""
    secret = new_key()
    return Room(invitation, secret, crypto.public_key(secret), now)


def join(room: Room, name: str) -> Room:
    return room if room.post else room.holding(room.me, Post(checked_name(name), room.chain[0]))


def named(room: Room, name: str) -> Room:
    return room.posting(name=checked_name(name))


def with_relays(room: Room, relays: tuple[str, ...]) -> Room:
    """For the host, before the invitation is shown: the room with only these relays."""
    return replace(room, invitation=replace(room.invitation, relays=relays))


def with_seats(room: Room, seats: int) -> Room:
    return room.arranging(seats=seats) if seats >= len(room.keys) else room


def refusing(room: Room, key: str) -> Room:
    """The room without this guest, if the game has not begun."""
    if not room.setup or key == room.me or key not in room.keys:
        return room
    return room.arranging(refused=(*room.setup.refused, key))


def going_on_without(room: Room, key: str) -> Room:
    """The room with another seat's scorecard locked, after the turns that are known of it."""
    if not (room.replay and room.post and room.setup) or key == room.me or room.has_finished(key):
        return room
    played = whole_turns(room.replay.played[room.keys.index(key)])
    left = dict(sorted({**room.left, key: len(played)}.items()))
    if room.setup.ends or key in room.events or len(played) > MAX_TEXT:
        return room.posting(left=left)
    # That player may never update, and no relay then has their steps in a form that is read.
    return room.posting(left=left, carried=dict(sorted({**room.post.carried, key: played}.items())))


def resigning(room: Room) -> Room:
    """The room once this phone has given up its seat, unless it has nothing left to give up."""
    is_in = room.is_playing(room.me) if room.has_begun else not room.has_resigned(room.me)
    return room.posting(resigned=True) if is_in else room


def deleting(room: Room, now: str) -> Room:
    return replace(resigning(room), deleted=now)


def without_news(room: Room) -> Room:
    return replace(room, news={})
