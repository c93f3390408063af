"""The journal: saves of games under way, in a key-value store that every tab shares.

See docs/saves.md.
"""

import json
import os
import time
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from yams.errors import NewerFormat
from yams.game import Game
from yams.match import Match
from yams.record import Fields, Record

GAME = "yams:game:"
ASIDE = "yams:aside:"
LAST = "yams:last"
SEEN = "yams:seen"

Shelf = MutableMapping[str, str]  # The store, such as localStorage. Any use may raise OSError.


class Page(NamedTuple):
    """One game's entry in the journal: its record as JSON, with a few more keys."""

    text: str
    record: Record
    over: bool
    revision: int  # How often it has been written.
    saved: int  # When, in milliseconds since 1970.

    @classmethod
    def write(cls, record: Record, game: Game, revision: int) -> "Page":
        """The entry for a record whose moves lead to `game`."""
        saved = time.time_ns() // 1_000_000
        standing = {"over": game.over, "turn": game.turn.number, "totals": game.totals}
        data = record.to_data() | standing | {"revision": revision, "saved": saved}
        return cls(json.dumps(data, separators=(",", ":")), record, game.over, revision, saved)

    @classmethod
    def read(cls, text: str) -> "Page":
        """Parse an entry. Any damage raises a ValueError."""
        try:
            fields = Fields(data := json.loads(text))
        except RecursionError:
            raise ValueError("nested too deeply") from None
        revision, saved = fields.one("revision", int, 0), fields.one("saved", int, 0)
        return cls(text, Record.from_data(data), fields.one("over", bool, False), revision, saved)


class Outline(NamedTuple):
    """What an entry says of its game, without a move being read."""

    record: Record  # It has no moves, rivals or edits.
    begun: bool
    over: bool
    saved: int
    turn: int  # 0, with no totals, in an entry of the first release.
    totals: tuple[int, ...]

    @classmethod
    def read(cls, text: str, game_id: str) -> "Outline":
        fields = Fields(data := json.loads(text))
        bare = {"id": game_id, "moves": []} | dict.fromkeys(["rival", "more_rivals", "edits"])
        return cls(
            Record.from_data(data | bare),
            begun=bool(fields.one("moves", list, [])),
            over=fields.one("over", bool, False),
            saved=fields.one("saved", int, 0),
            turn=fields.one("turn", int, 0),
            totals=fields.many("totals", int),
        )


class Journal:
    """Reads and writes journal entries. An unreadable one is moved aside, and counted."""

    def __init__(self, data_files: Shelf) -> None:
        self.data_files = data_files
        self.newly_set_aside = 0
        self._damaged: set[str] = set()

    def text(self, game_id: str) -> str | None:
        return self._get(GAME + game_id)

    def page(self, game_id: str) -> Page | None:
        if (text := self.text(game_id)) is None:
            return None
        try:
            page = Page.read(text)
        except NewerFormat:
            return None
        except ValueError:
            self.set_aside(GAME + game_id, text)
            return None
        return page._replace(record=replace(page.record, id=game_id))

    def match(self, page: Page) -> Match | None:
        try:
            return Match.of(page.record)
        except ValueError:
            self.set_aside(GAME + page.record.id, page.text)
            return None

    def pages(self) -> Iterator[Page]:
        return filter(None, map(self.page, self._names(GAME)))

    def outlines(self) -> Iterator[Outline]:
        for game_id in self._names(GAME):
            try:
                yield Outline.read(self.text(game_id) or "", game_id)
            except (ValueError, RecursionError):
                self.page(game_id)  # That sets it aside, unless it is a newer release's.

    def put(self, page: Page) -> None:
        self.data_files[GAME + page.record.id] = page.text

    def revise(self, page: Page, match: Match) -> None:
        """Write over an entry. A tab that has the game on its table then follows."""
        self.put(Page.write(match.record, match.game, page.revision + 1))

    def note_dice_shown(self, record: Record) -> None:
        """Mark the other games on this one's seed, whose dice to come it is about to show."""
        ids = {it.record.id for it in self.outlines() if it.begun and it.record.seed == record.seed}
        for page in filter(None, map(self.page, ids - {record.id})):
            if match := self.match(page):
                marked = match.noting(final=True) if page.over else match.noting(helped=True)
                self.revise(page, marked)

    def remove(self, game_id: str) -> None:
        with suppress(OSError):
            self.data_files.pop(GAME + game_id, None)

    @property
    def last(self) -> str | None:
        """The id of the game last played, in any tab."""
        return self._get(LAST)

    def make_last(self, game_id: str) -> None:
        """Note the game last played. If the one before was never begun, it is dropped."""
        if (before := self.last) == game_id:
            return
        self.data_files[LAST] = game_id
        if before and (page := self.page(before)) and not page.record.moves:
            self.remove(before)

    def has_seen(self, seed: str | None) -> bool:
        return seed is not None and _mark(seed) in (self._get(SEEN) or "")

    def see(self, *seeds: str | None) -> None:
        """Note that these seeds have been played."""
        known = self._get(SEEN) or ""
        marks = {_mark(seed) for seed in seeds if seed is not None}
        if new := sorted(mark for mark in marks if mark not in known):
            self.data_files[SEEN] = known + "".join(new)

    def restore(self, copies: list[str]) -> None:
        """Restore the backup copies that are newer than their entries, as after a crash."""
        pages, current = [], set(map(self.text, self._names(GAME)))
        for text in (text for text in copies if text not in current):
            with suppress(ValueError):
                pages.append(Page.read(text))
        for copy in sorted(pages, key=lambda page: page.saved):
            page = self.page(copy.record.id)
            if copy.revision > page.revision if page else self.text(copy.record.id) is None:
                with suppress(OSError):
                    self.put(copy)
                    self.make_last(copy.record.id)
                    self.see(copy.record.seed if copy.record.moves else None)

    def aside(self) -> list[str]:
        """The text of each entry that was moved aside as unreadable."""
        return [self._get(ASIDE + name) or "" for name in self._names(ASIDE)]

    def set_aside(self, key: str, text: str) -> None:
        """Move an entry that cannot be read to where it is kept for an export."""
        self.newly_set_aside += text not in self._damaged
        self._damaged.add(text)
        with suppress(OSError):  # With no room for it elsewhere, it stays where it is.
            self.data_files[ASIDE + new_id()] = text
            self.data_files.pop(key, None)

    def _get(self, key: str) -> str | None:
        try:
            return self.data_files.get(key)
        except OSError:
            return None

    def _names(self, prefix: str) -> list[str]:
        try:
            return [key.removeprefix(prefix) for key in self.data_files if key.startswith(prefix)]
        except OSError:
            return []


def new_id() -> str:
    return os.urandom(8).hex()


def _mark(seed: str) -> str:
    return sha256(seed.encode(errors="replace")).hexdigest()[:10] + " "
