"""Reading what version 1 of the protocol left behind: stored rooms, links of moves, a rematch.

There the setup was a message of its own, and held the seed and who had left.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from yams.record import Fields
from yams.together.chain import derived, own_chain
from yams.together.events import Codec, Event
from yams.together.invitation import Invitation
from yams.together.messages import Post, Setup, checked_key, damaged, parse
from yams.together.room import Room

KIND = 30078


def upgraded(data: dict[str, Any]) -> dict[str, Any]:
    """A stored room in today's format. Relays have only the old kind, so it is sent again."""
    fields = Fields(data)
    invitation = Invitation.from_data(fields.one("invitation", dict, {}))
    posts = {Fields(post).one("author", str, ""): post for post in fields.many("posts", dict)}
    me = fields.one("me", str, "")
    is_done = _has_nothing_to_send(fields, Fields(posts.get(me, {})))
    if fields.has("setup"):
        hosts = posts.get(invitation.host, {"author": invitation.host})
        posts[invitation.host] = _with_setup(hosts, fields.one("setup", dict, {}))
        left = posts[invitation.host]["left"]
        posts = {key: post | {"left": left} for key, post in posts.items()}
    if own := posts.get(me):
        end = own_chain(fields.one("secret", str, ""), len(invitation.rules.cells))[0]
        posts[me] = own | {"end": end, "serial": Fields(own).one("serial", int, 0) + 1}
    delivered = posts.get(me) if is_done else None
    return data | {"posts": list(posts.values()), "events": [], "delivered": delivered}


def _has_nothing_to_send(room: Fields, own: Fields) -> bool:
    """Whether the game is over, its last move went out, and no rematch was begun."""
    sent = Fields(Fields(room.one("sent", dict, {})).one("post", dict, {}))
    is_sent = sent.one("serial", int, -1) == own.one("serial", int, 0)
    return room.one("filed", int, 0) > 0 and is_sent and not own.one("again", bool, False)


def post_in(codec: Codec, room: Room, events: Iterable[Event]) -> tuple[str, Post]:
    """The author and the post of a link's events, or a ValueError."""
    events = list(events)
    texts = {slot: codec.text_of(it, slot) for it in events for slot in _slots(codec, it)}
    if len({event.author for event in events}) != 1 or len(texts) != len(events):
        raise damaged()
    author, data = events[0].author, parse(texts.get("post", ""))
    post = Post.from_data(_with_setup(data, parse(texts["setup"])) if "setup" in texts else data)
    if known := room.posts.get(author):
        arranged = post if post.setup else known
        post = replace(post, end=known.end, setup=arranged.setup, left=arranged.left)
    return author, post


def rematch(room: Room, now: str) -> Room:
    """The rematch that a friend began with version 1, in which every key derives from the last."""
    assert room.setup
    old, key = room.invitation, derived(room.invitation.key, "rematch")
    players = [
        it for it in (*room.keys[1:], *room.keys[:1]) if it in room.posts and it not in room.left
    ]
    me, host = (checked_key(room.posts[it].next_key) for it in (room.me, old.host))
    setup = Setup(
        seats=len(players),
        in_turns=room.setup.in_turns,
        keys=tuple(room.posts[it].next_key for it in players),
        names=tuple(map(room.name_of, players)),
        opening=derived(key, "seed")[:16],
    )
    new = Room(replace(old, key=key, host=host, names=()), derived(room.secret, "rematch"), me, now)
    new = new.holding(host, Post(room.name_of(old.host), setup=setup))
    return new.holding(me, Post(room.name_of(room.me), setup=setup if me == host else None))


def _slots(codec: Codec, event: Event) -> list[str]:
    return [slot for slot in ("post", "setup") if codec.tag_of(slot) == event.tag]


def _with_setup(post: dict[str, Any], setup: dict[str, Any]) -> dict[str, Any]:
    fields = Fields(setup)
    serial = Fields(post).one("serial", int, 0) + fields.one("serial", int, 0)
    setup = setup | {"opening": fields.one("seed", str, "")}
    return post | {"setup": setup, "left": fields.one("left", dict, {}), "serial": serial}
