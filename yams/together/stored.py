"""A room as JSON's types, and the merging of two copies of one."""

from dataclasses import replace
from typing import Any

from yams.record import Fields, Record
from yams.together.events import Event
from yams.together.invitation import Invitation
from yams.together.messages import FORMAT, Post, Setup, checked_key, damaged, fields_of
from yams.together.room import Room


def to_data(room: Room) -> dict[str, Any]:
    return {
        "room": room.id,
        "format": FORMAT,
        "invitation": room.invitation.to_data(),
        "secret": room.secret,
        "me": room.me,
        "started": room.started,
        "setup": room.setup and fields_of(room.setup),
        "posts": [{"author": author, **fields_of(post)} for author, post in room.posts.items()],
        "events": [{"slot": slot, **event.to_data()} for (_, slot), event in room.events.items()],
        "sent": {slot: fields_of(message) for slot, message in room.sent.items()},
    }


def from_data(data: object) -> Room:
    """Read a room, checking every move again. Any damage is a ValueError."""
    fields = Fields(data)
    fields.check_format()
    dated = {
        "rules": "yams",
        "players": [""],
        "moves": [],
        "started": fields.one("started", str, ""),
    }
    room = Room(
        Invitation.from_data(fields.one("invitation", dict, {})),
        secret=checked_key(fields.one("secret", str, "")),
        me=checked_key(fields.one("me", str, "")),
        started=Record.from_data(dated).started,
    )
    return merged(room, data)


def merged(room: Room, data: object) -> Room:
    """The room with whatever another copy of it knows, taken in as if it came from a relay."""
    fields = Fields(data)
    if fields.one("me", str, "") != room.me:
        raise damaged()
    posts = [
        (checked_key(Fields(post).one("author", str, "")), Post.from_data(post))
        for post in fields.many("posts", dict)
    ]
    setup = fields.has("setup") and Setup.from_data(fields.one("setup", dict, {}))
    if setup and not setup.seed:  # A host would otherwise seat the guests anew.
        room = room.taking(room.invitation.host, setup)
    for author, post in posts:
        room = room.taking(author, post)
    if setup:
        room = room.taking(room.invitation.host, setup)
    sent = Fields(fields.one("sent", dict, {}))
    for kind in (Post, Setup):
        if sent.has(kind.SLOT):
            room = room.having_sent(kind.from_data(sent.one(kind.SLOT, dict, {})))
    events = dict(room.events)
    for stored in fields.many("events", dict):
        event, slot = Event.from_data(stored), Fields(stored).one("slot", str, "")
        theirs = setup if slot == Setup.SLOT else dict(posts).get(event.author)
        if theirs == (room.setup if slot == Setup.SLOT else room.posts.get(event.author)):
            events[event.author, slot] = event
    return room if events == room.events else replace(room, events=events)
