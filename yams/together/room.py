"""A room: a game on separate phones, as one of them knows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from yams.match import HoldDice, Match, Step
from yams.record import Record
from yams.rules import Access, Rules
from yams.together.events import Event, Letter
from yams.together.invitation import Invitation
from yams.together.match import SharedMatch
from yams.together.messages import Post, Setup, rank
from yams.together.replay import Replay
from yams.together.steps import encode_step, to_bits, to_places

MOST_AUTHORS = 32  # Whose posts are kept before the game begins.


def scorecards_interact(rules: Rules) -> bool:
    """Whether one player's move can bind another's, so that they must play in turns."""
    return rules.column_with(Access.DIRECTION) is not None


@dataclass(frozen=True, eq=False)
class Room:
    """One phone's copy of a game. A change gives a new `Room`, or this one if nothing differs."""

    invitation: Invitation
    secret: str  # This seat's signing key.
    me: str  # Its public key.
    started: str  # When this phone came to the game, in ISO 8601.
    setup: Setup | None = None
    posts: Mapping[str, Post] = field(default_factory=dict)  # By author, as they first came.
    events: Mapping[tuple[str, str], Event] = field(default_factory=dict)  # By author and slot.
    sent: Mapping[str, Post | Setup] = field(default_factory=dict)  # By slot: what a relay took.
    newer: frozenset[str] = frozenset()  # The authors who write a newer format.
    replay: Replay | None = None  # None until the game begins.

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
    def keys(self) -> tuple[str, ...]:
        return self.setup.keys if self.setup else ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names if self.setup else self.invitation.names

    @property
    def seat(self) -> int | None:
        return self.keys.index(self.me) if self.me in self.keys else None

    @property
    def is_shut_out(self) -> bool:
        """Whether this phone has no seat, and none is to be had."""
        if not (setup := self.setup) or self.seat is not None:
            return False
        return bool(setup.seed) or len(setup.keys) == setup.seats or self.me in setup.refused

    @property
    def over(self) -> bool:
        return self.replay is not None and all(card.finished for card in self.replay.scorecards)

    # What is shown

    @cached_property
    def match(self) -> Match:
        """The game to show. Once it is over, it is an ordinary one, whatever its pace was."""
        if not (replay := self.replay) or self.seat is None:
            names = tuple(name or "…" for name in (*self.names, "", "")[: max(2, len(self.names))])
            return SharedMatch.of(self._record(names[: self.invitation.rules.max_players], ""))
        if self.over:
            whole = (replay if replay.in_turns else self._replayed(in_turns=True)).matches[0]
            notes = replace(whole.notes, held=frozenset(), final=True)
            return Match(notes, whole.moves, whole.positions)
        scorecards = replay.scorecards
        playing = [seat for seat, scorecard in enumerate(scorecards) if not scorecard.finished]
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
        if not (self.post and isinstance(mine, SharedMatch) and mine.is_own_turn):
            return self
        held = to_bits(mine.take(step).held)
        if isinstance(step, HoldDice):
            if mine.in_turns or held == self.post.held:
                return self.posting(held=held)
            return self._with_post(self.me, replace(self.post, held=held))  # No one is watching.
        sent = encode_step(mine, step)
        return self.posting(steps=self.post.steps + sent, held=held) if sent else self

    def posting(self, **fields: Any) -> Self:
        """The room with these fields of this phone's post replaced."""
        if not self.post or (post := replace(self.post, **fields)) == self.post:
            return self
        return self._with_post(self.me, replace(post, serial=post.serial + 1))

    def arranging(self, **fields: Any) -> Self:
        """For the host: the room with these fields of its setup replaced, if they still can be."""
        if not (self.is_host and self.setup):
            return self
        if (setup := replace(self.setup, **fields)) == self.setup:
            return self
        return self.taking(self.me, replace(setup, serial=setup.serial + 1))

    # What goes out

    @property
    def outgoing(self) -> list[Post | Setup]:
        """What the others must hear from this phone."""
        post = self.post
        if post and self.setup and not self.setup.in_turns:
            post = replace(post, held=0)
        return [message for message in (self.setup if self.is_host else None, post) if message]

    @property
    def for_a_link(self) -> list[Post | Setup]:
        """The outgoing messages, less a setup that every seat knows: a QR code has little room."""
        steps, left = self._steps_and_left()
        is_known = bool(self.replay) and not left and all(steps)
        return [message for message in self.outgoing if isinstance(message, Post) or not is_known]

    @property
    def is_delivered(self) -> bool:
        return all(self.sent.get(message.SLOT) == message for message in self.outgoing)

    @property
    def sent_steps(self) -> str:
        post = self.sent.get(Post.SLOT)
        return post.steps if isinstance(post, Post) else ""

    def having_sent(self, message: Post | Setup) -> Self:
        known = self.sent.get(message.SLOT)
        if known and rank(known) >= rank(message):
            return self
        return replace(self, sent={**self.sent, message.SLOT: message})

    # What comes in

    def receiving(self, letter: Letter) -> Self:
        """Take in a letter from a relay or a link. One that is stale or illegal changes nothing."""
        author, message = letter.event.author, letter.message
        if message is None:
            is_news = self._listens_to(author) and author not in self.newer
            return replace(self, newer=self.newer | {author}) if is_news else self
        if not isinstance(message, Post | Setup):
            return self
        room = self.taking(author, message)
        if author == self.me:
            return room.having_sent(message) if message in room.outgoing else room
        if room is self:
            return self
        return replace(room, events={**room.events, (author, letter.slot): letter.event})

    def taking(self, author: str, message: Post | Setup) -> Self:
        if isinstance(message, Setup):
            return self._taking_setup(message) if author == self.invitation.host else self
        if not (self._listens_to(author) and self._is_later(author, message)):
            return self
        room = self._with_post(author, message)
        is_illegal = room.replay and room.keys.index(author) in room.replay.illegal
        return self if is_illegal else room

    def _listens_to(self, author: str) -> bool:
        if self.setup and self.setup.seed:
            return author in self.keys
        return author in self.posts or len({*self.posts, *self.newer}) < MOST_AUTHORS

    def _is_later(self, author: str, post: Post) -> bool:
        """Whether a post is news. Another seat's must keep the steps that have been played here.

        This seat's own may have come from another tab or device, and must keep those sent.
        """
        if not (known := self.posts.get(author)):
            return True
        if post.next_key != known.next_key:
            return False
        if known.steps.startswith(post.steps):
            return post.steps == known.steps and rank(post) > rank(known)
        if author == self.me:
            return post.steps.startswith(self.sent_steps)
        return not self.replay or post.steps.startswith(self.replay.played[self.keys.index(author)])

    def _with_post(self, author: str, post: Post) -> Self:
        room = replace(self, posts={**self.posts, author: post})
        if not self.replay:
            return room.seating()
        steps, left = room._steps_and_left()
        if all(map(str.startswith, steps, self.replay.played)):
            return replace(room, replay=self.replay.continued(steps, left))
        return replace(room, replay=room._replayed(in_turns=self.replay.in_turns))

    def _taking_setup(self, setup: Setup) -> Self:
        rules = self.invitation.rules
        is_playable = (
            self.invitation.host in setup.keys
            and setup.seats <= rules.max_players
            and (setup.in_turns or not scorecards_interact(rules))
            and (not setup.seed or len(setup.keys) >= max(2, rules.min_players))
        )
        if not is_playable or (self.setup and not setup.follows(self.setup)):
            return self
        room = replace(self, setup=setup)
        return room._from_the_start() if setup.seed and self.me in setup.keys else room.seating()

    def _from_the_start(self) -> Self:
        """Replay the game. A seat's leaving may have undone what this one's last steps rest on."""
        assert self.setup
        replay = self._replayed(in_turns=self.setup.in_turns)
        posts = {key: post for key, post in self.posts.items() if key in self.keys}
        events = {key: event for key, event in self.events.items() if key[0] in self.keys}
        room = replace(self, posts=posts, events=events, replay=replay)
        if self.seat in replay.illegal:
            return replace(room, sent={}).posting(steps=replay.played[self.keys.index(self.me)])
        return room

    def _replayed(self, *, in_turns: bool) -> Replay:
        assert self.setup
        record = self._record(self.setup.names, self.setup.seed)
        return Replay.new(record, in_turns=in_turns).continued(*self._steps_and_left())

    def _steps_and_left(self) -> tuple[list[str], dict[int, int]]:
        left = self.setup.left if self.setup else {}
        steps = [self.posts[key].steps if key in self.posts else "" for key in self.keys]
        return steps, {self.keys.index(key): count for key, count in left.items()}

    def seating(self) -> Self:
        """For the host, before the game: seat those who have asked, first come first served."""
        if not (self.is_host and self.setup) or self.setup.seed:
            return self
        setup = self.setup
        asked = dict.fromkeys([*setup.keys, *self.posts])
        keys = tuple(key for key in asked if key not in setup.refused)[: setup.seats]
        names = dict(zip(setup.keys, setup.names, strict=True))
        names |= {key: post.name for key, post in self.posts.items()}
        return self.arranging(keys=keys, names=tuple(names[key] for key in keys))
