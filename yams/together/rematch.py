"""A rematch: a new room, whose key is sealed for each of its players alone.

Whoever asks first is its host, and it begins once all have come. If two ask at the same time,
everyone goes to the room of the one who sat first.
"""

from contextlib import suppress
from dataclasses import replace

from yams.errors import Refusal
from yams.together import lobby, version1
from yams.together.events import Crypto
from yams.together.messages import FORMAT, checked_key
from yams.together.room import Room, Sequel


def players(room: Room) -> list[str]:
    """Who would play, in order: those who played to the end, and the next one first."""
    order = [key for key in (*room.keys[1:], *room.keys[:1]) if not room.is_gone(key)]
    is_enough = len(order) >= max(2, room.invitation.rules.min_players)
    return order if room.over and room.me in order and is_enough else []


def offered_by(room: Room) -> str | None:
    """The key of the player whose rematch this phone should go to, if any has been offered."""
    for key in room.keys if players(room) else ():
        if (post := room.posts.get(key)) and (room.me in post.rematch or post.again):
            return key
    return None


def is_asked(room: Room) -> bool:
    """Whether a friend's offer waits for this phone's answer."""
    has_gone = room.sequel or (room.post and room.post.again)
    return not has_gone and offered_by(room) not in (None, room.me)


def is_in_the_wrong_room(room: Room) -> bool:
    """Whether this phone has gone to a rematch that must give way to another."""
    first = offered_by(room)
    if not (room.sequel and first):
        return False
    return room.keys.index(first) < room.keys.index(room.sequel.offered_by)


def taken_up(crypto: Crypto, room: Room, now: str) -> tuple[Room, Room]:
    """The finished room once this phone has gone to its rematch, and the rematch's room."""
    if not (author := offered_by(room)):
        return _offered(crypto, room, now)
    new = (
        version1.rematch(room, now)
        if room.posts[author].again
        else _joined(crypto, room, author, now)
    )
    return replace(room, sequel=Sequel(author, new.id)), new


def linked(crypto: Crypto, room: Room, room_id: str, now: str) -> tuple[Room, Room] | None:
    """What `taken_up` gives, if a link of moves with this id is for the rematch."""
    with suppress(ValueError):
        if is_asked(room):
            old, new = taken_up(crypto, room, now)
        elif room.invitation.version == 1 and players(room):
            new = version1.rematch(room, now)
            old = replace(room, sequel=Sequel(room.keys[0], new.id))
        else:
            return None
        return (old, new) if new.id == room_id else None
    return None


def is_out_of_date(room: Room) -> bool:
    """Whether this phone's offer is not for just those who are now to play."""
    offer = room.post.rematch if room.post else {}
    return bool(offer and players(room)) and sorted(offer) != sorted(players(room))


def offered_in(crypto: Crypto, room: Room, new: Room) -> tuple[Room, Room]:
    """The finished room with an offer of `new` to its players, and `new` with a seat for each."""
    keys, text = players(room), new.invitation.key + new.me
    shared = {key: crypto.shared_key(room.secret, key) for key in sorted(keys)}
    sealed = {key: secret and crypto.encrypt(text, secret) for key, secret in shared.items()}
    seats = max(len(keys), len(new.keys))
    return room.posting(rematch=sealed), new.arranging(
        seats=seats, invited=tuple(map(room.name_of, keys))
    )


def withdrawn(room: Room) -> Room:
    """The finished room once this phone has left its rematch's lobby."""
    return replace(room.posting(rematch={}), sequel=None)


def _offered(crypto: Crypto, room: Room, now: str) -> tuple[Room, Room]:
    assert room.setup
    assert room.post
    old = room.invitation
    new = lobby.host(crypto, old.rules, old.relays, room.name_of(room.me), now)
    new = new.arranging(in_turns=room.setup.in_turns).posting(slow=room.post.slow)
    return offered_in(crypto, replace(room, sequel=Sequel(room.me, new.id)), new)


def _joined(crypto: Crypto, room: Room, author: str, now: str) -> Room:
    sealed = room.posts[author].rematch[room.me]
    text = crypto.decrypt(sealed, crypto.shared_key(room.secret, author))
    with suppress(ValueError):
        key, host = checked_key(text[:64]), checked_key(text[64:])
        names = (room.name_of(author),)
        invitation = replace(room.invitation, key=key, host=host, names=names, version=FORMAT)
        return lobby.join(lobby.visit(crypto, invitation, now), room.name_of(room.me))
    raise Refusal("that rematch cannot be opened: ask for a new invitation")
