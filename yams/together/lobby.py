"""How rooms come to be, and what their host decides: seats, the start, going on, a rematch."""

import os
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from yams.rules import Rules
from yams.together.events import Crypto
from yams.together.invitation import Invitation, derived
from yams.together.messages import NAME_LENGTH, Post, Setup, checked_name
from yams.together.room import Room


def new_key() -> str:
    return os.urandom(32).hex()


def host(crypto: Crypto, rules: Rules, relays: tuple[str, ...], name: str, now: str) -> Room:
    """A new room with every seat that the rules allow, and its host in the first."""
    secret = new_key()
    me = crypto.public_key(secret)
    room = Room(Invitation(new_key(), me, relays, rules), secret, me, now)
    return join(crypto, room.taking(me, Setup(rules.max_players, keys=(me,), names=("",))), name)


def visit(crypto: Crypto, invitation: Invitation, now: str) -> Room:
    """A room for a guest, who can look into it and has not asked for a seat."""
    secret = new_key()
    return Room(invitation, secret, crypto.public_key(secret), now)


def join(crypto: Crypto, room: Room, name: str) -> Room:
    next_key = crypto.public_key(derived(room.secret, "rematch"))
    return room if room.post else room.taking(room.me, Post(checked_name(name), next_key))


def named(room: Room, name: str) -> Room:
    return room.posting(name=checked_name(name))


def with_seats(room: Room, seats: int) -> Room:
    return room.arranging(seats=seats) if seats >= len(room.keys) else room


def refusing(room: Room, key: str) -> Room:
    """The room without this guest, if the game has not begun."""
    if not room.setup or key == room.me or key not in room.keys:
        return room
    return room.arranging(refused=(*room.setup.refused, key))


def start(room: Room, seed: str, default_name: str) -> Room:
    return room.arranging(seed=seed, names=distinct_names(room.names, default_name))


def distinct_names(names: Sequence[str], default: str) -> tuple[str, ...]:
    """The names as they will be played under.

    >>> distinct_names(["Ana", " ", "ana "], "Player")
    ('Ana', 'Player 2', 'ana 2')
    """
    taken: dict[str, str] = {}
    for seat, typed in enumerate(names, start=1):
        name = typed.strip() or f"{default} {seat}"
        spellings = chain([name], (f"{name[: NAME_LENGTH - 2]} {number}" for number in count(2)))
        free = next(spelling for spelling in spellings if spelling.casefold() not in taken)
        taken[free.casefold()] = free
    return tuple(taken.values())


def going_on_without(room: Room, key: str) -> Room:
    """The room with a seat's scorecard locked, after the steps that the host has seen of it."""
    if not (room.setup and room.replay) or key == room.me or key in room.setup.left:
        return room
    played = room.replay.played[room.keys.index(key)]
    return room.arranging(left={**room.setup.left, key: len(played)})


def rematch_keys(room: Room) -> list[str]:
    """Who would play a rematch, in order: those who played to the end, and the next one first."""
    left = room.setup.left if room.setup else {}
    keys = [
        key for key in (*room.keys[1:], *room.keys[:1]) if key not in left and key in room.posts
    ]
    is_possible = room.over and room.me in keys and room.invitation.host in keys
    return keys if is_possible and len(keys) >= max(2, room.invitation.rules.min_players) else []


def rematch_invitation(room: Room) -> Invitation:
    old = room.invitation
    host_key = room.posts[old.host].next_key
    return replace(old, key=derived(old.key, "rematch"), host=host_key, names=())


def rematch(crypto: Crypto, room: Room, now: str) -> Room:
    """The next game, with new keys. Every phone works out the same one, so none need be asked."""
    assert room.setup
    invitation, keys = rematch_invitation(room), rematch_keys(room)
    setup = Setup(
        seats=len(keys),
        in_turns=room.setup.in_turns,
        keys=tuple(room.posts[key].next_key for key in keys),
        names=tuple(room.names[room.keys.index(key)] for key in keys),
        seed=derived(invitation.key, "seed")[:16],
    )
    secret = derived(room.secret, "rematch")
    new = Room(invitation, secret, crypto.public_key(secret), now).taking(invitation.host, setup)
    return join(crypto, new, room.names[room.keys.index(room.me)])


def asking_again(room: Room) -> list[str]:
    """The names of the others who have asked for a rematch."""
    keys = (key for key in rematch_keys(room) if key != room.me and room.posts[key].again)
    return [room.names[room.keys.index(key)] for key in keys]
