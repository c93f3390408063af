"""A room as JSON's types, and the merging of two copies of one."""

from dataclasses import replace
from typing import Any

from yams.record import Fields, Record
from yams.together import inbox, messages, version1
from yams.together.events import Event
from yams.together.invitation import Invitation
from yams.together.messages import FORMAT, Post, checked_key, damaged
from yams.together.room import Change, Room, Sequel


def to_data(room: Room) -> dict[str, Any]:
    return {
        "room": room.id,
        "format": FORMAT,
        "invitation": room.invitation.to_data(),
        "secret": room.secret,
        "me": room.me,
        "started": room.started,
        "posts": [{"author": key, **messages.to_data(post)} for key, post in room.posts.items()],
        "events": [event.to_data() for event in room.events.values()],
        "delivered": room.delivered and messages.to_data(room.delivered),
        "sequel": room.sequel and list(room.sequel),
        "deleted": room.deleted,
        "news": {key: str(change) for key, change in room.news.items()},
    }


def from_data(data: object) -> Room:
    """Read a room, checking every move again. Any damage is a ValueError."""
    fields = _fields(data)
    room = Room(
        Invitation.from_data(fields.one("invitation", dict, {})),
        secret=checked_key(fields.one("secret", str, "")),
        me=checked_key(fields.one("me", str, "")),
        started=_checked_time(fields.one("started", str, "")),
    )
    return merged(room, data)


def merged(room: Room, data: object) -> Room:
    """The room with whatever another copy of it knows."""
    fields = _fields(data)
    if fields.one("me", str, "") != room.me:
        raise damaged()
    posts = {
        checked_key(Fields(post).one("author", str, "")): Post.from_data(post)
        for post in fields.many("posts", dict)
    }
    delivered = fields.has("delivered") and Post.from_data(fields.one("delivered", dict, {}))
    mine = room.post
    own, seen = posts.get(room.me), delivered.steps if delivered else ""
    if own and room.delivered and inbox.gives_way(own, seen, room.delivered):
        del posts[room.me]
    room = inbox.all_taken(room, posts)
    if own and not room.post:
        raise damaged()
    if delivered:
        room = inbox.served(room, delivered)
    room = _with_notes(room, fields, posts)
    if room.lines and own and mine and own.conflicts_with(mine) and own.left == mine.left:
        return room.noting(room.me, Change.FORKED)
    return room


def _with_notes(room: Room, fields: Fields, posts: dict[str, Post]) -> Room:
    """The room with the other copy's events, where they are later, and what its player chose."""
    events, news = dict(room.events), Fields(fields.one("news", dict, {}))
    for event in map(Event.from_data, fields.many("events", dict)):
        theirs, ours, kept = (it.get(event.author) for it in (posts, room.posts, events))
        if theirs and theirs == ours and not (isinstance(kept, Event) and kept.time >= event.time):
            events[event.author] = event
    notes: dict[str, Any] = {
        "events": events,
        "news": {key: Change(news.one(key, str, "")) for key in room.keys if news.has(key)},
        "sequel": _read_sequel(room, fields.many("sequel", str)) or room.sequel,
        "deleted": _checked_time(fields.one("deleted", str, "")) or room.deleted,
    }
    is_same = all(getattr(room, name) == value for name, value in notes.items())
    return room if is_same else replace(room, **notes)


def _fields(data: Any) -> Fields:
    version = Fields(data).check_format(FORMAT)
    return Fields(version1.upgraded(data) if version == 1 else data)


def _read_sequel(room: Room, texts: tuple[str, ...]) -> Sequel | None:
    if texts and (len(texts) != len(Sequel._fields) or texts[0] not in room.keys):
        raise damaged()
    return Sequel(*texts) if texts else None


def _checked_time(text: str) -> str:
    dated = {"rules": "yams", "players": [""], "moves": [], "started": text}
    return Record.from_data(dated).started
