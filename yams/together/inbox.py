"""What a room makes of a post that reaches it. One that is stale or illegal changes nothing."""

from collections.abc import Mapping
from dataclasses import replace

from yams.together.events import STORED, Letter
from yams.together.messages import Post
from yams.together.room import MOST_AUTHORS, Change, Room
from yams.together.seating import is_playable


def received(room: Room, letter: Letter) -> Room:
    """The room after a letter from a relay or a link."""
    event, post = letter.event, letter.post
    author = event.author
    if not _listens_to(room, author):
        return room
    if post is None:
        return room if author in room.newer else replace(room, newer=room.newer | {author})
    if author == room.me:
        return _from_own_seat(room, post)
    room = taken(room, author, post)
    known, kept = room.posts.get(author), room.events.get(author)
    is_latest = known and known.lasting == post.lasting and (not kept or kept.time < event.time)
    if event.kind == STORED and is_latest:
        return replace(room, events={**room.events, author: event})
    return room


def served(room: Room, post: Post) -> Room:
    """The room once a relay is seen to have this post of its own seat."""
    if not room.post or room.is_delivered or room.post.conflicts_with(post):
        return room
    is_news = not room.delivered or post.rank > room.delivered.rank
    return replace(room, delivered=post) if is_news else room


def taken(room: Room, author: str, post: Post) -> Room:
    """The room with this post, if it is its author's highest, and can be played."""
    known = room.posts.get(author)
    if not (_listens_to(room, author) and _is_sound(room, author, post)):
        return room
    if known and post.rank <= known.rank and not _replaces_illegal(room, author, post):
        return room
    later = room.holding(author, post)
    if _is_illegal(later, author) and post.left == later.left:
        return room
    if known and known.left == post.left and not post.steps.startswith(_played(room, author)):
        later = later.noting(author, Change.FORKED)
    return _noting_departures(room, later).settled()


def _noting_departures(before: Room, room: Room) -> Room:
    for key in room.keys if room.lines else ():
        if room.has_resigned(key) and not before.has_resigned(key):
            room = room.noting(key, Change.RESIGNED)
        elif key in room.left and key not in before.left:
            room = room.noting(key, Change.LEFT)
        elif key in before.left and key not in room.left:
            news = {other: change for other, change in room.news.items() if other != key}
            has_played = len(_played(room, key)) > before.left[key]
            room = room.noting(key, Change.RETURNED) if has_played else replace(room, news=news)
    return room


def all_taken(room: Room, posts: Mapping[str, Post]) -> Room:
    """The room with those posts of another copy of it that are higher than its own."""
    for author, post in posts.items():
        known = room.posts.get(author)
        is_higher = not known or post.rank > known.rank
        if is_higher and _listens_to(room, author) and _is_sound(room, author, post):
            room = room.holding(author, post)
    return room.settled()


def gives_way(post: Post, delivered_steps: str, other: Post) -> bool:
    """Whether a post has gone another way than `other` only in steps that no friend can have."""
    is_unseen = other.steps.startswith(delivered_steps) and other.rewrites >= post.rewrites
    return is_unseen and (post.conflicts_with(other) or other.resigned > post.resigned)


def _from_own_seat(room: Room, post: Post) -> Room:
    """Take in what this seat has sent before, perhaps from another device."""
    mine, served_steps = room.post, room.delivered.steps if room.delivered else ""
    if room.has_begun and post.setup and post.setup.opening and post.setup != room.setup:
        return _after_two_starts(room, post)
    seen = room.delivered_steps if post.resigned else served_steps  # A friend has only a count.
    if mine and gives_way(mine, seen, post) and mine.rank > post.rank:
        later = taken(room, room.me, replace(post, rewrites=post.rewrites + 1))
    else:
        later = taken(room, room.me, post)
    if later is not room:
        return replace(later, delivered=post)
    is_overruled = mine and mine.conflicts_with(post) and mine.rewrites == post.rewrites
    return room.noting(room.me, Change.FORKED) if is_overruled and room.lines else room


def _after_two_starts(room: Room, post: Post) -> Room:
    """The room of a host who began it on two devices. A start that has not gone out is dropped."""
    if not (room.delivered and room.delivered.setup == room.setup):
        blank = replace(room, posts={}, events={}, lines=None, delivered=post)
        if (other := taken(blank, room.me, post)).lines:
            room = other
    return room.noting(room.me, Change.FORKED)


def _listens_to(room: Room, author: str) -> bool:
    if room.has_begun:
        return author in room.keys or author == room.me
    return author in room.posts or len({*room.posts, *room.newer}) < MOST_AUTHORS


def _is_sound(room: Room, author: str, post: Post) -> bool:
    """Whether a post keeps to its seat's hash chain, and has a setup only if it is the host's."""
    known, setup = room.posts.get(author), post.setup
    if known and known.end and post.end != known.end:
        return False
    if author != room.invitation.host:
        return not setup
    if room.invitation.version > 1 and post.end != room.invitation.key:
        return False
    if room.has_begun or not setup:
        return setup == room.setup
    ends = dict(zip(setup.keys, setup.ends, strict=False))
    return is_playable(setup, room.invitation) and ends.get(room.me) in (None, room.chain[0])


def _replaces_illegal(room: Room, author: str, post: Post) -> bool:
    """Whether the author's known post has a step that cannot be played, and this one mends it."""
    known = room.posts[author]
    is_other = post.steps != known.steps and post.rewrites >= known.rewrites
    return is_other and _is_illegal(room, author) and post.steps.startswith(_played(room, author))


def _is_illegal(room: Room, author: str) -> bool:
    return bool(room.replay and room.keys.index(author) in room.replay.illegal)


def _played(room: Room, author: str) -> str:
    return room.replay.played[room.keys.index(author)] if room.replay else ""
