"""A room: a game on separate phones, as one of them knows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

from yams.match import HoldDice, Match, Step
from yams.record import Record
from yams.together import seating
from yams.together.chain import OPENING, first_link_of, last_link_of, own_chain
from yams.together.events import Event
from yams.together.invitation import Invitation
from yams.together.lines import Lines, seed_of
from yams.together.match import SharedMatch
from yams.together.messages import Post, Setup
from yams.together.replay import Replay
from yams.together.steps import encode_step, to_bits, to_places, whole_turns

MOST_AUTHORS = 32  # Whose posts are kept before the game begins.


class Change(StrEnum):
    """What can happen to a seat, beside its moves, that the other players must be told."""

    LEFT = "left"  # The others have gone on without it.
    RESIGNED = "resigned"
    RETURNED = "returned"  # It had played after all.
    FORKED = "forked"  # It was played on two devices, and they had gone different ways.


class Sequel(NamedTuple):
    """The rematch that a phone has gone to."""

    offered_by: str  # That player's key in the finished game.
    room_id: str


@dataclass(frozen=True, eq=False)
class Room:
    """One phone's copy of a game. A change gives a new `Room`, or this one if nothing differs."""

    invitation: Invitation
    secret: str  # This seat's signing key.
    me: str  # Its public key.
    started: str  # When this phone came to the game, in ISO 8601.
    posts: Mapping[str, Post] = field(default_factory=dict)  # By author, as they first came.
    events: Mapping[str, Event] = field(default_factory=dict)  # The others', to pass on.
    delivered: Post | None = None  # This seat's latest post that a relay has served.
    sequel: Sequel | None = None
    deleted: str = ""  # When its player deleted it. It is kept only until the others can know.
    newer: frozenset[str] = frozenset()  # The authors who write a newer format.
    news: Mapping[str, Change] = field(default_factory=dict)  # By key, until it is seen.
    lines: Lines | None = None  # None until the game begins, and for a phone without a seat.

    @property
    def id(self) -> str:
        return self.invitation.id

    @property
    def is_host(self) -> bool:
        return self.me == self.invitation.host

    @property
    def post(self) -> Post | None:
        """This phone's own post, which it has once it has asked for a seat."""
        return self.posts.get(self.me)

    @property
    def chain(self) -> tuple[str, ...]:
        return own_chain(self.secret, len(self.invitation.rules.cells))

    @property
    def setup(self) -> Setup | None:
        hosts = self.posts.get(self.invitation.host)
        return hosts.setup if hosts else None

    @property
    def keys(self) -> tuple[str, ...]:
        return self.setup.keys if self.setup else ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names if self.setup else self.invitation.names

    def name_of(self, key: str) -> str:
        return self.names[self.keys.index(key)]

    @property
    def seat(self) -> int | None:
        return self.keys.index(self.me) if self.me in self.keys else None

    @property
    def has_begun(self) -> bool:
        return bool(self.setup and self.setup.opening)

    @property
    def is_called_off(self) -> bool:
        """Whether the host has left before the start."""
        return not self.has_begun and self.has_resigned(self.invitation.host)

    @property
    def is_shut_out(self) -> bool:
        """Whether this phone has no seat, and none is to be had."""
        if not (setup := self.setup) or self.seat is not None:
            return self.is_called_off
        is_full = len(setup.keys) == setup.seats
        return self.has_begun or self.is_called_off or is_full or self.me in setup.refused

    @property
    def replay(self) -> Replay | None:
        return self.lines.best if self.lines else None

    @property
    def over(self) -> bool:
        return bool(self.lines and self.lines.best.over)

    @property
    def left(self) -> Mapping[str, int]:
        """The players whom the others have gone on without."""
        return self.lines.left if self.lines else {}

    def has_resigned(self, key: str) -> bool:
        return key in self.posts and self.posts[key].resigned

    def is_gone(self, key: str) -> bool:
        return key in self.left or self.has_resigned(key)

    def has_finished(self, key: str) -> bool:
        return bool(self.replay and self.replay.has_finished(self.keys.index(key)))

    def is_playing(self, key: str) -> bool:
        """Whether this player has a seat in a game that has begun, and moves still to make."""
        has_seat = bool(self.lines) and key in self.keys
        return has_seat and not (self.is_gone(key) or self.has_finished(key))

    # What is shown

    @cached_property
    def match(self) -> Match:
        """The game to show. Once it is over, it is an ordinary one, whatever its pace was."""
        if not self.lines or self.seat is None:
            names = tuple(name or "…" for name in (*self.names, "", "")[: max(2, len(self.names))])
            return SharedMatch.of(self._record(names[: self.invitation.rules.max_players], ""))
        if self.over:
            whole = self.lines.in_turns().matches[0]
            notes = replace(whole.notes, held=frozenset(), final=True)
            return Match(notes, whole.moves, whole.positions)
        replay = self.lines.best
        scorecards = replay.scorecards
        playing = [seat for seat in range(len(scorecards)) if not replay.has_finished(seat)]
        match = replay.match_of(self.seat if self.seat in playing else playing[0])
        game = match.game if replay.in_turns else replace(match.game, scorecards=scorecards)
        match = replace(match.with_game(game), own_seat=self.seat)
        post = self.posts.get(self.keys[game.seat])
        if post and post.steps == replay.played[game.seat] and match.can_hold:
            return match.noting(held=to_places(post.held))
        return match

    def _record(self, names: tuple[str, ...], seed: str) -> Record:
        rules = self.invitation.rules
        return Record(rules, names, seed=seed, id=self.id, started=self.started)

    # What this phone does

    def playing(self, step: Step) -> Self:
        """The room after a step of this phone's seat, or an `IllegalMove`.

        Nothing changes out of turn, or for a step that is never sent, such as an undo.
        """
        mine = self.match
        if not (self.post and self.lines and mine.is_own_turn):
            return self
        held = to_bits(mine.take(step).held)
        if isinstance(step, HoldDice):
            return self.posting(held=held)
        if not (sent := encode_step(mine, step, self.lines.best.dealer(mine.game.seat))):
            return self
        due = (last_link_of if whole_turns(sent) else first_link_of)(mine.game.turn.number)
        link = self.chain[due] if self.lines.is_chained else ""
        room = replace(self, news={}) if whole_turns(sent) else self
        return room.posting(steps=self.post.steps + sent, held=held, link=link)

    def posting(self, **fields: Any) -> Self:
        """The room with these fields of this phone's post replaced."""
        if not self.post or (post := replace(self.post, **fields)) == self.post:
            return self
        heard = tuple(map(len, self.replay.played)) if self.replay else ()
        return self.holding(self.me, replace(post, heard=heard, serial=post.serial + 1)).settled()

    def arranging(self, **fields: Any) -> Self:
        """For the host: the room with these fields of its setup replaced, if they still can be."""
        if not (self.is_host and self.setup) or self.has_begun:
            return self
        setup = replace(self.setup, **fields)
        return self.posting(setup=setup) if seating.is_playable(setup, self.invitation) else self

    def starting(self, default_name: str = "") -> Self:
        """For the host: the room with its game begun, if enough players are there."""
        if not self.setup:
            return self
        begun = seating.begun(self.setup, self.posts, self.chain[OPENING], default_name)
        return self.arranging(**vars(begun))

    # What follows from the posts

    def holding(self, author: str, post: Post) -> Self:
        """The room with this post for its author's, and the game worked out again."""
        room = replace(self, posts={**self.posts, author: post})
        if not (room.setup and room.has_begun and room.seat is not None):
            return room
        posts = {key: post for key, post in room.posts.items() if key in room.keys}
        events = {key: event for key, event in room.events.items() if key in room.keys}
        lines = room.lines or Lines(room._record(room.names, seed_of(room.setup)), room.setup)
        return replace(room, posts=posts, events=events, lines=lines.following(posts))

    def noting(self, key: str, change: Change) -> Self:
        is_known = self.news.get(key) is change
        return self if is_known else replace(self, news={**self.news, key: change})

    def settled(self) -> Self:
        """The room once this phone's post agrees with the others'.

        A host seats the guests. A player follows the best line, and takes back any steps of their
        own that were made on another.
        """
        if not (post := self.post) or not self.setup:
            return self
        if self.replay and self.seat is not None:
            if self.seat in self.replay.illegal and post.steps != self.replay.played[self.seat]:
                return self.posting(
                    steps=self.replay.played[self.seat],
                    held=0,
                    left=self.left,
                    rewrites=post.rewrites + 1,
                )
            return self.posting(left=self.left)
        if self.has_begun or not self.is_host or post.resigned:
            return self
        if (seated := seating.seated(self.setup, self.posts, self.invitation)) != self.setup:
            return self.posting(setup=seated)
        return self.starting() if len(seated.keys) == len(seated.invited) else self

    # What has gone out

    @property
    def is_delivered(self) -> bool:
        """Whether a relay has served all that is lasting in this phone's post."""
        return not self.post or bool(self.delivered and self.delivered.lasting == self.post.lasting)

    @property
    def delivered_steps(self) -> str:
        """This seat's steps that a relay has served, or that a friend has."""
        if not self.post or self.seat is None:
            return ""
        others = (post for key, post in self.posts.items() if key != self.me)
        heard = [post.heard[self.seat] for post in others if self.seat < len(post.heard)]
        served = self.delivered.steps if self.delivered else ""
        return max(served, self.post.steps[: max([0, *heard])], key=len)

    @property
    def has_unsent_turn(self) -> bool:
        turns = whole_turns(self.post.steps if self.post else "")
        return not self.delivered_steps.startswith(turns)
